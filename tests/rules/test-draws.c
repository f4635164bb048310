/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every limit of moves, at the ply before it and at its own. */

#include "ck-test.h"
#include "rules/ck-movegen.h"

/* A man is moved when so many quiet plies have passed: well within every rule set's limit. */
#define PLIES_BETWEEN_MEN 20

typedef struct
{
  CkVariant variant;
  const char *fen;
  const char *moves; /* after which the count is at zero */
  guint plies;
  CkReason reason;
} Case;

static const Case cases[] = {
  { CK_VARIANT_ENGLISH, "B:WK29,K30:BK3,K4", "", 80, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_CASUAL, "B:WK29,K30:BK3,K4", "", 80, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_ITALIAN, "W:WK29,K30,K31:BK4", "", 80, CK_REASON_QUIET_MOVES },

  { CK_VARIANT_INTERNATIONAL, "W:WK47,K48:BK1,K2", "", 50, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_INTERNATIONAL, "W:WK47,K48,K49,K50:BK1", "", 50, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_INTERNATIONAL, "W:WK47,K48,K49:BK1", "", 32, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:WK47:BK1,2,3", "", 32, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:WK47,K48:BK1", "", 10, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:WK47,48:BK1", "", 10, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:WK47:BK1", "", 10, CK_REASON_ENDING_LIMIT },
  /* It begins with the first king, a second does not begin it again, and a capture does. */
  { CK_VARIANT_INTERNATIONAL, "W:W10,47,48:BK1", "10-5", 32, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:W10,K47,48:BK1", "10-5", 31, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_INTERNATIONAL, "W:W17,K47,48:BK1", "17-12 1x18", 10, CK_REASON_ENDING_LIMIT },

  { CK_VARIANT_RUSSIAN, "W:WKc1,Ke1:BKb8,Kd8", "", 30, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_RUSSIAN, "W:WKc1:BKb8", "", 30, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_RUSSIAN, "W:WKc1,Ke1,Kg1:BKb8", "", 30, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_RUSSIAN, "W:WKc1,Ke1,Kg1,a1:BKb8", "", 30, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_RUSSIAN, "W:WKc1,a1:BKb8,h8", "", 60, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_RUSSIAN, "W:WKc1,a1,g1:BKb8,h8", "", 60, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_RUSSIAN, "W:WKc1,a1,g1:BKb8,d8,h8", "", 120, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_RUSSIAN, "W:WKc1,a1,e1,g1:BKb8,d8,h8", "", 120, CK_REASON_ENDING_LIMIT },
  /* A crowning changes the material. */
  { CK_VARIANT_RUSSIAN, "W:WKc1,a1,e7:BKb8,h8", "c1-d2 b8-a7 e7-f8", 60, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_BRAZILIAN, "W:WKc1,Ke1:BKb8,Kd8", "", 30, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_BRAZILIAN, "W:WKc1,Ke1,Kg1,a1:BKb8", "", 30, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_BRAZILIAN, "W:WKc1,a1:BKb8,h8", "", 60, CK_REASON_ENDING_LIMIT },
  { CK_VARIANT_BRAZILIAN, "W:WKc1,a1,g1:BKb8,d8,h8", "", 120, CK_REASON_ENDING_LIMIT },

  { CK_VARIANT_POOL, "B:WK30,K31:BK1,K2", "", 60, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_POOL, "B:WK30,K31,K32:BK2", "", 26, CK_REASON_ENDING_LIMIT },

  { CK_VARIANT_SPANISH, "W:WK2,K3:BK29,K30", "", 40, CK_REASON_QUIET_MOVES },
  { CK_VARIANT_SPANISH, "W:WK1,K2,K3:BK29", "", 24, CK_REASON_ENDING_LIMIT },
  /* The count waits until one of the three is on the long diagonal. */
  { CK_VARIANT_SPANISH, "W:WK2,K3,K4:BK30", "3-7 30-27 2-5", 24, CK_REASON_ENDING_LIMIT },
};

/* Plays on for so many plies with no capture, crowning, threat or repetition. Where only an
 * ending's limit is to count, it moves a man now and then. */
static gboolean
dawdle (CkGame *game, guint n_plies, gboolean moves_men)
{
  CkPosition position = *ck_game_get_position (game);
  gboolean wants_man = moves_men && ck_game_count_quiet_plies (game) >= PLIES_BETWEEN_MEN &&
                       (position.pieces[position.turn] & ~position.kings) != 0;
  guint length = ck_game_get_length (game);
  CkMoveList legal;

  if (n_plies == 0)
    return TRUE;

  g_assert_cmpint (ck_game_get_outcome (game).reason, ==, CK_REASON_NONE);
  ck_generate_moves (&position, &legal);

  for (int i = 0; i < legal.length; i++)
    {
      CkPosition after = ck_position_after (&position, legal.moves[i]);

      if (ck_move_is_reversible (&position, legal.moves[i]) == wants_man ||
          ck_move_crowns (&position, legal.moves[i]) || ck_move_is_capture (legal.moves[i]) ||
          ck_can_capture (&after) || ck_find_capturers (&after, position.turn) != 0)
        continue;

      ck_game_push (game, legal.moves[i]);
      if (ck_game_count_occurrences (game) == 1 && dawdle (game, n_plies - 1, moves_men))
        return TRUE;

      ck_game_truncate (game, length);
    }

  return FALSE;
}

static void
test_limits (void)
{
  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (CkGame) game = NULL;

      g_test_message ("%s %s %s", ck_variant_to_nick (c->variant), c->fen, c->moves);
      game = ck_test_variant_game (c->variant, c->fen, c->moves);

      g_assert_true (dawdle (game, c->plies, c->reason == CK_REASON_ENDING_LIMIT));
      g_assert_cmpint (ck_game_get_outcome (game).result, ==, CK_RESULT_DRAW);
      g_assert_cmpint (ck_game_get_outcome (game).reason, ==, c->reason);
    }
}

static void
test_no_limit_before_both_have_kings (void)
{
  g_autoptr (CkGame) men = ck_test_variant_game (CK_VARIANT_INTERNATIONAL, "W:W47,48:BK1", "");
  g_autoptr (CkGame) crowd =
      ck_test_variant_game (CK_VARIANT_RUSSIAN, "W:WKc1,a1,e1,g1:BKb8,d8,f8,h8", "");

  g_assert_null (ck_game_get_draw_count (men).ending);
  g_assert_null (ck_game_get_draw_count (crowd).ending);
}

static void
test_win_on_the_last_ply (void)
{
  g_autoptr (CkGame) game = ck_test_variant_game (CK_VARIANT_INTERNATIONAL, "B:WK47,K48:BK1",
                                                  "1-6 47-42 6-1 42-47 1-7 48-43 7-2 43-48 2-24");

  g_assert_cmpint (ck_draw_count_get_ending_left (ck_game_get_draw_count (game)), ==, 1);
  g_assert_true (ck_game_push_text (game, "47x20", NULL));
  g_assert_cmpint (ck_game_get_outcome (game).result, ==, CK_RESULT_LIGHT);
}

static void
test_repetition (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);
  CkPosition start = { .turn = CK_SIDE_DARK, .variant = variant };
  g_autoptr (CkGame) game = NULL;

  for (int square = 1; square <= 2; square++)
    {
      ck_position_set_piece (&start, square, CK_PIECE_DARK_KING);
      ck_position_set_piece (&start, ck_square_turn_round (ck_variant_get_grid (variant), square),
                             CK_PIECE_LIGHT_KING);
    }

  game = ck_game_new (&start);
  g_assert_true (dawdle (game, 2, FALSE));

  for (guint ply = 2; ply < 8; ply++)
    {
      CkMove earlier = ck_game_get_move (game, ply - 2);

      g_assert_cmpint (ck_game_get_outcome (game).result, ==, CK_RESULT_NONE);
      ck_game_push (game, (CkMove){ .from = earlier.to, .to = earlier.from, .variant = variant });
    }

  g_assert_cmpint (ck_game_get_outcome (game).reason, ==, CK_REASON_REPETITION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draws/limits", test_limits);
  g_test_add_func ("/draws/no-limit-before-both-have-kings", test_no_limit_before_both_have_kings);
  g_test_add_func ("/draws/win-on-the-last-ply", test_win_on_the_last_ply);
  ck_test_add_for_variants ("/draws/repetition", test_repetition);

  return g_test_run ();
}
