/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-progress.h"
#include "model/learn/ck-puzzle.h"
#include "rules/ck-rating.h"

G_BEGIN_DECLS

typedef enum
{
  CK_PUZZLES_ALL, /* that are built in for a rule set */
  CK_PUZZLES_OF_GRADE,
  CK_PUZZLES_OF_THEME,
  CK_PUZZLES_TO_RETRY,
  CK_PUZZLES_MISSED,
  CK_PUZZLES_DAILY, /* has one member */
} CkPuzzleSetKind;

typedef struct
{
  CkPuzzleSetKind kind;
  int value; /* the rule set, the grade, the index of the theme, or the number of the day */
} CkPuzzleSet;

/* The set's members as they are now, from the built-in puzzles and the player's missed shots.
 * Those to retry are of any rule set. */
GPtrArray *ck_puzzle_set_list (CkPuzzleSet set, GPtrArray *built_in, CkProgress *progress);
/* The puzzle of the day, by the date in the time's own zone. */
CkPuzzleSet ck_puzzle_set_for_day (GDateTime *time);
const char *ck_puzzle_set_get_name (CkPuzzleSet set);

guint ck_puzzles_count_solved (GPtrArray *puzzles, CkProgress *progress);
/* "3 of 40 solved". */
char *ck_puzzles_describe_solved (guint n_solved, guint n_puzzles);
/* "Puzzle rating 640", or NULL before the first try. */
char *ck_puzzles_describe_rating (CkRating rating);

G_END_DECLS
