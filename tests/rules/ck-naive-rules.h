/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* A second move generator, on a plain 8 by 8 array, that shares no geometry with the real one.
 * Returns a table from each legal move, in notation, to the CkPosition that it leads to. */
GHashTable *ck_naive_list_moves (const CkPosition *position);

G_END_DECLS
