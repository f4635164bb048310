/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-progress.h"
#include "model/learn/ck-puzzle.h"

G_BEGIN_DECLS

/* A failed puzzle comes back once this many others have been tried. */
#define CK_PUZZLE_RETURN_GAP 5

typedef enum
{
  CK_PUZZLES_ALL, /* that are built in */
  CK_PUZZLES_OF_GRADE,
  CK_PUZZLES_OF_THEME,
  CK_PUZZLES_TO_RETRY,
  CK_PUZZLES_MISSED,
} CkPuzzleSetKind;

typedef struct
{
  CkPuzzleSetKind kind;
  int value; /* the grade, or the index of the theme */
} CkPuzzleSet;

/* The set's members as they are now, from the built-in puzzles and the player's missed shots. */
GPtrArray *ck_puzzle_set_list (CkPuzzleSet set, GPtrArray *built_in, CkProgress *progress);
const char *ck_puzzle_set_get_name (CkPuzzleSet set);

guint ck_puzzles_count_solved (GPtrArray *puzzles, CkProgress *progress);
/* "3 of 40 solved". */
char *ck_puzzles_describe_solved (guint n_solved, guint n_puzzles);
/* The one to offer after the current, which may be NULL: a failed one that is due, or else the next
 * that is untried, or else the one that failed longest ago. When all are solved it is simply the
 * next, and NULL after the last. */
CkPuzzle *ck_puzzles_pick (GPtrArray *puzzles, CkProgress *progress, const CkPuzzle *current);

G_END_DECLS
