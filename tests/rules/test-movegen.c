/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-naive-rules.h"
#include "ck-test.h"
#include "rules/ck-fen.h"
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

static CkVariant
read_variant (const char *nick)
{
  CkVariant variant;

  g_assert_true (ck_variant_from_nick (nick, &variant));

  return variant;
}

static void
test_variant_cases (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/variant-cases.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_auto (GStrv) expected = g_strsplit (row[2], " ", -1);
      g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      CkPosition position = ck_test_variant_position (read_variant (row[0]), row[1]);
      CkMoveList legal;

      g_test_message ("%s %s", row[0], row[1]);
      ck_test_assert_position (&position, row[1]);
      ck_generate_moves (&position, &legal);

      for (int n = 0; n < legal.length; n++)
        {
          CkPosition after = ck_position_after (&position, legal.moves[n]);

          g_hash_table_add (found, ck_fen_to_string (&after));
        }

      g_assert_cmpuint (g_hash_table_size (found), ==, g_strv_length (expected));
      for (char **fen = expected; *fen != NULL; fen++)
        g_assert_true (g_hash_table_contains (found, *fen));
    }
}

static void
test_variant_perft (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/variant-perft.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      CkPosition position = ck_test_variant_position (
          read_variant (row[0]), g_str_equal (row[1], "start") ? NULL : row[1]);

      g_test_message ("%s %s %s", row[0], row[1], row[2]);
      g_assert_cmpuint (ck_perft (&position, (int) g_ascii_strtoll (row[2], NULL, 10)), ==,
                        g_ascii_strtoull (row[3], NULL, 10));
    }
}

static int
count_equal_moves (const CkMoveList *list, CkMove move)
{
  int count = 0;

  for (int i = 0; i < list->length; i++)
    count += ck_move_equal (list->moves[i], move);

  return count;
}

/* Each route is the naive generator's, reads back as itself, and is exactly one of the moves. */
static void
compare_routes (const CkPosition *position, const CkMoveList *legal)
{
  g_autoptr (GHashTable) expected = ck_naive_list_moves (position);
  g_autoptr (GArray) routes = ck_list_routes (position);

  for (guint i = 0; i < routes->len; i++)
    {
      CkMove route = g_array_index (routes, CkMove, i);
      g_autofree char *text = ck_move_to_string (route);
      const CkPosition *expected_after = g_hash_table_lookup (expected, text);
      CkPosition after = ck_position_after (position, route);
      g_autofree char *again = NULL;
      CkMove read;

      g_assert_nonnull (expected_after);
      g_assert_true (ck_position_equal (&after, expected_after));
      g_hash_table_remove (expected, text);
      assert_hops_add_up (route);
      g_assert_cmpint (count_equal_moves (legal, route), ==, 1);

      g_assert_true (ck_move_parse (position, text, &read, NULL));
      again = ck_move_to_string (read);
      g_assert_cmpstr (again, ==, text);
    }

  g_assert_cmpuint (g_hash_table_size (expected), ==, 0);
  g_assert_cmpint (legal->length, <=, routes->len);
}

static void
compare_generators (const CkPosition *position, CkMoveList *legal)
{
  g_autoptr (GArray) outranked = ck_list_outranked_routes (position);
  CkSquares capturers = 0;
  guint64 n_replies = 0;

  ck_generate_moves (position, legal);
  compare_routes (position, legal);

  for (int i = 0; i < legal->length; i++)
    {
      CkPosition after = ck_position_after (position, legal->moves[i]);
      CkMoveList replies;

      ck_generate_moves (&after, &replies);
      n_replies += replies.length;

      if (ck_move_is_capture (legal->moves[i]))
        capturers |= ck_square_set (legal->moves[i].from);
    }

  for (guint i = 0; i < outranked->len; i++)
    capturers |= ck_square_set (g_array_index (outranked, CkMove, i).from);

  g_assert_cmphex (ck_find_capturers (position, position->turn), ==, capturers);
  g_assert_cmpuint (ck_perft (position, 2), ==, n_replies);
  g_assert_cmpint (ck_has_moves (position), ==, legal->length > 0);
}

static void
test_random_games (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < (variant == CK_VARIANT_ENGLISH ? 200 : 40); i++)
    {
      g_autoptr (CkGame) game = ck_game_new_initial (variant);
      CkMoveList legal;

      for (compare_generators (ck_game_get_position (game), &legal);
           ck_game_get_outcome (game).result == CK_RESULT_NONE;
           compare_generators (ck_game_get_position (game), &legal))
        ck_game_push (game, legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }
}

static CkSquares
pick_squares (GRand *rand, CkVariant variant)
{
  CkSquares high = g_rand_int (rand);

  return (high << 32 | g_rand_int (rand)) & ck_variant_get_grid (variant)->all;
}

/* Games seldom have crowds of kings, and never a man on its crowning row. */
static void
test_random_positions (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < (variant == CK_VARIANT_ENGLISH ? 10000 : 3000); i++)
    {
      CkSquares occupied = pick_squares (rand, variant);
      CkSquares dark;
      CkPosition position;
      CkMoveList legal;

      if (i % 3 == 0)
        occupied &= pick_squares (rand, variant);
      dark = occupied & pick_squares (rand, variant);
      if (i % 4 >= 2)
        dark &= pick_squares (rand, variant);

      position = (CkPosition){
        { dark, occupied & ~dark }, occupied & pick_squares (rand, variant), i % 2, variant
      };
      compare_generators (&position, &legal);
    }
}

static void
test_priorities (void)
{
  static const struct
  {
    CkVariant variant;
    const char *fen;
    const char *legal;
    const char *outranked;
    CkPriority rule;
  } cases[] = {
    { CK_VARIANT_BRAZILIAN, "W:Wa1,h2:Bb2,d4,g3", "a1xc3xe5", "h2xf4", CK_PRIORITY_MOST_PIECES },
    { CK_VARIANT_SPANISH, "W:W1,4:BK5,7", "1x10", "4x11", CK_PRIORITY_MOST_KINGS },
    { CK_VARIANT_ITALIAN, "W:WK29,32:B26,28", "29x22", "32x23", CK_PRIORITY_WITH_KING },
    { CK_VARIANT_ITALIAN, "W:WK29,K32:BK26,28", "29x22", "32x23", CK_PRIORITY_MOST_KINGS },
    { CK_VARIANT_ITALIAN, "W:WK29,K32:B18,K20,K26,28", "29x22x13", "32x23x16",
      CK_PRIORITY_EARLIEST_KING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CkPosition position = ck_test_variant_position (cases[i].variant, cases[i].fen);
      g_autoptr (GArray) outranked = ck_list_outranked_routes (&position);
      g_autofree char *text = NULL;
      CkMove legal;

      g_test_message ("%s", cases[i].fen);
      g_assert_true (ck_move_parse (&position, cases[i].legal, &legal, NULL));
      g_assert_cmpuint (outranked->len, ==, 1);
      text = ck_move_to_string (g_array_index (outranked, CkMove, 0));
      g_assert_cmpstr (text, ==, cases[i].outranked);
      g_assert_cmpint (ck_find_priority (&position, legal, g_array_index (outranked, CkMove, 0)),
                       ==, cases[i].rule);
      g_assert_cmpint (ck_find_priority (&position, legal, legal), ==, CK_PRIORITY_NONE);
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
  g_test_add_func ("/movegen/variant-cases", test_variant_cases);
  g_test_add_func ("/movegen/variant-perft", test_variant_perft);
  g_test_add_func ("/movegen/priorities", test_priorities);
  g_test_add_func ("/movegen/longest-capture", test_longest_capture);
  ck_test_add_for_variants ("/movegen/random-games", test_random_games);
  ck_test_add_for_variants ("/movegen/random-positions", test_random_positions);

  return g_test_run ();
}
