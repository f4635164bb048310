/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/ck-engine.h"
#include "rules/ck-movegen.h"
#include "rules/ck-rating.h"

#define N_SEEDS 100

static CkLine
choose (int rating, guint32 seed, const CkGame *game)
{
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, seed);
  const CkRequest request = { .rating = rating };
  CkLine line;

  g_assert_true (ck_engine_choose (engine, CK_LEVEL_MATCHED, game, &request, &line));

  return line;
}

static int
count_percent (int rating, const char *fen, const char *move)
{
  g_autoptr (CkGame) game = ck_test_game (fen, "");
  int count = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autofree char *text = ck_move_to_string (choose (rating, seed, game).moves[0]);

      count += g_str_equal (text, move);
    }

  return 100 * count / N_SEEDS;
}

/* Of Dark's moves only 14-18 loses a man. */
static void
test_overlooks_captures (void)
{
  const char *fen = "B:W23,27,32:B1,2,14";

  g_assert_cmpint (count_percent (400, fen, "14-18"), >, 15);
  g_assert_cmpint (count_percent (800, fen, "14-18"), <, 12);
  g_assert_cmpint (count_percent (1600, fen, "14-18"), ==, 0);
}

/* 14-17 gives one man and takes two. */
static void
test_overlooks_its_shots (void)
{
  const char *fen = "B:W19,21,22,23,24,29,30:B2,6,7,10,12,13,14";

  g_assert_cmpint (count_percent (400, fen, "14-17"), <, 30);
  g_assert_cmpfloat_with_epsilon (count_percent (1100, fen, "14-17"), 60, 20);
  g_assert_cmpint (count_percent (2000, fen, "14-17"), >, 90);
}

/* 27-23 lets Dark play 14-17, the same kind of shot. */
static void
test_walks_into_shots (void)
{
  const char *fen = "W:W19,21,22,24,27,29,30:B2,6,7,10,12,13,14";

  g_assert_cmpint (count_percent (1000, fen, "27-23"), >, 10);
  g_assert_cmpint (count_percent (2200, fen, "27-23"), <, 5);
}

static CkMove
choose_at_random (guint32 seed, const CkPosition *position)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  CkMoveList legal;

  ck_generate_moves (position, &legal);

  return legal.moves[g_rand_int_range (rand, 0, legal.length)];
}

/* Light stands still, and the nearest crown is four steps away. */
static double
count_moves_to_a_crown (gboolean is_random)
{
  guint32 n_moves = 0;

  for (int i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (CkGame) game = ck_test_game ("B:W12,20,28:B1,2,5,6,13", "");
      CkPosition position = *ck_game_get_position (game);

      for (; position.kings == 0; n_moves++)
        {
          g_autoptr (CkGame) alone = ck_game_new (&position);

          position = ck_position_after (
              &position, is_random ? choose_at_random (n_moves, &position)
                                   : choose (CK_RATING_MIN, n_moves, alone).moves[0]);
          position.turn = CK_SIDE_DARK;
        }
    }

  return (double) n_moves / N_SEEDS;
}

static void
test_heads_for_a_crown (void)
{
  g_assert_cmpfloat (count_moves_to_a_crown (FALSE), <, count_moves_to_a_crown (TRUE) / 2);
}

static int
count_wins_in_ten (int rating, const char *fen)
{
  const CkRequest request = { .rating = rating };
  int wins = 0;

  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (CkEngine) engine = ck_engine_new (NULL, seed);
      g_autoptr (CkGame) game = ck_test_game (fen, "");
      CkLine line;

      while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
        {
          gboolean hunts = ck_game_get_position (game)->turn == CK_SIDE_DARK;

          ck_engine_choose (engine, hunts ? CK_LEVEL_MATCHED : CK_LEVEL_NORMAL, game, &request,
                            &line);
          ck_game_push (game, line.moves[0]);
        }

      wins += ck_game_get_outcome (game).result == CK_RESULT_DARK;
    }

  return wins;
}

static void
test_finishes (void)
{
  g_assert_cmpint (count_wins_in_ten (CK_RATING_MIN, "B:WK32:BK1,K2,K3"), ==, 10);
  g_assert_cmpint (count_wins_in_ten (CK_RATING_MIN, "B:WK32:BK1,K2"), ==, 10);
  g_assert_cmpint (count_wins_in_ten (CK_RATING_MIN, "B:WK31,K32:BK1,K2,K3,K4"), >=, 8);
  g_assert_cmpint (count_wins_in_ten (CK_RATING_MAX, "B:WK32:BK1,K2"), ==, 10);
}

static char *
play_opening (int rating, guint32 seed)
{
  g_autoptr (CkGame) game = ck_game_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint32 ply = 0; ply < 6; ply++)
    {
      CkMove move = choose (rating, 6 * seed + ply, game).moves[0];

      ck_game_push (game, move);
      ck_move_append (move, text);
    }

  return g_string_free (text, FALSE);
}

static void
test_variety (void)
{
  for (int rating = CK_RATING_MIN; rating <= CK_RATING_MAX; rating += 1000)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autofree char *again = play_opening (rating, 0);

      for (guint32 seed = 0; seed < 10; seed++)
        g_hash_table_add (seen, play_opening (rating, seed));

      g_assert_cmpuint (g_hash_table_size (seen), >=, 6);
      g_assert_true (g_hash_table_contains (seen, again));
    }
}

static void
test_range (void)
{
  g_autoptr (CkGame) game = ck_game_new (NULL);
  int depth = 0;

  for (int rating = CK_RATING_MIN; rating <= CK_RATING_MAX; rating += 50)
    {
      int next = choose (rating, 1, game).depth;

      g_assert_true (next == depth || next == depth + 1);
      depth = next;
    }

  g_assert_cmpuint (choose (0, 1, game).nodes, ==, choose (CK_RATING_MIN, 1, game).nodes);
  g_assert_cmpuint (choose (G_MAXINT, 1, game).nodes, ==, choose (CK_RATING_MAX, 1, game).nodes);
}

static void
test_limits (void)
{
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, 1);
  g_autoptr (CkGame) kings =
      ck_test_game ("B:WK21,K22,K23,K24,K29,K30,K31,K32:BK1,K2,K3,K4,K9,K10,K11,K12", "");
  const CkRequest hurried = { .rating = CK_RATING_MAX, .depth = 60, .time_msec = 1 };
  const CkRequest cancelled = { .rating = CK_RATING_MAX, .cancelled = &(gint){ TRUE } };
  CkLine line;

  g_assert_true (ck_engine_choose (engine, CK_LEVEL_MATCHED, kings, &hurried, &line));
  g_assert_cmpint (line.depth, <, 60);
  g_assert_false (ck_engine_choose (engine, CK_LEVEL_MATCHED, kings, &cancelled, &line));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/matched/overlooks-captures", test_overlooks_captures);
  g_test_add_func ("/matched/overlooks-its-shots", test_overlooks_its_shots);
  g_test_add_func ("/matched/walks-into-shots", test_walks_into_shots);
  g_test_add_func ("/matched/heads-for-a-crown", test_heads_for_a_crown);
  g_test_add_func ("/matched/finishes", test_finishes);
  g_test_add_func ("/matched/variety", test_variety);
  g_test_add_func ("/matched/range", test_range);
  g_test_add_func ("/matched/limits", test_limits);

  return g_test_run ();
}
