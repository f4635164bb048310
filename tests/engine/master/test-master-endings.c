/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/master/ck-master.h"
#include "rules/ck-movegen.h"

#define FIRST_POSITION "W:WK19,K23:B12,K28"

static CkEndings *endings;

/* Plays both sides. Where the tables hold the position, the defence is perfect. */
static CkResult
play_out (CkGame *game, CkEndings *dark_endings, guint64 nodes)
{
  g_autoptr (CkMaster) dark = ck_master_new (dark_endings, 1);
  g_autoptr (CkMaster) light = ck_master_new (endings, 2);
  CkLine line;

  while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
    {
      CkMaster *mover = ck_game_get_position (game)->turn == CK_SIDE_DARK ? dark : light;

      g_assert_true (ck_master_choose (mover, game, &(CkRequest){ .nodes = nodes }, &line));
      ck_game_push (game, line.moves[0]);
    }

  return ck_game_get_outcome (game).result;
}

static CkPosition
scatter_four (GRand *rand)
{
  CkPosition position = { .turn = CK_SIDE_DARK };

  for (int n = 0; n < 4; n = ck_squares_count (ck_position_occupied (&position)))
    {
      int square = g_rand_int_range (rand, 1, CK_ENGLISH_SQUARES + 1);
      CkSide side = n % 2;
      gboolean is_king =
          g_rand_boolean (rand) ||
          ck_squares_contain (ck_side_crowning_row (CK_VARIANT_ENGLISH, side), square);

      if (!ck_squares_contain (ck_position_occupied (&position), square))
        ck_position_set_piece (&position, square, ck_piece_make (side, is_king));
    }

  return position;
}

static void
test_keeps_result (void)
{
  static const CkResult results[] = { CK_RESULT_LIGHT, CK_RESULT_DRAW, CK_RESULT_DARK };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 60; i++)
    {
      CkPosition position = scatter_four (rand);
      g_autoptr (CkGame) game = ck_game_new (&position);
      CkSolved solved;

      g_assert_true (ck_endings_probe (endings, &position, &solved));
      g_assert_cmpint (play_out (game, endings, 1), ==, results[solved.result + 1]);

      if (solved.result != CK_SOLVED_DRAW)
        g_assert_cmpint (ck_game_get_length (game), ==, solved.plies);
    }
}

static void
test_shows_whole_win (void)
{
  g_autoptr (CkMaster) master = ck_master_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_game (FIRST_POSITION, "");
  CkLine lines[2];

  g_assert_cmpint (ck_master_analyse (master, game, &(CkRequest){ 0 }, lines, 2), ==, 2);
  g_assert_cmpint (lines[0].score, ==, CK_SCORE_WIN - lines[0].length);
  g_assert_cmpint (lines[1].score, <=, lines[0].score);

  for (int i = 0; i < lines[0].length; i++)
    ck_game_push (game, lines[0].moves[i]);

  g_assert_cmpint (ck_game_get_outcome (game).result, ==, CK_RESULT_LIGHT);
}

/* The tables call every move a loss, but one brings the first position about a third time. */
static void
test_draws_lost_ending_by_repetition (void)
{
  g_autoptr (CkMaster) master = ck_master_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1,K2", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  CkLine line;

  g_assert_true (ck_master_choose (master, game, &(CkRequest){ 0 }, &line));
  g_assert_cmpint (line.moves[0].to, ==, 32);
  g_assert_cmpint (line.score, ==, 0);
}

static void
test_three_kings_against_two (void)
{
  /* The defenders hold one double corner, and then both. */
  static const char *const fens[] = { "B:WK28,K32:BK1,K2,K3", "B:WK1,K32:BK12,K21,K29" };

  for (gsize i = 0; i < G_N_ELEMENTS (fens); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (fens[i], "");

      g_assert_cmpint (play_out (game, endings, 20000), ==, CK_RESULT_DARK);
    }
}

static void
test_two_kings_without_tables (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1,K2", "");

  g_assert_cmpint (play_out (game, NULL, 20000), ==, CK_RESULT_DARK);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);

  endings = ck_endings_open (NULL, &error);
  g_assert_no_error (error);

  g_test_add_func ("/master-endings/keeps-result", test_keeps_result);
  g_test_add_func ("/master-endings/shows-whole-win", test_shows_whole_win);
  g_test_add_func ("/master-endings/repetition", test_draws_lost_ending_by_repetition);
  g_test_add_func ("/master-endings/three-kings-against-two", test_three_kings_against_two);
  g_test_add_func ("/master-endings/two-kings-without-tables", test_two_kings_without_tables);

  status = g_test_run ();
  ck_endings_unref (endings);

  return status;
}
