/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-plain-search.h"

G_BEGIN_DECLS

/* How Matched plays a position. A rating beyond its range counts as the nearer end. */
CkStyle ck_matched_style (int rating, const CkPosition *position);

G_END_DECLS
