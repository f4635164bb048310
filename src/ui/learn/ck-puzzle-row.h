/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-puzzle-set.h"

G_BEGIN_DECLS

#define CK_TYPE_PUZZLE_ROW (ck_puzzle_row_get_type ())

/* Stands for a set of puzzles, and shows how many of them are solved. */
G_DECLARE_FINAL_TYPE (CkPuzzleRow, ck_puzzle_row, CK, PUZZLE_ROW, AdwActionRow)

/* The description may be NULL. */
GtkWidget *ck_puzzle_row_new (CkPuzzleSet set,
                              const char *description,
                              GPtrArray *built_in,
                              CkProgress *progress);
CkPuzzleSet ck_puzzle_row_get_set (CkPuzzleRow *self);

G_END_DECLS
