/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "library-fixture.h"

#define A GAME ("a", WON)
#define B GAME ("b", WON)
#define NOTES "[Event \"Ça \\\\ va\"]\n\n1. 11-15 {good\t\x1f} *\n"

static void
assert_notes (Fixture *fixture, const char *id, const char *expected)
{
  CkGameItem *item = ck_library_find (fixture->library, id);
  g_autofree char *of_item = item != NULL ? ck_game_item_dup_notes (item) : g_strdup (expected);
  g_autofree char *of_library = ck_library_dup_notes (fixture->library, id);

  g_assert_cmpstr (of_item, ==, expected);
  g_assert_cmpstr (of_library, ==, expected);
}

static void
annotate (Fixture *fixture, const char *id, const char *notes)
{
  ck_library_set_notes (fixture->library, id, notes);
  fixture_settle (fixture);
}

static void
open_two_games (Fixture *fixture)
{
  fixture_write (fixture, "history.json", HISTORY (A "," B));
  fixture_open (fixture);
}

static void
test_leave_the_game_alone (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  g_autoptr (GPtrArray) games = NULL;

  open_two_games (fixture);
  games = g_ptr_array_ref (GAMES (fixture));
  ck_game_item_append_pdn (games->pdata[0], before);

  ck_library_set_notes (fixture->library, "a", NOTES);
  assert_notes (fixture, "a", NOTES);
  g_assert_true (GAMES (fixture) == games);

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b");
  assert_notes (fixture, "a", NOTES);
  assert_notes (fixture, "b", NULL);
  g_assert_null (ck_library_find (fixture->library, "c"));
  g_assert_true (fixture_file_has (fixture, "history.json", WON ",\"notes\":\"[Event"));
  ck_game_item_append_pdn (ck_library_find (fixture->library, "a"), after);
  g_assert_cmpstr (after->str, ==, before->str);

  annotate (fixture, "a", NULL);
  fixture_reopen (fixture);
  assert_notes (fixture, "a", NULL);
  g_assert_false (fixture_file_has (fixture, "history.json", "notes"));
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

static void
test_written_by_hand (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json",
                 HISTORY_2 ("{ \"notes\": \"x\\u00e9\", \"id\": \"a\", \"mode\": \"two-players\", "
                            "\"started\": \"2026-03-01T18:04:00Z\", \"moves\": []" WON
                            "}," GAME ("b", WON ", \"notes\": [1]")));
  fixture_open (fixture);
  assert_notes (fixture, "a", "xé");
  assert_notes (fixture, "b", NULL);

  annotate (fixture, "a", "y");
  fixture_reopen (fixture);
  assert_notes (fixture, "a", "y");
  g_assert_true (fixture_file_has (fixture, "history.json", "\"notes\": [1]"));
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

static void
test_before_loading (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json",
                 HISTORY_2 (GAME ("a", WON ",\"notes\":\"old\",\"edits\":9")));
  fixture_start (fixture);
  ck_library_set_notes (fixture->library, "a", "new");
  ck_library_flush (fixture->library);

  g_assert_true (fixture_file_has (fixture, "history.json", "\"notes\":\"new\",\"edits\":10"));
}

static void
test_another_ending (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_DRAW);
  annotate (fixture, "a", NOTES);
  fixture_reopen (fixture);

  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  fixture_play (fixture, "a", "11-15 22-17", CK_RESULT_DARK);
  assert_notes (fixture, "a", NOTES);

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a");
  assert_notes (fixture, "a", NOTES);
}

static void
test_withdrawn (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_LIGHT);
  annotate (fixture, "a", NOTES);
  fixture_reopen (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "");
  assert_notes (fixture, "a", NOTES);
  fixture_play (fixture, "a", "11-15 22-18", CK_RESULT_DARK);

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a");
  assert_notes (fixture, "a", NOTES);
  g_assert_false (fixture_file_has (fixture, "history.json", "loose-notes"));
}

static void
test_game_in_play (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  annotate (fixture, "a", NOTES);
  fixture_reopen (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_ABANDONED);

  assert_ids (GAMES (fixture), "a");
  assert_notes (fixture, "a", NOTES);
}

static void
test_deleted_and_restored (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) items = NULL;

  open_two_games (fixture);
  annotate (fixture, "a", "private");
  fixture_reopen (fixture);
  items = fixture_pick (fixture, 0);
  ck_library_remove (fixture->library, items);
  fixture_settle (fixture);
  g_assert_false (fixture_file_has (fixture, "history.json", "private"));

  ck_library_restore (fixture->library, items);
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b");
  assert_notes (fixture, "a", "private");
}

static void
test_older_copy (Fixture *fixture, gconstpointer data)
{
  open_two_games (fixture);
  annotate (fixture, "a", "saved");
  fixture_write (fixture, "history.json", HISTORY (A "," B "," GAME ("c", WON)));
  annotate (fixture, "b", "unsaved");
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b c");
  assert_notes (fixture, "a", "saved");
  assert_notes (fixture, "b", "unsaved");
}

static void
test_second_program (Fixture *fixture, gconstpointer data)
{
  Fixture second = { .folder = fixture->folder, .problems = fixture->problems };

  open_two_games (fixture);
  fixture_play (fixture, "c", "11-15 22-18", CK_RESULT_DRAW);
  annotate (fixture, "a", "first");

  fixture_open (&second);
  annotate (&second, "a", "second");
  annotate (&second, "b", "second");
  annotate (&second, "b", "second again");
  annotate (&second, "c", "second");
  fixture_close (&second);

  annotate (fixture, "b", "last");
  /* Other notes do not make it another game. */
  fixture_play (fixture, "c", "11-15 22-17", CK_RESULT_DARK);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b c");
  assert_notes (fixture, "a", "second");
  assert_notes (fixture, "b", "last");
  assert_notes (fixture, "c", "second");
}

static void
test_damage (Fixture *fixture, gconstpointer data)
{
  open_two_games (fixture);
  annotate (fixture, "a", NOTES);
  fixture_reopen (fixture);
  fixture_write (fixture, "history.json", "{");
  annotate (fixture, "b", "b");
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b");
  assert_notes (fixture, "a", NOTES);
  assert_notes (fixture, "b", "b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/notes/leave-the-game-alone", test_leave_the_game_alone, NULL);
  fixture_add_test ("/notes/written-by-hand", test_written_by_hand, NULL);
  fixture_add_test ("/notes/before-loading", test_before_loading, NULL);
  fixture_add_test ("/notes/another-ending", test_another_ending, NULL);
  fixture_add_test ("/notes/withdrawn", test_withdrawn, NULL);
  fixture_add_test ("/notes/game-in-play", test_game_in_play, NULL);
  fixture_add_test ("/notes/deleted-and-restored", test_deleted_and_restored, NULL);
  fixture_add_test ("/notes/older-copy", test_older_copy, NULL);
  fixture_add_test ("/notes/second-program", test_second_program, NULL);
  fixture_add_test ("/notes/damage", test_damage, NULL);

  return g_test_run ();
}
