/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-progress.h"
#include "model/learn/ck-puzzle-set.h"
#include "model/play/ck-thinker.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_PUZZLE_PAGE (ck_puzzle_page_get_type ())

/* Plays the puzzles of a set, one after another. */
G_DECLARE_FINAL_TYPE (CkPuzzlePage, ck_puzzle_page, CK, PUZZLE_PAGE, CkSubpage)

/* Does nothing if the set is empty. */
void ck_puzzle_page_open (GtkWidget *from,
                          CkProgress *progress,
                          CkThinker *thinker,
                          CkPuzzleSet set,
                          GPtrArray *built_in);

/* "3 of 40 solved". */
char *ck_describe_solved (guint n_solved, guint n_puzzles);

G_END_DECLS
