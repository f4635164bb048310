/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test-quiet.h"
#include "ck-test.h"

#define assert_outcome(game, expected_result, expected_reason)                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (ck_game_get_outcome (game).result, ==, expected_result);                      \
    g_assert_cmpint (ck_game_get_outcome (game).reason, ==, expected_reason);                      \
  }                                                                                                \
  G_STMT_END

static void
push (CkGame *game, const char *moves)
{
  g_assert_true (ck_game_push_line (game, moves, NULL));
}

static void
test_wins (void)
{
  g_autoptr (CkGame) corner = ck_test_game ("W:WK29:BK25", "29x22");
  g_autoptr (CkGame) last_man = ck_test_game ("B:W17:B14", "14x21");
  g_autoptr (CkGame) blocked = ck_test_game ("W:WK27:B28", "27-32");

  assert_outcome (corner, CK_RESULT_LIGHT, CK_REASON_NO_PIECES);
  assert_outcome (last_man, CK_RESULT_DARK, CK_REASON_NO_PIECES);
  assert_outcome (blocked, CK_RESULT_LIGHT, CK_REASON_NO_MOVES);
}

static void
test_crowning_ends_the_move (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:W26,27:B22", "22x31");

  ck_test_assert_position (ck_game_get_position (game), "W:W27:BK31");
  g_assert_true (ck_move_crowns (ck_game_get_start (game), ck_game_get_move (game, 0)));
}

static void
test_start_counts_towards_repetition (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");

  g_assert_cmpuint (ck_game_count_occurrences (game), ==, 2);
  assert_outcome (game, CK_RESULT_NONE, CK_REASON_NONE);
  push (game, "28-32");
  assert_outcome (game, CK_RESULT_DRAW, CK_REASON_REPETITION);
}

static void
test_repetition_by_other_routes (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:B12,K1", "12-16 32-28 1-5 28-32 5-1");

  g_assert_cmpuint (ck_game_count_occurrences (game), ==, 2);
  push (game, "32-27 1-6 27-32");
  assert_outcome (game, CK_RESULT_NONE, CK_REASON_NONE);
  push (game, "6-1");
  assert_outcome (game, CK_RESULT_DRAW, CK_REASON_REPETITION);
}

static void
test_eightieth_ply_draws (void)
{
  g_autoptr (CkGame) game = ck_test_quiet_game ("B:WK32:BK1,12", CK_MAX_QUIET_PLIES - 1);

  assert_outcome (game, CK_RESULT_NONE, CK_REASON_NONE);
  push (game, "1-5");
  g_assert_cmpuint (ck_game_count_quiet_plies (game), ==, 80);
  assert_outcome (game, CK_RESULT_DRAW, CK_REASON_QUIET_MOVES);

  ck_game_truncate (game, CK_MAX_QUIET_PLIES - 1);
  assert_outcome (game, CK_RESULT_NONE, CK_REASON_NONE);
}

static void
test_count_restarts (void)
{
  g_autoptr (CkGame) by_man = ck_test_quiet_game ("B:WK32:BK1,12", CK_MAX_QUIET_PLIES - 1);
  g_autoptr (CkGame) by_capture = ck_test_quiet_game ("B:WK6,K32:BK1", CK_MAX_QUIET_PLIES - 1);

  push (by_man, "12-16");
  g_assert_cmpuint (ck_game_count_quiet_plies (by_man), ==, 0);
  assert_outcome (by_man, CK_RESULT_NONE, CK_REASON_NONE);

  push (by_capture, "1x10");
  g_assert_cmpuint (ck_game_count_quiet_plies (by_capture), ==, 0);
  assert_outcome (by_capture, CK_RESULT_NONE, CK_REASON_NONE);
}

static void
test_win_on_eightieth_ply (void)
{
  g_autoptr (CkGame) game = ck_test_quiet_game ("B:WK29:BK18,K21,K22,K30", CK_MAX_QUIET_PLIES - 1);

  push (game, "21-25");
  g_assert_cmpuint (ck_game_count_quiet_plies (game), ==, 80);
  assert_outcome (game, CK_RESULT_DARK, CK_REASON_NO_MOVES);
}

static void
test_history (void)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, "11-15 22-18 15x22");
  g_autoptr (CkGame) whole = ck_game_copy (game);
  g_autoptr (CkGame) part = ck_game_copy_to_ply (game, 2);
  CkPosition earlier = ck_game_get_position_at (game, 2);

  g_assert_true (ck_position_equal (&earlier, ck_game_get_position (part)));
  g_assert_cmpint (ck_game_get_turn_at (game, 1), ==, CK_SIDE_LIGHT);

  ck_game_truncate (game, 0);
  g_assert_true (ck_position_is_initial (ck_game_get_position (game)));
  g_assert_cmpuint (ck_game_get_length (whole), ==, 3);

  g_assert_false (ck_game_push_line (game, "11-15 11-15 22-18", NULL));
  g_assert_cmpuint (ck_game_get_length (game), ==, 1);
}

static void
test_move_numbers (void)
{
  g_autoptr (CkGame) dark_first = ck_game_new (NULL);
  g_autoptr (CkGame) light_first = ck_test_game ("W:W32:B1", "");

  g_assert_cmpuint (ck_game_get_move_number (dark_first, 1), ==, 1);
  g_assert_cmpuint (ck_game_get_move_number (dark_first, 2), ==, 2);
  g_assert_cmpuint (ck_game_get_move_number (light_first, 0), ==, 1);
  g_assert_cmpuint (ck_game_get_move_number (light_first, 1), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/wins", test_wins);
  g_test_add_func ("/game/crowning-ends-the-move", test_crowning_ends_the_move);
  g_test_add_func ("/game/repetition/start-counts", test_start_counts_towards_repetition);
  g_test_add_func ("/game/repetition/by-other-routes", test_repetition_by_other_routes);
  g_test_add_func ("/game/forty-moves/eightieth-ply-draws", test_eightieth_ply_draws);
  g_test_add_func ("/game/forty-moves/count-restarts", test_count_restarts);
  g_test_add_func ("/game/forty-moves/win-on-eightieth-ply", test_win_on_eightieth_ply);
  g_test_add_func ("/game/history", test_history);
  g_test_add_func ("/game/move-numbers", test_move_numbers);

  return g_test_run ();
}
