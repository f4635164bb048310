/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* A second move generator, on a plain array, that shares neither geometry, names nor the table of
 * rules with the real one. Returns a table from each route of each legal move, in notation, to the
 * CkPosition that it leads to. */
GHashTable *ck_naive_list_moves (const CkPosition *position);

G_END_DECLS
