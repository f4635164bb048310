/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play-fixture.h"

static void
assert_outcome (const CkDocument *record, CkResult result, CkReason reason)
{
  g_assert_cmpint (record->outcome.result, ==, result);
  g_assert_cmpint (record->outcome.reason, ==, reason);
}

static void
wait_for_reply (PlayFixture *f)
{
  ck_test_wait_until (!ck_play_is_thinking (f->play));
}

static void
test_reply (PlayFixture *f, gconstpointer data)
{
  gboolean thinking;
  gboolean finished;
  gboolean can_undo;
  gboolean can_redo;
  gboolean is_looking_back;

  play_start (f, CK_SIDE_DARK, NULL, "");
  play_pick (f->play, "11-15");

  g_object_get (f->play, "thinking", &thinking, "finished", &finished, "can-undo", &can_undo,
                "can-redo", &can_redo, "looking-back", &is_looking_back, NULL);
  g_assert_true (thinking && can_undo && !finished && !can_redo);
  g_assert_false (is_looking_back);
  g_assert_cmpuint (ck_cursor_get_node (ck_play_get_cursor (f->play))->ply, ==, 1);
  g_assert_cmphex (ck_table_get_movable (f->table), ==, 0);

  wait_for_reply (f);
  g_assert_cmpuint (play_get_length (f->play), ==, 2);
  g_assert_cmphex (ck_table_get_movable (f->table), !=, 0);
  g_assert_false (ck_play_get_document (f->play)->assisted);
}

static void
test_winning_move_starts_no_search (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_DARK, "B:W17:B14", "");
  play_pick (f->play, "14x21");

  g_assert_false (ck_play_is_thinking (f->play));
  g_assert_cmpuint (f->concluded->len, ==, 1);
  assert_outcome (f->concluded->pdata[0], CK_RESULT_DARK, CK_REASON_NO_PIECES);
}

static void
test_undo_and_redo (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_DARK, NULL, "11-15 23-19 8-11 22-17");

  ck_play_undo (f->play);
  ck_play_undo (f->play);
  g_assert_cmpuint (play_get_length (f->play), ==, 0);
  g_assert_false (ck_play_can_undo (f->play));
  g_assert_true (ck_play_get_document (f->play)->assisted);

  ck_play_redo (f->play);
  g_assert_cmpuint (play_get_length (f->play), ==, 2);
  g_assert_cmpint (ck_table_get_last_move (f->table)->to, ==, 19);
  g_assert_true (ck_play_can_redo (f->play));

  play_pick (f->play, "9-14");
  g_assert_false (ck_play_can_redo (f->play));
}

static void
test_two_players_undo_one_ply (PlayFixture *f, gconstpointer data)
{
  play_start_two_players (f, NULL, "");
  play_pick (f->play, "11-15 23-19");
  ck_play_undo (f->play);

  g_assert_cmpuint (play_get_length (f->play), ==, 1);
  g_assert_false (ck_play_get_document (f->play)->assisted);
  g_assert_false (ck_play_is_thinking (f->play));
}

static void
test_computers_opening_stays (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_LIGHT, NULL, "");
  wait_for_reply (f);
  g_assert_false (ck_play_can_undo (f->play));

  ck_play_undo (f->play);
  g_assert_cmpuint (play_get_length (f->play), ==, 1);
  g_assert_cmphex (ck_table_get_movable (f->table), !=, 0);
}

static void
test_undo_half_a_jump (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_DARK, "B:W6,15,32:B1", "");
  play_pick (f->play, "1x10");
  g_assert_cmpuint (play_get_length (f->play), ==, 0);
  g_assert_true (ck_play_can_undo (f->play));

  ck_play_undo (f->play);
  ck_test_assert_position (ck_table_get_shown (f->table), "B:W6,15,32:B1");
  g_assert_false (ck_table_is_locked (f->table));
}

static void
test_looking_back (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_DARK, NULL, "11-15 23-19 8-11");
  ck_cursor_go_to_ply (ck_play_get_cursor (f->play), 0);
  wait_for_reply (f);
  g_assert_cmpuint (play_get_length (f->play), ==, 4);
  g_assert_true (ck_position_is_initial (ck_table_get_position (f->table)));
  g_assert_cmphex (ck_table_get_movable (f->table), ==, 0);

  ck_play_undo (f->play);
  g_assert_cmpuint (play_get_length (f->play), ==, 2);
  g_assert_cmpuint (ck_cursor_get_node (ck_play_get_cursor (f->play))->ply, ==, 2);
  g_assert_cmpint (ck_table_get_last_move (f->table)->to, ==, 19);
}

static void
test_no_stale_move (PlayFixture *f, gconstpointer data)
{
  static void (*const interruptions[]) (CkPlay *) = { ck_play_undo, ck_play_resign, ck_play_stop };
  guint n_references = G_OBJECT (f->thinker)->ref_count;

  for (guint i = 0; i <= G_N_ELEMENTS (interruptions); i++)
    {
      guint length;

      play_start (f, CK_SIDE_DARK, NULL, "11-15");
      g_assert_true (ck_play_is_thinking (f->play));

      if (i < G_N_ELEMENTS (interruptions))
        interruptions[i](f->play);
      else
        play_start (f, CK_SIDE_DARK, NULL, "");

      length = play_get_length (f->play);
      g_assert_false (ck_play_is_thinking (f->play));
      play_wait_for_jobs (f->thinker, n_references);
      g_assert_cmpuint (play_get_length (f->play), ==, length);
    }
}

static void
test_resignation (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_DARK, NULL, "11-15 23-19");
  ck_play_agree_draw (f->play);
  g_assert_false (ck_play_is_finished (f->play));

  ck_play_resign (f->play);
  ck_play_resign (f->play);
  g_assert_cmpuint (f->concluded->len, ==, 1);
  assert_outcome (f->concluded->pdata[0], CK_RESULT_LIGHT, CK_REASON_RESIGNATION);

  ck_play_undo (f->play);
  g_assert_false (ck_play_is_finished (f->play));
  g_assert_cmpuint (play_get_length (f->play), ==, 2);

  ck_play_undo (f->play);
  ck_play_redo (f->play);
  g_assert_false (ck_play_is_finished (f->play));
  ck_play_redo (f->play);
  assert_outcome (ck_play_get_document (f->play), CK_RESULT_LIGHT, CK_REASON_RESIGNATION);
  g_assert_false (ck_play_can_redo (f->play));
}

static void
test_draws (PlayFixture *f, gconstpointer data)
{
  play_start_two_players (f, "B:WK32:BK1", "");
  play_pick (f->play, "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  g_assert_false (ck_play_is_finished (f->play));
  play_pick (f->play, "28-32");
  assert_outcome (ck_play_get_document (f->play), CK_RESULT_DRAW, CK_REASON_REPETITION);

  play_start_two_players (f, NULL, "11-15");
  ck_play_agree_draw (f->play);
  assert_outcome (ck_play_get_document (f->play), CK_RESULT_DRAW, CK_REASON_AGREEMENT);
}

static void
test_abandoning (PlayFixture *f, gconstpointer data)
{
  play_start (f, CK_SIDE_LIGHT, NULL, "11-15");
  play_start (f, CK_SIDE_DARK, NULL, "11-15 23-19");
  g_assert_cmpuint (f->concluded->len, ==, 0);

  play_start (f, CK_SIDE_DARK, NULL, "");
  g_assert_cmpuint (f->concluded->len, ==, 1);
  assert_outcome (f->concluded->pdata[0], CK_RESULT_ABANDONED, CK_REASON_NONE);
}

/* Whatever is done in whatever order, someone can always move and the board shows the game. */
static void
test_random_use (PlayFixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  play_start (f, CK_SIDE_DARK, NULL, "");

  for (int step = 0; step < 5000; step++)
    {
      CkSquares destinations = ck_table_get_destinations (f->table);
      CkSquares choices = destinations != 0 ? destinations : ck_table_get_movable (f->table);
      int dice = g_rand_int_range (rand, 0, 200);
      CkPosition viewed;

      if (dice < 6)
        ck_play_undo (f->play);
      else if (dice < 12)
        ck_play_redo (f->play);
      else if (dice < 20)
        ck_cursor_go_to_ply (ck_play_get_cursor (f->play),
                             dice < 14 ? g_rand_int_range (rand, 0, 9) : G_MAXINT);
      else if (dice == 20)
        ck_play_resign (f->play);
      else if (dice == 21)
        play_start (f, g_rand_boolean (rand), NULL, "");
      else if (dice < 60 || choices == 0)
        wait_for_reply (f);
      else
        ck_table_pick (f->table, dice < 90 ? dice - 59 : ck_squares_first (choices));

      viewed = ck_game_get_position_at (ck_play_get_document (f->play)->game,
                                        ck_cursor_get_node (ck_play_get_cursor (f->play))->ply);
      g_assert_true (ck_position_equal (&viewed, ck_table_get_position (f->table)));
      g_assert_true (ck_play_is_finished (f->play) || ck_play_is_thinking (f->play) ||
                     ck_play_is_looking_back (f->play) || ck_table_get_movable (f->table) != 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  play_test_add ("/play/reply", test_reply);
  play_test_add ("/play/winning-move-starts-no-search", test_winning_move_starts_no_search);
  play_test_add ("/play/undo-and-redo", test_undo_and_redo);
  play_test_add ("/play/two-players-undo-one-ply", test_two_players_undo_one_ply);
  play_test_add ("/play/computers-opening-stays", test_computers_opening_stays);
  play_test_add ("/play/undo-half-a-jump", test_undo_half_a_jump);
  play_test_add ("/play/looking-back", test_looking_back);
  play_test_add ("/play/no-stale-move", test_no_stale_move);
  play_test_add ("/play/resignation", test_resignation);
  play_test_add ("/play/draws", test_draws);
  play_test_add ("/play/abandoning", test_abandoning);
  play_test_add ("/play/random-use", test_random_use);

  return g_test_run ();
}
