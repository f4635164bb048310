/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-puzzle-picker.h"

#include "model/learn/ck-learner.h"

/* All of these are in points of rating. */
#define EASE 150     /* so that about two in three are solved */
#define RUN_STEP 200 /* for each result of a run, after the first few */
#define SAME_THEME_COST 400
#define RECENT_THEME_COST 60
#define NOT_PLAIN_COST 10000
#define SKIPPED_COST 100000

#define USUAL_RUN 2
#define LONGEST_RUN 8

typedef struct
{
  int difficulty;
  gboolean wants_plain;
  const CkPuzzle *last;
  const CkPuzzle *last_but_one;
} Wish;

static const CkTry *
get_recent (GArray *tries, guint age)
{
  return &g_array_index (tries, CkTry, tries->len - 1 - age);
}

/* Easy wins say little about a strong solver, so a run of them brings much harder puzzles. */
static int
measure_run (GArray *tries)
{
  CkPuzzleState result = get_recent (tries, 0)->record.first;
  guint length = 1;

  while (length < MIN (tries->len, LONGEST_RUN) &&
         get_recent (tries, length)->record.first == result)
    length++;

  return MAX ((int) length - USUAL_RUN, 0) * (result == CK_PUZZLE_SOLVED ? RUN_STEP : -RUN_STEP);
}

static Wish
make_wish (CkProgress *progress, CkVariant variant, const CkPuzzle *current)
{
  g_autoptr (GArray) tries = ck_learner_list_tries (progress, variant);
  Wish wish = { .wants_plain = tries->len < CK_N_FIRST_PUZZLES };

  if (tries->len > 0)
    {
      wish.difficulty =
          ck_rating_round (ck_learner_get_rating (progress, variant)) - EASE + measure_run (tries);
      wish.last = get_recent (tries, 0)->puzzle;
      wish.last_but_one = tries->len > 1 ? get_recent (tries, 1)->puzzle : NULL;
    }

  if (current != NULL && current != wish.last)
    {
      wish.last_but_one = wish.last;
      wish.last = current;
    }

  return wish;
}

static gboolean
share_theme (const CkPuzzle *puzzle, const CkPuzzle *other)
{
  return other != NULL && puzzle->main_theme == other->main_theme;
}

static int
measure_misfit (const CkPuzzle *puzzle, const Wish *wish, GPtrArray *shown)
{
  guint place;
  int misfit = ABS (puzzle->difficulty - wish->difficulty);

  misfit += share_theme (puzzle, wish->last) ? SAME_THEME_COST : 0;
  misfit += share_theme (puzzle, wish->last_but_one) ? RECENT_THEME_COST : 0;
  misfit += wish->wants_plain && !puzzle->is_plain ? NOT_PLAIN_COST : 0;

  if (shown != NULL && g_ptr_array_find (shown, puzzle, &place))
    return SKIPPED_COST + (int) place;

  return misfit;
}

CkPuzzle *
ck_puzzles_pick (GPtrArray *puzzles, CkProgress *progress, GPtrArray *shown)
{
  const CkPuzzle *current = shown != NULL && shown->len > 0 ? shown->pdata[shown->len - 1] : NULL;
  Wish wish = make_wish (progress, ck_puzzle_get_variant (puzzles->pdata[0]), current);
  CkPuzzle *untried = NULL;
  CkPuzzle *failed = NULL;
  int least_misfit = G_MAXINT;
  guint longest_gap = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      CkPuzzle *puzzle = puzzles->pdata[i];
      CkPuzzleState state = ck_progress_get_puzzle_state (progress, puzzle->id);

      if (puzzle != current && state == CK_PUZZLE_UNTRIED)
        {
          int misfit = measure_misfit (puzzle, &wish, shown);

          untried = misfit < least_misfit ? puzzle : untried;
          least_misfit = MIN (misfit, least_misfit);
        }
      else if (puzzle != current && state == CK_PUZZLE_FAILED)
        {
          guint gap = ck_progress_count_tried_since (progress, puzzle->id);

          failed = gap >= longest_gap ? puzzle : failed;
          longest_gap = MAX (gap, longest_gap);
        }
    }

  /* Never two in a row, or a few hard ones would keep all new ones from their turn. */
  if (longest_gap >= CK_PUZZLE_RETURN_GAP && !ck_progress_was_last_try_a_return (progress))
    return failed;

  return untried != NULL ? untried : failed;
}
