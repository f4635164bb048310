/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "library-fixture.h"
#include "model/mistakes/ck-review-queue.h"
#include "model/study/ck-study.h"

#define START(app, ...) ck_review_queue_start ((app)->queue, (const char *[]){ __VA_ARGS__, NULL })

/* Dark misses a shot in "a" and "b". "long" takes more than one job. */
typedef struct
{
  Fixture *fixture;
  CkThinker *thinker;
  CkProgress *progress;
  CkDesk *desk;
  CkReviewQueue *queue;
} App;

static void
add_game (App *app, const char *id, const char *fen, const char *moves)
{
  g_autoptr (CkDocument) game = make_record (id, fen, moves, CK_RESULT_DRAW);

  ck_library_add (app->fixture->library, game);
}

static void
set_up (App *app, Fixture *fixture)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (CkBookcase) bookcase = ck_bookcase_new (settings);

  fixture_open (fixture);
  *app = (App){ fixture, ck_thinker_new (1), ck_progress_new (fixture->folder),
                ck_desk_new (fixture->folder, fixture->library, bookcase) };
  app->queue = ck_review_queue_new (app->desk, app->thinker, app->progress);
  ck_progress_load (app->progress);
  ck_test_wait_until (ck_progress_is_loaded (app->progress) && ck_desk_is_settled (app->desk));

  add_game (app, "a", "W:W24,26,28,32:B1,8,11,15", "26-22 1-5");
  add_game (app, "b", "W:W24,26,28,32:B1,8,11,15", "26-22 1-5");
  add_game (app, "long", NULL, "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24");
}

static void
tear_down (App *app)
{
  g_assert_finalize_object (app->queue);
  ck_progress_flush (app->progress);
  g_object_unref (app->desk);
  g_object_unref (app->progress);
  g_object_unref (app->thinker);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (App, tear_down)

static void
wait_for_end (App *app)
{
  ck_test_wait_until (!ck_review_queue_is_running (app->queue));
}

static guint
count_in_notes (App *app, const char *id, const char *part)
{
  g_autofree char *notes = ck_library_dup_notes (app->fixture->library, id);
  g_auto (GStrv) pieces = g_strsplit (notes != NULL ? notes : " ", part, -1);

  return g_strv_length (pieces) - 1;
}

static CkStudy *
open_board (App *app, const char *id)
{
  g_autoptr (CkSheet) sheet =
      ck_desk_open_item (app->desk, ck_library_find (app->fixture->library, id));
  CkStudy *study = ck_study_new (sheet, app->thinker, app->progress);

  ck_study_set_in_view (study, TRUE);

  return study;
}

static void
write_comment (CkStudy *board)
{
  CkSheet *sheet = ck_study_get_sheet (board);

  ck_node_set_comment (ck_sheet_get_document (sheet)->last, "Mine");
  ck_sheet_touch (sheet);
}

static void
test_keeps_what_the_board_would (Fixture *fixture, gconstpointer data)
{
  g_auto (App) app = { 0 };
  g_autoptr (CkStudy) board = NULL;
  g_autoptr (GPtrArray) shots = NULL;
  g_autofree char *of_queue = NULL;
  g_autofree char *of_board = NULL;

  set_up (&app, fixture);
  board = open_board (&app, "a");
  write_comment (board);
  g_clear_object (&board);

  START (&app, "gone", "a");
  g_assert_cmpuint (ck_review_queue_get_number (app.queue), ==, 2);
  g_assert_cmpfloat (ck_review_queue_get_fraction (app.queue), ==, 0.5);
  wait_for_end (&app);
  shots = ck_progress_list_missed_shots (app.progress);
  g_assert_cmpuint (shots->len, ==, 1);

  board = open_board (&app, "b");
  write_comment (board);
  ck_review_start (ck_study_get_review (board));
  ck_test_wait_until (ck_review_is_finished (ck_study_get_review (board)));
  ck_study_set_in_view (board, FALSE);

  of_queue = ck_library_dup_notes (fixture->library, "a");
  of_board = ck_library_dup_notes (fixture->library, "b");
  g_assert_cmpstr (of_queue, ==, of_board);
}

static void
test_stops_and_goes_on (Fixture *fixture, gconstpointer data)
{
  g_auto (App) app = { 0 };

  set_up (&app, fixture);
  START (&app, "long", "a");
  ck_test_wait_until (ck_review_queue_get_fraction (app.queue) > 0);
  ck_review_queue_stop (app.queue);
  g_assert_false (ck_review_queue_is_running (app.queue));
  g_assert_cmpuint (count_in_notes (&app, "long", "%review"), >, 0);
  g_assert_cmpuint (count_in_notes (&app, "long", "%review"), <, 10);
  g_assert_cmpuint (count_in_notes (&app, "a", "%review"), ==, 0);

  START (&app, "long", "a");
  g_assert_cmpfloat (ck_review_queue_get_fraction (app.queue), >, 0);
  wait_for_end (&app);
  g_assert_cmpuint (count_in_notes (&app, "long", "%review"), ==, 10);
  g_assert_cmpuint (count_in_notes (&app, "a", "%review"), ==, 2);

  START (&app, "long", "a");
  g_assert_false (ck_review_queue_is_running (app.queue));
}

static void
test_leaves_games_to_boards (Fixture *fixture, gconstpointer data)
{
  g_auto (App) app = { 0 };
  g_autoptr (CkStudy) earlier = NULL;
  g_autoptr (CkStudy) later = NULL;

  set_up (&app, fixture);
  earlier = open_board (&app, "a");
  write_comment (earlier);
  START (&app, "long", "a", "b");
  ck_test_wait_until (ck_review_queue_get_fraction (app.queue) > 0);

  later = open_board (&app, "long");
  g_assert_cmpuint (ck_review_queue_get_number (app.queue), ==, 3);
  ck_study_remove_review (later);
  write_comment (later);
  wait_for_end (&app);
  ck_desk_flush (app.desk);

  g_assert_cmpuint (count_in_notes (&app, "long", "%review"), ==, 0);
  g_assert_cmpuint (count_in_notes (&app, "long", "Mine"), ==, 1);
  g_assert_cmpuint (count_in_notes (&app, "a", "%review"), ==, 0);
  g_assert_cmpuint (count_in_notes (&app, "a", "Mine"), ==, 1);
  g_assert_cmpuint (count_in_notes (&app, "b", "%review"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/queue/keeps-what-the-board-would", test_keeps_what_the_board_would, NULL);
  fixture_add_test ("/queue/stops-and-goes-on", test_stops_and_goes_on, NULL);
  fixture_add_test ("/queue/leaves-games-to-boards", test_leaves_games_to_boards, NULL);

  return g_test_run ();
}
