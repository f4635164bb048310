/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session-fixture.h"

#define HOUR_SEC 3600
#define HOUR_MSEC ((gint64) HOUR_SEC * 1000)

/* Dark is to move, in a game that comes back paused. A computer is Light. */
static CkClock *
resume (PlayFixture *f, CkMode mode, gint64 dark_msec, gint64 light_msec)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, "11-15 23-19");
  CkDocument *document = ck_document_new_played (game);

  ck_players_set (document->players, mode, CK_LEVEL_MASTER, CK_SIDE_DARK);
  ck_document_set_time_control (document, (CkTimeControl){ HOUR_SEC });
  document->left_msec[CK_SIDE_DARK] = dark_msec;
  document->left_msec[CK_SIDE_LIGHT] = light_msec;
  ck_play_resume (f->play, document);

  return ck_play_get_clock (f->play);
}

static void
test_fall (PlayFixture *f, gconstpointer data)
{
  CkClock *clock = resume (f, CK_MODE_COMPUTER, 20, HOUR_MSEC);
  const CkDocument *document = ck_play_get_document (f->play);

  ck_play_set_paused (f->play, FALSE);
  ck_test_wait_until (ck_play_is_finished (f->play));
  g_assert_cmpint (document->outcome.result, ==, CK_RESULT_LIGHT);
  g_assert_cmpint (document->outcome.reason, ==, CK_REASON_TIME);
  g_assert_cmpuint (f->concluded->len, ==, 1);
  g_assert_true (ck_document_is_on_the_clock (document));

  ck_play_undo (f->play);
  g_assert_cmpuint (play_get_length (f->play), ==, 2);
  g_assert_true (ck_play_can_move (f->play));
  g_assert_true (document->assisted);
  g_assert_false (ck_document_is_on_the_clock (document));
  g_assert_false (ck_clock_is_running (clock));

  ck_play_redo (f->play);
  g_assert_cmpint (document->outcome.reason, ==, CK_REASON_TIME);
}

static void
hold (CkPlay *play, gboolean holds)
{
  ck_play_set_hold (play, holds ? CK_HOLD_COMPUTER : CK_HOLD_NONE);
}

static void
test_what_stops_it (PlayFixture *f, gconstpointer data)
{
  void (*const setters[]) (CkPlay *, gboolean) = { ck_play_set_paused, ck_play_set_away, hold };
  CkClock *clock = resume (f, CK_MODE_TWO_PLAYERS, HOUR_MSEC, HOUR_MSEC);

  g_assert_false (ck_clock_is_running (clock));
  g_assert_false (ck_play_can_move (f->play));
  ck_play_set_paused (f->play, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (setters); i++)
    {
      setters[i](f->play, TRUE);
      g_assert_false (ck_clock_is_running (clock));
      setters[i](f->play, FALSE);
      g_assert_true (ck_clock_is_running (clock));
    }

  ck_cursor_go_to_ply (ck_play_get_cursor (f->play), 0);
  g_assert_true (ck_clock_is_running (clock));
  ck_play_resign (f->play);
  g_assert_false (ck_clock_is_running (clock));
}

static void
test_pause_stops_the_computer (PlayFixture *f, gconstpointer data)
{
  resume (f, CK_MODE_COMPUTER, HOUR_MSEC, 400);
  ck_play_set_paused (f->play, FALSE);
  play_pick (f->play, "8-11");
  ck_play_set_paused (f->play, TRUE);
  g_assert_false (ck_play_is_thinking (f->play));
  ck_play_set_paused (f->play, FALSE);
  ck_test_wait_until (play_get_length (f->play) == 4);
}

static void
count (int *n_times)
{
  (*n_times)++;
}

static void
test_short_of_time (PlayFixture *f, gconstpointer data)
{
  CkClock *clock = resume (f, CK_MODE_TWO_PLAYERS, CK_CLOCK_SHORT_SEC * 1000 + 5, HOUR_MSEC);
  int n_times = 0;

  g_signal_connect_swapped (clock, "short", G_CALLBACK (count), &n_times);
  ck_play_set_paused (f->play, FALSE);
  ck_test_wait_until (ck_clock_get_seconds (clock, CK_SIDE_DARK) <= CK_CLOCK_SHORT_SEC);
  ck_play_set_paused (f->play, TRUE);
  g_assert_cmpint (n_times, ==, 1);
  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_LIGHT), ==, HOUR_SEC);
}

static void
test_computer_never_falls (PlayFixture *f, gconstpointer data)
{
  resume (f, CK_MODE_COMPUTER, HOUR_MSEC, 1);
  ck_play_set_paused (f->play, FALSE);
  play_pick (f->play, "8-11");
  ck_test_wait_until (!ck_play_is_thinking (f->play));
  g_assert_cmpuint (play_get_length (f->play), ==, 4);
  g_assert_false (ck_play_is_finished (f->play));
}

/* The shortest clock, through a very long game, with time lost on each move. */
static void
test_computers_time_lasts (void)
{
  gint64 left_msec = 60000;

  for (int move = 0; move < 200; move++)
    left_msec -= MIN (ck_clock_share_out_msec (left_msec, 0), CK_ENGINE_BUDGET_MSEC) + 5;

  g_assert_cmpint (left_msec, >, 0);
  g_assert_cmpint (ck_clock_share_out_msec (100, 180), <, 100);
}

static void
test_increment_and_restart (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  gint64 left_msec;

  app_launch (&app);
  ck_session_start_game (
      app.session, (CkOptions){ CK_MODE_TWO_PLAYERS, .time_control = { HOUR_SEC, 180 } }, NULL);
  g_assert_false (ck_clock_is_running (ck_play_get_clock (app.play)));
  play_pick (app.play, "11-15 23-19");
  g_assert_cmpint (app_get_record (&app)->left_msec[CK_SIDE_LIGHT], >, HOUR_MSEC);
  ck_test_wait_until (ck_clock_get_seconds (ck_play_get_clock (app.play), CK_SIDE_DARK) < HOUR_SEC);
  ck_session_stop (app.session);
  left_msec = app_get_record (&app)->left_msec[CK_SIDE_DARK];
  app_quit (&app);

  app_launch (&app);
  g_assert_cmpint (app_get_record (&app)->left_msec[CK_SIDE_DARK], ==, left_msec);
  g_assert_true (ck_play_is_paused (app.play));

  ck_session_start_rematch (app.session);
  g_assert_cmpint (app_get_record (&app)->left_msec[CK_SIDE_DARK], ==, HOUR_MSEC);
  g_assert_false (ck_play_is_paused (app.play));
  app_quit (&app);
}

static void
test_undo_earns_no_time (PlayFixture *f, gconstpointer data)
{
  CkDocument *document = ck_document_new_played (NULL);
  CkClock *clock = ck_play_get_clock (f->play);

  ck_document_set_time_control (document, (CkTimeControl){ HOUR_SEC, 100 });
  ck_play_set_away (f->play, TRUE);
  ck_play_resume (f->play, document);
  play_pick (f->play, "11-15 23-19 8-11");
  ck_play_set_paused (f->play, TRUE);
  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_DARK), ==, HOUR_SEC + 100);

  ck_play_undo (f->play);
  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_DARK), ==, HOUR_SEC);
  g_assert_true (ck_play_is_paused (f->play));
  ck_play_redo (f->play);
  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_DARK), ==, HOUR_SEC + 100);

  document->left_msec[CK_SIDE_LIGHT] = 50000;
  while (ck_play_can_undo (f->play))
    ck_play_undo (f->play);

  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_DARK), ==, HOUR_SEC);
  g_assert_cmpint (ck_clock_get_seconds (clock, CK_SIDE_LIGHT), ==, 10);
  g_assert_true (ck_play_can_move (f->play));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  play_test_add ("/clock/fall", test_fall);
  play_test_add ("/clock/what-stops-it", test_what_stops_it);
  play_test_add ("/clock/pause-stops-the-computer", test_pause_stops_the_computer);
  play_test_add ("/clock/short-of-time", test_short_of_time);
  play_test_add ("/clock/computer-never-falls", test_computer_never_falls);
  play_test_add ("/clock/undo-earns-no-time", test_undo_earns_no_time);
  g_test_add_func ("/clock/computers-time-lasts", test_computers_time_lasts);
  fixture_add_test ("/clock/increment-and-restart", test_increment_and_restart, NULL);

  return g_test_run ();
}
