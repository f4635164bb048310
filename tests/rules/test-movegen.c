/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-naive-rules.h"
#include "ck-test.h"
#include "rules/ck-movegen.h"

static void
test_cases (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/rules-cases.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_auto (GStrv) expected = g_strsplit (row[2], " ", -1);
      CkPosition position = ck_test_position (row[1]);
      CkMoveList legal;

      g_test_message ("%s", row[0]);
      ck_generate_moves (&position, &legal);
      g_assert_cmpint (legal.length, ==, g_strv_length (expected));

      for (char **text = expected; *text != NULL; text++)
        {
          g_autofree char *written = NULL;
          CkMove move;

          g_assert_true (ck_move_parse (&position, *text, &move, NULL));
          written = ck_move_to_string (move);
          g_assert_cmpstr (written, ==, *text);
        }
    }
}

static void
test_perft (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/perft.tsv");
  CkPosition position = ck_position_initial (CK_VARIANT_ENGLISH);

  g_assert_cmpuint (ck_perft (&position, 0), ==, 1);

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      int depth = (int) g_ascii_strtoll (row[0], NULL, 10);

      if (depth <= 10 || g_test_slow ())
        g_assert_cmpuint (ck_perft (&position, depth), ==, g_ascii_strtoull (row[1], NULL, 10));
    }
}

static void
assert_hops_add_up (CkMove move)
{
  CkSquares jumped = 0;

  for (int hop = 0; hop < ck_move_count_hops (move); hop++)
    if (ck_move_get_jumped (move, hop) != CK_NO_SQUARE)
      jumped |= ck_square_set (ck_move_get_jumped (move, hop));

  g_assert_cmphex (jumped, ==, move.captured);
}

static void
compare_generators (const CkPosition *position, CkMoveList *legal)
{
  g_autoptr (GHashTable) expected = ck_naive_list_moves (position);
  CkSquares capturers = 0;
  guint64 n_replies = 0;

  ck_generate_moves (position, legal);

  for (int i = 0; i < legal->length; i++)
    {
      g_autofree char *text = ck_move_to_string (legal->moves[i]);
      const CkPosition *expected_after = g_hash_table_lookup (expected, text);
      CkPosition after = ck_position_after (position, legal->moves[i]);
      CkMoveList replies;

      g_assert_nonnull (expected_after);
      g_assert_true (ck_position_equal (&after, expected_after));
      g_hash_table_remove (expected, text);
      assert_hops_add_up (legal->moves[i]);
      ck_generate_moves (&after, &replies);
      n_replies += replies.length;

      if (ck_move_is_capture (legal->moves[i]))
        capturers |= ck_square_set (legal->moves[i].from);
    }

  g_assert_cmpuint (g_hash_table_size (expected), ==, 0);
  g_assert_cmphex (ck_find_capturers (position, position->turn), ==, capturers);
  g_assert_cmpuint (ck_perft (position, 2), ==, n_replies);
  g_assert_cmpint (ck_has_moves (position), ==, legal->length > 0);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (CkGame) game = ck_game_new (NULL);
      CkMoveList legal;

      for (compare_generators (ck_game_get_position (game), &legal);
           ck_game_get_outcome (game).result == CK_RESULT_NONE;
           compare_generators (ck_game_get_position (game), &legal))
        ck_game_push (game, legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }
}

/* Games seldom have crowds of kings, and never a man on its crowning row. */
static void
test_random_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 10000; i++)
    {
      CkSquares occupied = g_rand_int (rand);
      CkSquares dark = occupied & g_rand_int (rand);
      CkPosition position;
      CkMoveList legal;

      if (i % 4 >= 2)
        dark &= g_rand_int (rand);

      position = (CkPosition){ { dark, occupied & ~dark }, occupied & g_rand_int (rand), i % 2 };
      compare_generators (&position, &legal);
    }
}

static void
test_longest_capture (void)
{
  CkPosition position = ck_test_position ("B:W9,10,11,17,18,19,25,26,27:BK29");
  CkMoveList legal;
  int most_hops = 0;

  compare_generators (&position, &legal);

  for (int i = 0; i < legal.length; i++)
    most_hops = MAX (most_hops, ck_move_count_hops (legal.moves[i]));

  g_assert_cmpint (most_hops, ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/movegen/cases", test_cases);
  g_test_add_func ("/movegen/perft", test_perft);
  g_test_add_func ("/movegen/random-games", test_random_games);
  g_test_add_func ("/movegen/random-positions", test_random_positions);
  g_test_add_func ("/movegen/longest-capture", test_longest_capture);

  return g_test_run ();
}
