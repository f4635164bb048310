/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* A random position with a few pieces a side, some of which may be kings. */
CkPosition ck_deal (CkVariant variant, GRand *rand);

G_END_DECLS
