/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "ui/common/ck-words.h"

static void
test_move (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:W18,27,29:B14", "14x23x32 29-25");
  CkPosition after = ck_game_get_position_at (game, 1);
  g_autofree char *capture = ck_words_describe_move (&after, ck_game_get_move (game, 0), TRUE);
  g_autofree char *step =
      ck_words_describe_move (ck_game_get_position (game), ck_game_get_move (game, 1), FALSE);

  g_assert_cmpstr (capture, ==,
                   "Dark moved from 14 to 32. It captured 2 pieces, on 18, 27. "
                   "The man was crowned.");
  g_assert_cmpstr (step, ==, "Light moved from 29 to 25.");
}

static void
test_position (void)
{
  CkPosition position = ck_test_position ("W:W18,K32:B1,15");
  CkPosition calm = ck_position_initial (CK_VARIANT_ENGLISH);
  g_autofree char *pieces = ck_words_describe_position (&position);
  g_autofree char *captures = ck_words_describe_captures (&position);

  g_assert_cmpstr (pieces, ==, "Light to move. Dark men: 1, 15. Light men: 18. Light kings: 32.");
  g_assert_cmpstr (captures, ==, "Light must capture, from 18.");
  g_assert_null (ck_words_describe_captures (&calm));
}

static void
test_reason_names_the_loser (void)
{
  g_assert_cmpstr (ck_words_for_reason ((CkOutcome){ CK_RESULT_DARK, CK_REASON_NO_MOVES }), ==,
                   "Light has no move left");
  g_assert_cmpstr (ck_words_for_reason ((CkOutcome){ CK_RESULT_LIGHT, CK_REASON_RESIGNATION }), ==,
                   "Dark resigned");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/words/move", test_move);
  g_test_add_func ("/words/position", test_position);
  g_test_add_func ("/words/reason-names-the-loser", test_reason_names_the_loser);

  return g_test_run ();
}
