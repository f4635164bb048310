/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-puzzle-set.h"
#include "ui/learn/ck-series-page.h"

G_BEGIN_DECLS

#define CK_TYPE_PUZZLE_PAGE (ck_puzzle_page_get_type ())

/* Plays the puzzles of a set, one after another. */
G_DECLARE_FINAL_TYPE (CkPuzzlePage, ck_puzzle_page, CK, PUZZLE_PAGE, CkSeriesPage)

/* Does nothing if the set is empty. */
void ck_puzzle_page_open (GtkWidget *from,
                          CkProgress *progress,
                          CkThinker *thinker,
                          CkPuzzleSet set,
                          GPtrArray *built_in);

G_END_DECLS
