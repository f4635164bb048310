/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "library-fixture.h"

static CkResult
get_result (Fixture *fixture, guint index)
{
  return fixture_get_past (fixture, index)->outcome.result;
}

static void
test_first_start (Fixture *fixture, gconstpointer data)
{
  g_autofree char *names = NULL;

  fixture_open (fixture);
  g_assert_null (fixture->resumed);
  assert_ids (GAMES (fixture), "");
  fixture_close (fixture);

  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "");
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

static void
test_latest_move_wins (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_NONE);
  fixture_play (fixture, "a", "11-15 22-18 15x22", CK_RESULT_NONE);

  /* With no flush, as when the app is killed. */
  ck_test_wait_until (fixture_file_has (fixture, "current.json", "15x22"));

  fixture_play (fixture, "a", "11-15 22-18 15x22 25x18", CK_RESULT_NONE);
  fixture_reopen (fixture);
  g_assert_cmpstr (fixture->resumed->id, ==, "a");
  g_assert_cmpuint (ck_game_get_length (fixture->resumed->game), ==, 4);
}

static void
test_resignation_is_withdrawn (Fixture *fixture, gconstpointer data)
{
  g_autofree char *names = NULL;

  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_LIGHT);
  fixture_settle (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  assert_ids (GAMES (fixture), "");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "");
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_DARK);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a");
  g_assert_cmpint (get_result (fixture, 0), ==, CK_RESULT_DARK);
  g_assert_cmpint (fixture->resumed->outcome.result, ==, CK_RESULT_DARK);
  g_assert_false (fixture_file_has (fixture, "current.json", "unsaved"));

  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "current.json history.json");
}

static void
test_result_stands_until_the_next (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_DRAW);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_NONE);
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  fixture_reopen (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_ABANDONED);
  g_assert_cmpint (get_result (fixture, 0), ==, CK_RESULT_DRAW);

  fixture_play (fixture, "a", "11-15 22-17", CK_RESULT_DARK);
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a");
  g_assert_cmpint (get_result (fixture, 0), ==, CK_RESULT_DARK);
}

static void
test_later_ending_mends_the_history (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON) "," GAME ("b", WON)));
  fixture_write (fixture, "current.json",
                 CURRENT (GAME ("a", ", \"finished\": \"2026-03-01T18:30:00Z\", "
                                     "\"result\": \"draw\", \"reason\": \"agreement\"")));
  fixture_open (fixture);

  assert_ids (GAMES (fixture), "b a");
  g_assert_cmpint (get_result (fixture, 1), ==, CK_RESULT_DRAW);
}

static void
test_crash_before_history (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON)));
  fixture_write (fixture, "current.json", CURRENT (GAME ("b", WON)));
  fixture_open (fixture);
  assert_ids (GAMES (fixture), "a b");
  g_assert_cmpstr (fixture->resumed->id, ==, "b");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b");
}

static void
test_crash_before_current (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON)));
  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
  fixture_open (fixture);
  g_assert_cmpint (fixture->resumed->outcome.result, ==, CK_RESULT_NONE);
  assert_ids (GAMES (fixture), "");

  fixture_play (fixture, "a", "11-15", CK_RESULT_LIGHT);
  assert_ids (GAMES (fixture), "a");
  g_assert_cmpint (get_result (fixture, 0), ==, CK_RESULT_LIGHT);
}

static void
test_abandoned_is_not_resumed (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (GAME ("a", ", \"result\": \"abandoned\"")));
  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
  fixture_open (fixture);

  g_assert_null (fixture->resumed);
  assert_ids (GAMES (fixture), "a");
}

static void
test_add_before_loading (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON)));
  fixture_write (fixture, "current.json", CURRENT (GAME ("left", "")));
  fixture_start (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_LIGHT);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DRAW);

  ck_library_flush (fixture->library);
  g_assert_true (fixture_file_has (fixture, "history.json", "\"b\""));

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b left");
  g_assert_cmpint (get_result (fixture, 0), ==, CK_RESULT_LIGHT);
  g_assert_cmpint (get_result (fixture, 2), ==, CK_RESULT_ABANDONED);
}

static void
test_deleted_stays_deleted (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) items = NULL;

  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_DARK);
  items = fixture_pick (fixture, 0);
  ck_library_remove (fixture->library, items);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_LIGHT);
  assert_ids (GAMES (fixture), "");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "");
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);

  fixture_reopen (fixture);
  fixture_play (fixture, "a", "11-15 22-17", CK_RESULT_DRAW);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DRAW);

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "b");
  g_assert_false (fixture_file_has (fixture, "current.json", "deleted"));
}

static void
test_restore (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) one = NULL;
  g_autoptr (GPtrArray) rest = NULL;

  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON) "," GAME ("b", WON)));
  fixture_open (fixture);
  fixture_play (fixture, "c", "11-15", CK_RESULT_DARK);

  one = fixture_pick (fixture, 1);
  ck_library_remove (fixture->library, one);
  assert_ids (GAMES (fixture), "a c");

  rest = g_ptr_array_ref (GAMES (fixture));
  ck_library_remove (fixture->library, rest);
  ck_library_restore (fixture->library, one);
  assert_ids (GAMES (fixture), "b");

  ck_library_restore (fixture->library, rest);
  ck_library_restore (fixture->library, rest);
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b c");
  g_assert_false (fixture_file_has (fixture, "current.json", "deleted"));
}

static void
test_unknown_members (Fixture *fixture, gconstpointer data)
{
#define CLOCK "\"clock\": {\"left\": [1e999, 18446744073709551616, \"\\u00e9\"]}"
  fixture_write (fixture, "history.json",
                 "{\"games\": [" GAME ("a", WON ", " CLOCK) "], \"owner\": [1], \"version\": 1}");
  fixture_write (fixture, "current.json",
                 "{\"theme\": null, \"version\": 1, \"game\": " GAME ("b", ", " CLOCK) "}");
  fixture_open (fixture);

  ck_document_set_outcome (fixture->resumed, (CkOutcome){ CK_RESULT_LIGHT, CK_REASON_RESIGNATION });
  ck_library_save_current (fixture->library, fixture->resumed);
  ck_library_add (fixture->library, fixture->resumed);
  fixture_reopen (fixture);

  g_assert_cmpuint (fixture->problems->len, ==, 0);
  g_assert_true (fixture_file_has (fixture, "current.json", CLOCK));
  g_assert_true (fixture_file_has (fixture, "current.json", "\"theme\": null"));
  g_assert_true (fixture_file_has (fixture, "history.json", "\"owner\": [1]"));

  assert_ids (GAMES (fixture), "a b");
  for (guint i = 0; i < 2; i++)
    g_assert_cmpstr (fixture_get_past (fixture, i)->unknown_members, ==, "," CLOCK);
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) at_risk = NULL;
  g_autoptr (GPtrArray) left = NULL;
  g_autofree char *names = NULL;

  fixture_write (fixture, "history.json", HISTORY (GAME ("a", WON)));
  fixture_open (fixture);

  limit_file_size (10);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_play (fixture, "c", "11-15", CK_RESULT_NONE);
  fixture_settle (fixture);
  limit_file_size (0);

  assert_failure (fixture, "Could not save: File too large");
  g_assert_true (fixture_file_has (fixture, "history.json", HISTORY (GAME ("a", WON))));
  at_risk = ck_library_list_unsaved (fixture->library);
  assert_ids (at_risk, "b c");

  /* With nothing further done. */
  ck_test_wait_until (ck_library_get_failure (fixture->library) == NULL);
  left = ck_library_list_unsaved (fixture->library);
  assert_ids (left, "");
  g_assert_true (fixture_file_has (fixture, "history.json", "\"b\""));
  g_assert_true (fixture_file_has (fixture, "current.json", "\"c\""));

  names = fixture_list (fixture, ".");
  g_assert_cmpstr (names, ==, "");
}

static void
test_room_for_current_alone (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) deleted = NULL;
  g_autoptr (GPtrArray) at_risk = NULL;
  g_autofree char *current = NULL;
  g_autofree char *padding = g_strnfill (2000, 'x');
  g_autofree char *history =
      g_strdup_printf (HISTORY (GAME ("a", ", \"note\": \"%s\"" WON)), padding);

  fixture_write (fixture, "history.json", history);
  fixture_open (fixture);

  limit_file_size (1500);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_play (fixture, "c", "11-15", CK_RESULT_ABANDONED);
  fixture_play (fixture, "d", "11-15", CK_RESULT_NONE);
  deleted = fixture_pick (fixture, 2);
  ck_library_remove (fixture->library, deleted);
  ck_library_restore (fixture->library, deleted);
  ck_library_flush (fixture->library);
  current = fixture_read (fixture, "current.json");
  limit_file_size (0);
  assert_failure (fixture, "Could not save");
  at_risk = ck_library_list_unsaved (fixture->library);
  assert_ids (at_risk, "");

  /* The files as they would be had the app quit then. */
  fixture_close (fixture);
  fixture_write (fixture, "history.json", history);
  fixture_write (fixture, "current.json", current);

  fixture_open (fixture);
  assert_ids (GAMES (fixture), "a b c");
  g_assert_cmpstr (fixture->resumed->id, ==, "d");

  fixture_close (fixture);
  g_assert_false (fixture_file_has (fixture, "current.json", "unsaved"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/library/first-start", test_first_start, NULL);
  fixture_add_test ("/library/latest-move-wins", test_latest_move_wins, NULL);
  fixture_add_test ("/library/ending/withdrawn", test_resignation_is_withdrawn, NULL);
  fixture_add_test ("/library/ending/stands", test_result_stands_until_the_next, NULL);
  fixture_add_test ("/library/ending/later", test_later_ending_mends_the_history, NULL);
  fixture_add_test ("/library/crash/before-history", test_crash_before_history, NULL);
  fixture_add_test ("/library/crash/before-current", test_crash_before_current, NULL);
  fixture_add_test ("/library/crash/abandoned", test_abandoned_is_not_resumed, NULL);
  fixture_add_test ("/library/add-before-loading", test_add_before_loading, NULL);
  fixture_add_test ("/library/deleted-stays-deleted", test_deleted_stays_deleted, NULL);
  fixture_add_test ("/library/restore", test_restore, NULL);
  fixture_add_test ("/library/unknown-members", test_unknown_members, NULL);
  fixture_add_test ("/library/full-disk", test_full_disk, NULL);
  fixture_add_test ("/library/room-for-current-alone", test_room_for_current_alone, NULL);

  return g_test_run ();
}
