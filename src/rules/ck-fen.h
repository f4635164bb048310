/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Reads a FEN as people write it: the lists in either order, unsorted, with ranges, blanks, a final
 * dot or further fields. A man written on its crowning row stays a man. */
gboolean ck_fen_parse (CkVariant variant, const char *text, CkPosition *position, GError **error);

/* Writes "B:W21,K23:B1,K3": White's list first, squares in the order of their names. */
char *ck_fen_to_string (const CkPosition *position);

G_END_DECLS
