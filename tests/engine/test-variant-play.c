/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer under rules other than the English ones. */

#include "ck-test.h"
#include "engine/ck-engine.h"
#include "rules/ck-movegen.h"

static CkEndings *endings;

static CkLine
choose (CkEngine *engine, CkLevel level, const CkGame *game, int depth)
{
  const CkRequest request = { .depth = depth, .rating = 1400 };
  CkPosition position = *ck_game_get_position (game);
  CkLine line;

  g_assert_true (ck_engine_choose (engine, level, game, &request, &line));

  for (int ply = 0; ply < line.length; ply++)
    {
      g_autofree char *text = ck_move_to_string (line.moves[ply]);
      CkMove legal;

      g_assert_true (ck_move_parse (&position, text, &legal, NULL));
      position = ck_position_after (&position, legal);
    }

  return line;
}

static void
assert_choice (CkLevel level, CkVariant variant, const char *fen, const char *expected)
{
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_variant_game (variant, fen, "");
  g_autofree char *text = ck_move_to_string (choose (engine, level, game, 6).moves[0]);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_every_level_beats_chance (gconstpointer data)
{
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (CkLevel level = CK_LEVEL_NORMAL; level < CK_N_LEVELS; level++)
    {
      g_autoptr (CkGame) game = ck_game_new_initial (GPOINTER_TO_INT (data));
      CkSide side = level % CK_N_SIDES;

      while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
        {
          CkMoveList legal;

          ck_generate_moves (ck_game_get_position (game), &legal);
          ck_game_push (game, ck_game_get_position (game)->turn == side
                                  ? choose (engine, level, game, 4).moves[0]
                                  : legal.moves[g_rand_int_range (rand, 0, legal.length)]);
        }

      g_assert_cmpint (ck_game_get_outcome (game).result, ==, ck_result_win_for (side));
    }
}

static void
test_declines_a_bait (void)
{
  for (CkLevel level = CK_LEVEL_HARD; level <= CK_LEVEL_MASTER; level++)
    {
      g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
      g_autoptr (CkGame) bait =
          ck_test_variant_game (CK_VARIANT_CASUAL, "W:W22,24,27,28,31,32:B1,2,3,8,11,19", "");

      g_assert_false (ck_move_is_capture (choose (engine, level, bait, 6).moves[0]));
      assert_choice (level, CK_VARIANT_CASUAL, "W:W24,28,32:B1,2,19", "24x15");
    }
}

static void
test_sees_a_shot_on_the_large_board (void)
{
  for (CkLevel level = CK_LEVEL_HARD; level <= CK_LEVEL_MASTER; level++)
    assert_choice (level, CK_VARIANT_INTERNATIONAL, "W:W27,28,33,39:B1,2,17,18", "28-22");
}

static void
test_knows_the_limit_of_an_ending (void)
{
  for (CkLevel level = CK_LEVEL_HARD; level <= CK_LEVEL_MASTER; level++)
    {
      g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
      g_autoptr (CkGame) game = ck_test_variant_game (CK_VARIANT_INTERNATIONAL, "W:WK47,K48:BK1",
                                                      "47-42 1-6 42-47 6-1 48-43 1-7 43-48 7-1");

      g_assert_cmpint (choose (engine, level, game, 4).score, ==, 0);
    }
}

static void
test_tables_are_english (void)
{
  CkPosition english = ck_test_position ("B:WK29:BK18");
  CkPosition pool = ck_test_variant_position (CK_VARIANT_POOL, "B:WK29:BK18");
  CkWorth worth;

  g_assert_true (ck_endings_probe (endings, &english, &worth));
  g_assert_false (ck_endings_probe (endings, &pool, &worth));
}

static void
test_other_rules_leave_no_trace (void)
{
  g_autoptr (CkEngine) fresh = ck_engine_new (endings, 1);
  g_autoptr (CkEngine) used = ck_engine_new (endings, 1);
  g_autoptr (CkGame) english = ck_game_new_initial (CK_VARIANT_ENGLISH);
  g_autoptr (CkGame) pool = ck_game_new_initial (CK_VARIANT_POOL);
  const CkRequest request = { .depth = 10 };
  CkLine expected, line;

  ck_engine_analyse (fresh, english, &request, &expected, 1);
  ck_engine_analyse (used, pool, &request, &line, 1);
  ck_engine_analyse (used, english, &request, &line, 1);

  g_assert_cmpuint (line.nodes, ==, expected.nodes);
  g_assert_cmpint (line.score, ==, expected.score);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  endings = ck_endings_open (NULL, NULL);
  g_assert_nonnull (endings);

  ck_test_add_for_variants ("/variant-play/every-level-beats-chance",
                            test_every_level_beats_chance);
  g_test_add_func ("/variant-play/declines-a-bait", test_declines_a_bait);
  g_test_add_func ("/variant-play/shot-on-the-large-board", test_sees_a_shot_on_the_large_board);
  g_test_add_func ("/variant-play/limit-of-an-ending", test_knows_the_limit_of_an_ending);
  g_test_add_func ("/variant-play/tables-are-english", test_tables_are_english);
  g_test_add_func ("/variant-play/other-rules-leave-no-trace", test_other_rules_leave_no_trace);

  status = g_test_run ();
  ck_endings_unref (endings);

  return status;
}
