/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-progress.h"
#include "model/learn/ck-puzzle.h"

G_BEGIN_DECLS

/* A failed puzzle comes back once this many others have been tried. */
#define CK_PUZZLE_RETURN_GAP 5
/* A newcomer begins with this many plain puzzles. */
#define CK_N_FIRST_PUZZLES 5

/* The puzzle to offer whoever is learning: a failed one that is due, or else the untried one that
 * suits their rating best, or else the one that failed longest ago. NULL if all are solved.
 *
 * There is at least one puzzle, and the rating is that of its rule set.
 *
 * Shown holds the puzzles of this sitting so far, in order, and may be NULL. The last of them is
 * never picked, and those that were skipped wait for the rest. */
CkPuzzle *ck_puzzles_pick (GPtrArray *puzzles, CkProgress *progress, GPtrArray *shown);

G_END_DECLS
