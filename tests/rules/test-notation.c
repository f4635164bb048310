/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "rules/ck-fen.h"
#include "rules/ck-notation.h"

static void
test_fen_habits (void)
{
  static const char *const cases[][2] = {
    { "B:W21,K23:B1,K3", "B:W21,K23:B1,K3" },
    { "W:BK3,1:WK23,21.", "W:W21,K23:B1,K3" },
    { " b : w 21 , k23 : b 1-3 ", "B:W21,K23:B1,2,3" },
    { "B:WK30-32:B1:H0:F1", "B:WK30,K31,K32:B1" },
    { "B:W17:B", "B:W17:B" },
    { "W:W1:B32", "W:W1:B32" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CkPosition position = ck_test_position (cases[i][0]);

      ck_test_assert_position (&position, cases[i][1]);
    }
}

static void
test_fen_faults (void)
{
  static const char *const cases[][2] = {
    { "", "side to move" },           { "X:W1:B2", "side to move" },
    { "B:W1", "each side" },          { "B:W1:W2", "each side" },
    { "B:W1:B2:W3", "each side" },    { "B:W0:B2", "1 to 32" },
    { "B:W33:B2", "1 to 32" },        { "B:W99999999999999999999:B2", "1 to 32" },
    { "B:W5-:B2", "square numbers" }, { "B:WK:B2", "square numbers" },
    { "B:W9-5:B2", "backwards" },     { "B:W5:B5", "5 is named twice" },
    { "B:W5 6:B2", "commas" },        { "B:W5:B2. 11-15", "more text" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      CkPosition position = ck_position_initial (CK_VARIANT_ENGLISH);

      g_assert_false (ck_fen_parse (CK_VARIANT_ENGLISH, cases[i][0], &position, &error));
      g_assert_error (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_POSITION);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
      g_assert_true (ck_position_is_initial (&position));
    }
}

static void
test_fen_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++)
    {
      CkPosition position = { .turn = i % 2 };
      g_autofree char *fen = NULL;
      CkPosition parsed;

      for (int square = 1; square <= CK_ENGLISH_SQUARES; square++)
        ck_position_set_piece (&position, square, g_rand_int_range (rand, 0, CK_N_PIECES));

      fen = ck_fen_to_string (&position);
      parsed = ck_test_position (fen);
      g_assert_true (ck_position_equal (&parsed, &position));
    }
}

static void
assert_parses (const char *fen, const char *text, const char *expected)
{
  CkPosition position = ck_test_position (fen);
  g_autofree char *written = NULL;
  CkMove move;

  g_assert_true (ck_move_parse (&position, text, &move, NULL));
  written = ck_move_to_string (move);
  g_assert_cmpstr (written, ==, expected);
}

static void
assert_refused (const char *fen, const char *text, CkRulesError code)
{
  CkPosition position = ck_test_position (fen);
  g_autoptr (GError) error = NULL;
  CkMove move;

  g_assert_false (ck_move_parse (&position, text, &move, &error));
  g_assert_error (error, CK_RULES_ERROR, (int) code);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
test_move_short_forms (void)
{
  assert_parses ("B:W6,15,24:B1", "1x28", "1x10x19x28");
  assert_parses ("B:W18:B15", "15-22", "15x22");
}

static void
test_move_faults (void)
{
  static const char *const texts[] = {
    "",      "11",    "11-",   "-15",  "11-15-",         "11-15x",
    "11 15", "0-4",   "11-33", "\xFF", "99999999999-15", "1x2x3x4x5x6x7x8x9x10x11x12",
    "11-14", "22-18", "11-18",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (NULL, texts[i], CK_RULES_ERROR_BAD_MOVE);

  assert_refused ("B:W6,15,24:B1", "1x10", CK_RULES_ERROR_BAD_MOVE);
  assert_refused ("B:W18,32:B1,15", "1-5", CK_RULES_ERROR_BAD_MOVE);
}

static void
test_captures_with_the_same_ends (void)
{
  const char *fen = "B:W6,7,14,15:B2";
  g_autoptr (CkGame) west = ck_test_game (fen, "2x9x18");
  g_autoptr (CkGame) east = ck_test_game (fen, "2x11x18");

  ck_test_assert_position (ck_game_get_position (west), "W:W7,15:B18");
  ck_test_assert_position (ck_game_get_position (east), "W:W6,14:B18");
  g_assert_false (ck_move_equal (ck_game_get_move (west, 0), ck_game_get_move (east, 0)));
  assert_refused (fen, "2x18", CK_RULES_ERROR_AMBIGUOUS_MOVE);
}

static void
test_corners (void)
{
  /* Near left, near right, far left and far right, as they are drawn from Light's side. */
  static const char *const corners[CK_N_VARIANTS] = {
    [CK_VARIANT_ENGLISH] = "29 32 1 4",     [CK_VARIANT_CASUAL] = "29 32 1 4",
    [CK_VARIANT_POOL] = "29 32 1 4",        [CK_VARIANT_RUSSIAN] = "a1 g1 b8 h8",
    [CK_VARIANT_BRAZILIAN] = "a1 g1 b8 h8", [CK_VARIANT_INTERNATIONAL] = "46 50 1 5",
    [CK_VARIANT_SPANISH] = "4 1 32 29",     [CK_VARIANT_ITALIAN] = "29 32 1 4",
  };

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      const CkGrid *grid = ck_variant_get_grid (variant);
      int left = ck_variant_is_mirrored (variant) ? grid->row_length : 1;
      int right = grid->row_length + 1 - left;
      int near = grid->n_squares - grid->row_length;
      g_autofree char *names =
          g_strjoin (" ", ck_square_get_name (variant, near + left),
                     ck_square_get_name (variant, near + right), ck_square_get_name (variant, left),
                     ck_square_get_name (variant, right), NULL);

      g_assert_cmpstr (names, ==, corners[variant]);
    }
}

static void
test_fen_in_other_rules (void)
{
  static const struct
  {
    CkVariant variant;
    const char *fen;
    const char *outcome;
  } cases[] = {
    { CK_VARIANT_INTERNATIONAL, "W:B1-3:WK50,46", "W:W46,K50:B1,2,3" },
    { CK_VARIANT_INTERNATIONAL, "W:W51:B1", "Squares are numbered from 1 to 50" },
    { CK_VARIANT_RUSSIAN, "b: w A1, Kc3 : b H8, b8.", "B:WKc3,a1:Bb8,h8" },
    { CK_VARIANT_RUSSIAN, "W:Wa2:Bb8", "Squares are the dark ones from a1 to h8" },
    { CK_VARIANT_RUSSIAN, "W:W29:B1", "Squares are the dark ones from a1 to h8" },
    { CK_VARIANT_RUSSIAN, "W:Wa1:Ba1", "Square a1 is named twice" },
    { CK_VARIANT_ITALIAN, "W:W30-32:B3-6", "W:W30,31,32:B3,4,5,6" },
    { CK_VARIANT_SPANISH, "W:W3-6:B6", "Square 6 is named twice" },
  };
  g_autoptr (CkGame) russian = ck_test_variant_game (CK_VARIANT_RUSSIAN, NULL, "c3-d4 f6-e5 d4:f6");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      CkPosition position;

      if (ck_fen_parse (cases[i].variant, cases[i].fen, &position, &error))
        ck_test_assert_position (&position, cases[i].outcome);
      else
        g_assert_cmpstr (error->message, ==, cases[i].outcome);
    }

  g_assert_cmpuint (ck_game_get_move_number (russian, 1), ==, 1);
  g_assert_cmpuint (ck_game_get_move_number (russian, 2), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fen/habits", test_fen_habits);
  g_test_add_func ("/fen/faults", test_fen_faults);
  g_test_add_func ("/fen/round-trip", test_fen_round_trip);
  g_test_add_func ("/fen/other-rules", test_fen_in_other_rules);
  g_test_add_func ("/square/corners", test_corners);
  g_test_add_func ("/move/short-forms", test_move_short_forms);
  g_test_add_func ("/move/faults", test_move_faults);
  g_test_add_func ("/move/captures-with-the-same-ends", test_captures_with_the_same_ends);

  return g_test_run ();
}
