/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/mistakes/ck-mistake-ranking.h"

G_BEGIN_DECLS

#define CK_TYPE_MISTAKE_ROW (ck_mistake_row_get_type ())

/* A kind of mistake, which opens to its lesson and its puzzles. Its accessible name is like
 * “Overlooking Traps: 7 times · Getting rarer”. */
G_DECLARE_FINAL_TYPE (CkMistakeRow, ck_mistake_row, CK, MISTAKE_ROW, AdwExpanderRow)

CkMistakeRow *ck_mistake_row_new (CkMistakeKind kind);
/* The rank is of its kind. */
void ck_mistake_row_set_rank (CkMistakeRow *self, const CkMistakeRank *rank, guint place);
/* For a list box: by their places, after any other row. */
int ck_mistake_row_compare (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused);

G_END_DECLS
