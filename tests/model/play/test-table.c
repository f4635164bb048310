/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "model/play/ck-line-player.h"

#define SET(square) ck_square_set (square)

static void
count (int *counter)
{
  (*counter)++;
}

static CkTable *
make_table (const char *fen)
{
  CkTable *table = ck_table_new ();
  CkPosition position = ck_test_position (fen);

  ck_table_show (table, &position, NULL);
  ck_table_set_interactive (table, TRUE);

  return table;
}

static void
test_step (void)
{
  g_autoptr (CkTable) table = make_table (NULL);
  int n_chosen = 0;

  g_signal_connect_swapped (table, "chosen", G_CALLBACK (count), &n_chosen);
  g_assert_cmphex (ck_table_get_movable (table), ==, SET (9) | SET (10) | SET (11) | SET (12));

  ck_table_pick (table, 10);
  ck_table_pick (table, 11);
  g_assert_cmpint (ck_table_get_selected (table), ==, 11);
  g_assert_cmphex (ck_table_get_destinations (table), ==, SET (15) | SET (16));

  ck_table_pick (table, 15);
  g_assert_cmpint (n_chosen, ==, 1);
  g_assert_cmpint (ck_table_get_last_move (table)->to, ==, 15);
  g_assert_cmpint (ck_table_get_position (table)->turn, ==, CK_SIDE_LIGHT);
  g_assert_cmpint (ck_table_get_selected (table), ==, CK_NO_SQUARE);
}

static void
test_put_down (void)
{
  g_autoptr (CkTable) table = make_table (NULL);

  g_assert_false (ck_table_drop (table));

  ck_table_pick (table, 11);
  g_assert_true (ck_table_drop (table));
  g_assert_cmpint (ck_table_get_selected (table), ==, CK_NO_SQUARE);

  ck_table_pick (table, 11);
  ck_table_pick (table, 20);
  g_assert_cmpint (ck_table_get_selected (table), ==, CK_NO_SQUARE);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_NONE);
}

static void
test_refusals (void)
{
  g_autoptr (CkTable) table = make_table (NULL);

  ck_table_pick (table, 1);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_BLOCKED);
  ck_table_pick (table, 22);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_OTHER_SIDE);

  ck_table_set_interactive (table, FALSE);
  g_assert_false (ck_table_get_interactive (table));
  ck_table_pick (table, 11);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_NOT_NOW);
  g_assert_cmphex (ck_table_get_movable (table), ==, 0);
}

static void
test_compulsory_capture_is_shown (void)
{
  g_autoptr (CkTable) table = make_table ("B:W18,32:B1,15");
  const CkMove *arrows;
  int n_arrows;

  ck_table_pick (table, 1);
  arrows = ck_table_get_arrows (table, &n_arrows);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_MUST_CAPTURE);
  g_assert_cmpint (n_arrows, ==, 1);
  g_assert_cmpint (arrows[0].to, ==, 22);

  ck_table_pick (table, 15);
  ck_table_get_arrows (table, &n_arrows);
  g_assert_cmpint (n_arrows, ==, 0);

  ck_table_pick (table, 19);
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_MUST_CAPTURE);
}

static void
test_chain_is_locked (void)
{
  g_autoptr (CkTable) table = make_table ("B:W6,15,16:B1,12");

  ck_table_pick (table, 1);
  ck_table_pick (table, 10);
  ck_test_assert_position (ck_table_get_shown (table), "B:W15,16:B10,12");

  for (int square = 1; square <= CK_N_SQUARES; square++)
    if (square != 19)
      ck_table_pick (table, square);

  g_assert_false (ck_table_drop (table));
  g_assert_cmpint (ck_table_get_refusal (table), ==, CK_REFUSAL_MUST_JUMP_ON);
  g_assert_cmphex (ck_table_get_movable (table), ==, SET (10));
  ck_test_assert_position (ck_table_get_position (table), "B:W6,15,16:B1,12");

  ck_table_pick (table, 19);
  ck_test_assert_position (ck_table_get_position (table), "W:W16:B12,19");
}

static void
test_routes (void)
{
  static const struct
  {
    const char *fen;
    int picks[6];
    const char *after;
  } cases[] = {
    { "B:W6,7,14,15:B2", { 2, 9, 18 }, "W:W7,15:B18" },
    { "B:W6,7,14,15:B2", { 2, 11, 18 }, "W:W6,14:B18" },
    { "B:W6,7,14,15,32:BK2", { 2, 9, 18, 11, 2 }, "W:W32:BK2" },
    { "B:W26,27:B22", { 22, 31 }, "W:W27:BK31" },
    { "W:WK29:BK25", { 29, 22 }, "B:WK22:B" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkTable) table = make_table (cases[i].fen);

      for (const int *pick = cases[i].picks; *pick != CK_NO_SQUARE; pick++)
        ck_table_pick (table, *pick);

      ck_test_assert_position (ck_table_get_position (table), cases[i].after);
    }
}

static void
test_show_game (void)
{
  g_autoptr (CkTable) table = make_table ("B:W6,15,24,32:B1");
  g_autoptr (CkGame) game = ck_test_game ("B:W6,15,24,32:B1", "1x10x19x28 32-27");
  int n_hops = 0;
  int n_resets = 0;

  g_signal_connect_swapped (table, "hopped", G_CALLBACK (count), &n_hops);
  g_signal_connect_swapped (table, "reset", G_CALLBACK (count), &n_resets);

  ck_table_show_game (table, game, 1);
  g_assert_cmpint (n_hops, ==, 3);
  g_assert_cmpint (n_resets, ==, 0);

  ck_table_show_game (table, game, 0);
  g_assert_null (ck_table_get_last_move (table));
  ck_table_show_game (table, game, 2);
  g_assert_cmpint (n_hops, ==, 3);
  g_assert_cmpint (n_resets, ==, 2);
  g_assert_cmpint (ck_table_get_last_move (table)->to, ==, 27);
}

static void
test_line_player (void)
{
  g_autoptr (CkTable) table = make_table (NULL);
  g_autoptr (CkLinePlayer) player = ck_line_player_new (table);
  g_autoptr (CkGame) game = ck_test_game (NULL, "11-15 22-18");
  CkMove moves[] = { ck_game_get_move (game, 0), ck_game_get_move (game, 1) };

  ck_line_player_set_pause_msec (player, 0);

  ck_line_player_start (player, moves, G_N_ELEMENTS (moves));
  ck_table_show_game (table, game, 0);
  g_assert_false (ck_line_player_is_playing (player));

  ck_line_player_start (player, moves, G_N_ELEMENTS (moves));
  ck_test_wait_until (!ck_line_player_is_playing (player));
  g_assert_true (ck_position_equal (ck_table_get_position (table), ck_game_get_position (game)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/table/step", test_step);
  g_test_add_func ("/table/put-down", test_put_down);
  g_test_add_func ("/table/refusals", test_refusals);
  g_test_add_func ("/table/compulsory-capture-is-shown", test_compulsory_capture_is_shown);
  g_test_add_func ("/table/chain-is-locked", test_chain_is_locked);
  g_test_add_func ("/table/routes", test_routes);
  g_test_add_func ("/table/show-game", test_show_game);
  g_test_add_func ("/table/line-player", test_line_player);

  return g_test_run ();
}
