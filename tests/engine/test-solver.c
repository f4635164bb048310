/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test-quiet.h"
#include "ck-test.h"
#include "engine/ck-endings-format.h"
#include "engine/ck-solver.h"
#include "rules/ck-movegen.h"

static CkEndings *endings;

static CkSolvedResult
solve (const CkGame *game)
{
  CkSolvedResult result;

  g_assert_true (ck_solve_game (endings, game, &result));

  return result;
}

static void
test_not_held (void)
{
  g_autoptr (CkGame) opening = ck_game_new (NULL);
  g_autoptr (CkGame) ending = ck_test_game ("B:WK32:BK1,K2", "");
  CkSolvedResult result;

  g_assert_false (ck_solve_game (endings, opening, &result));
  g_assert_false (ck_solve_game (NULL, ending, &result));
}

/* Dark needs three plies: 18-22, 29-25 and the capture. */
static void
test_forty_moves (void)
{
  g_autoptr (CkGame) in_time = ck_test_quiet_game ("B:WK29:BK18", CK_MAX_QUIET_PLIES - 3);
  g_autoptr (CkGame) too_late = ck_test_quiet_game ("B:WK29:BK18", CK_MAX_QUIET_PLIES - 2);

  g_assert_cmpint (solve (in_time), ==, CK_SOLVED_WIN);
  g_assert_cmpint (solve (too_late), ==, CK_SOLVED_DRAW);
}

/* The tables call Light lost, but it can bring the start about for the third time. */
static void
test_repetition (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1,K2", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  CkSolvedResult result;
  CkSolved solved;
  CkMove move;

  g_assert_true (ck_endings_probe (endings, ck_game_get_position (game), &solved));
  g_assert_cmpint (solved.result, ==, CK_SOLVED_LOSS);
  g_assert_cmpint (solve (game), ==, CK_SOLVED_DRAW);

  g_assert_true (ck_move_parse (ck_game_get_position (game), "28-24", &move, NULL));
  g_assert_true (ck_solve_move (endings, game, move, &result));
  g_assert_cmpint (result, ==, CK_SOLVED_LOSS);

  ck_game_truncate (game, 6);
  g_assert_cmpint (solve (game), ==, CK_SOLVED_WIN);
}

static CkSolvedResult
get_final_result (const CkGame *game)
{
  return ck_game_get_outcome (game).result == CK_RESULT_DRAW ? CK_SOLVED_DRAW : CK_SOLVED_LOSS;
}

/* Checks that the result is the best of the moves' results, and plays on, by preference back to
 * where the game has been, so that both draw rules come into play. */
static void
check_and_dawdle (CkGame *game, GRand *rand)
{
  CkSolvedResult result = solve (game);
  CkSolvedResult best = CK_SOLVED_LOSS;
  guint length = ck_game_get_length (game);
  double highest = -1;
  CkMove chosen = { 0 };
  CkMoveList legal;

  ck_generate_moves (ck_game_get_position (game), &legal);

  for (int i = 0; i < legal.length; i++)
    {
      CkSolvedResult after;
      double appeal = g_rand_double (rand);

      ck_game_push (game, legal.moves[i]);
      after = -solve (game);
      appeal += ck_game_count_occurrences (game) == 2 ? 0.5 : 0;
      appeal += ck_game_count_quiet_plies (game) > 0 && after == result ? 1 : 0;
      ck_game_truncate (game, length);
      best = MAX (best, after);

      if (appeal > highest)
        {
          highest = appeal;
          chosen = legal.moves[i];
        }
    }

  g_assert_cmpint (result, ==, best);
  ck_game_push (game, chosen);
}

/* A result that is right at the end, and follows from the moves everywhere else, is exact. */
static void
test_results_follow_from_moves (void)
{
  static const char *const starts[] = {
    "B:WK32:BK1,K2",
    "W:WK19,K23:B12,K28",
    "B:WK28:BK1,K2,K3",
    "W:WK26,K27:B21,K25",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (starts[i / 2], "");

      while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
        check_and_dawdle (game, rand);

      g_assert_cmpint (solve (game), ==, get_final_result (game));
    }
}

/* The solver takes this for granted after every capture and move of a man. */
static void
test_long_wins_fit_into_forty_moves (void)
{
  guint n_checked = 0;

  for (gsize index = 0; index < ck_endings_count_positions (); index += g_test_slow () ? 1 : 211)
    {
      CkPosition position = ck_endings_get_position (index);
      g_autoptr (CkGame) game = NULL;
      CkSolved solved;

      if (!ck_endings_probe (endings, &position, &solved) || solved.plies <= CK_MAX_QUIET_PLIES)
        continue;

      game = ck_game_new (&position);
      g_assert_cmpint (solve (game), ==, solved.result);
      n_checked++;
    }

  g_assert_cmpuint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CkEndings) opened = ck_endings_open (NULL, &error);

  g_test_init (&argc, &argv, NULL);
  g_assert_no_error (error);
  endings = opened;

  g_test_add_func ("/solver/not-held", test_not_held);
  g_test_add_func ("/solver/forty-moves", test_forty_moves);
  g_test_add_func ("/solver/repetition", test_repetition);
  g_test_add_func ("/solver/results-follow-from-moves", test_results_follow_from_moves);
  g_test_add_func ("/solver/long-wins-fit-into-forty-moves", test_long_wins_fit_into_forty_moves);

  return g_test_run ();
}
