/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_TYPE_BOOK_LIST (ck_book_list_get_type ())

/* The opening book's moves in a position, each with its verdict and score.
 *
 * Read-only property: "n-moves".
 * Signal "move-chosen" (const CkMove *move). */
G_DECLARE_FINAL_TYPE (CkBookList, ck_book_list, CK, BOOK_LIST, AdwBin)

/* Whether it was last given this very position. */
gboolean ck_book_list_shows (CkBookList *self, const CkPosition *position);
void ck_book_list_show (CkBookList *self, const CkPosition *position);

G_END_DECLS
