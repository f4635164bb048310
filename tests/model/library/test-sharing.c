/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A data folder that something else writes too: a second login, or a program that syncs it. */

#include <glib/gstdio.h>

#include "library-fixture.h"

#define A GAME ("a", WON)
#define B GAME ("b", WON)
#define OPENING "11-15 22-18 15x22"

static void
open_second (Fixture *second, Fixture *first)
{
  *second = (Fixture){ .folder = first->folder, .problems = first->problems };
  fixture_open (second);
}

static void
play (Fixture *fixture, const char *id, const char *moves, CkResult result)
{
  fixture_play (fixture, id, moves, result);
  fixture_settle (fixture);
}

static void
delete_game (Fixture *fixture, guint index)
{
  g_autoptr (GPtrArray) items = fixture_pick (fixture, index);

  ck_library_remove (fixture->library, items);
  fixture_settle (fixture);
}

static void
assert_game (const CkDocument *record, const char *moves, CkResult result)
{
  g_autoptr (CkDocument) expected = make_record ("", NULL, moves, result);

  g_assert_true (ck_document_has_moves_of (record, expected));
  g_assert_true (ck_document_has_moves_of (expected, record));
  g_assert_cmpint (record->outcome.result, ==, result);
}

static void
test_history_grows (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (A));
  fixture_open (fixture);
  fixture_write (fixture, "history.json",
                 "{\"version\": 1, \"owner\": 7, \"games\": [" A "," B "," GAME ("c", WON) "]}");
  play (fixture, "d", "11-15", CK_RESULT_DARK);
  assert_ids (GAMES (fixture), "a b c d");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b c d");
  g_assert_true (fixture_file_has (fixture, "history.json", "\"owner\": 7"));
}

static void
test_history_appears (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  fixture_write (fixture, "history.json", HISTORY (A));
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b");
}

static void
test_history_vanishes (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "history.json");

  fixture_write (fixture, "history.json", HISTORY (A));
  fixture_open (fixture);
  g_assert_no_errno (g_unlink (path));
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b");
}

static void
test_history_becomes_newer (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (A));
  fixture_open (fixture);
  fixture_write (fixture, "history.json", "{\"version\": 3}");
  play (fixture, "b", "11-15", CK_RESULT_DARK);
  assert_one_problem (fixture, "newer");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b");
  g_assert_true (fixture_file_has (fixture, "history.json", "{\"version\": 3}"));
}

static void
test_removed_by_hand (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (A "," B));
  fixture_open (fixture);
  fixture_write (fixture, "history.json", HISTORY (B));
  fixture_play (fixture, "c", "11-15", CK_RESULT_DARK);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "b c");
}

static void
test_older_copy (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (A "," B));
  fixture_open (fixture);
  delete_game (fixture, 0);
  fixture_reopen (fixture);
  play (fixture, "c", "11-15", CK_RESULT_DARK);

  for (int i = 0; i < 2; i++)
    {
      fixture_write (fixture, "history.json", HISTORY (A "," B "," GAME ("d", WON)));
      play (fixture, "e", "11-15", CK_RESULT_NONE);
    }

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "b d c");
}

static void
test_older_copy_after_undo (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) items = NULL;
  g_autofree char *without = NULL;

  fixture_write (fixture, "history.json", HISTORY (GAME ("a \\\"1\\\"", WON) "," B));
  fixture_open (fixture);
  items = fixture_pick (fixture, 0);
  delete_game (fixture, 0);
  without = fixture_read (fixture, "history.json");
  ck_library_restore (fixture->library, items);
  fixture_settle (fixture);

  fixture_write (fixture, "history.json", without);
  fixture_reopen (fixture);
  g_assert_cmpuint (GAMES (fixture)->len, ==, 2);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

static void
test_deleted_by_the_other (Fixture *fixture, gconstpointer data)
{
  Fixture second;

  fixture_write (fixture, "history.json", HISTORY (A));
  fixture_open (fixture);
  play (fixture, "b", "11-15", CK_RESULT_DARK);

  open_second (&second, fixture);
  delete_game (&second, 1);
  delete_game (&second, 0);
  fixture_close (&second);

  play (fixture, "c", "11-15", CK_RESULT_DARK);
  assert_ids (GAMES (fixture), "c");
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "c");
}

static void
test_finishing_together (Fixture *fixture, gconstpointer data)
{
  const guint n_rounds = 25;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Fixture second;
  Fixture *both[] = { fixture, &second };

  fixture_open (fixture);
  open_second (&second, fixture);

  for (guint game = 0; game < 2 * n_rounds; game++)
    {
      g_autofree char *id = g_strdup_printf ("%u", game);

      fixture_play (both[game % 2], id, "11-15", CK_RESULT_NONE);
      if (g_rand_boolean (rand))
        fixture_settle (both[g_rand_boolean (rand)]);
      fixture_play (both[game % 2], id, "11-15 22-18", CK_RESULT_DARK);
    }

  fixture_close (&second);
  fixture_reopen (fixture);
  g_assert_cmpuint (GAMES (fixture)->len, ==, (guint64) 2 * n_rounds);
  g_assert_cmpuint (fixture->problems->len, ==, 0);

  for (guint i = 0; i < GAMES (fixture)->len; i++)
    assert_game (fixture_get_past (fixture, i), "11-15 22-18", CK_RESULT_DARK);
}

static void
test_two_games_in_progress (Fixture *fixture, gconstpointer data)
{
  Fixture second;

  fixture_open (fixture);
  open_second (&second, fixture);
  play (fixture, "a", "11-15", CK_RESULT_NONE);
  play (&second, "b", "9-13", CK_RESULT_NONE);
  assert_ids (GAMES (&second), "a");

  play (fixture, "a", "11-15 22-18", CK_RESULT_NONE);
  play (&second, "b", "9-13 22-18", CK_RESULT_NONE);
  play (fixture, "a", OPENING, CK_RESULT_NONE);
  fixture_close (&second);
  play (fixture, "a", OPENING " 25x18", CK_RESULT_NONE);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "b");
  assert_game (fixture_get_past (fixture, 0), "9-13 22-18", CK_RESULT_ABANDONED);
  g_assert_cmpstr (fixture->resumed->id, ==, "a");
  assert_game (fixture->resumed, OPENING " 25x18", CK_RESULT_NONE);
}

static void
test_idle_one_changes_nothing (Fixture *fixture, gconstpointer data)
{
  Fixture second;

  fixture_write (fixture, "history.json", HISTORY (B));
  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
  fixture_open (fixture);
  open_second (&second, fixture);
  play (&second, "a", OPENING " 25x18", CK_RESULT_DARK);
  play (&second, "c", "9-13", CK_RESULT_NONE);
  fixture_close (&second);

  delete_game (fixture, 0);
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a");
  assert_game (fixture_get_past (fixture, 0), OPENING " 25x18", CK_RESULT_DARK);
  g_assert_cmpstr (fixture->resumed->id, ==, "c");
}

static void
test_current_is_overwritten (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  play (fixture, "a", "9-13", CK_RESULT_NONE);
  fixture_write (fixture, "current.json", CURRENT (GAME ("b", "")));
  fixture_reopen (fixture);

  g_assert_cmpstr (fixture->resumed->id, ==, "b");
  assert_ids (GAMES (fixture), "a");
  assert_game (fixture_get_past (fixture, 0), "9-13", CK_RESULT_ABANDONED);
}

static void
test_current_is_touched (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
  fixture_open (fixture);
  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")) "\n");
  fixture_play (fixture, "a", "11-15", CK_RESULT_NONE);
  fixture_reopen (fixture);

  g_assert_cmpstr (fixture->resumed->id, ==, "a");
  assert_game (fixture->resumed, "11-15", CK_RESULT_NONE);
  assert_ids (GAMES (fixture), "");
}

static void
test_one_game_goes_two_ways (Fixture *fixture, gconstpointer data)
{
  gboolean has_second_left = GPOINTER_TO_INT (data);
  Fixture second;

  fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
  fixture_open (fixture);
  open_second (&second, fixture);
  play (&second, "a", OPENING " 25x18", CK_RESULT_LIGHT);
  if (has_second_left)
    play (&second, "b", "", CK_RESULT_NONE);
  fixture_close (&second);

  fixture_play (fixture, "a", OPENING " 26x17", CK_RESULT_NONE);
  fixture_play (fixture, "a", OPENING " 26x17 8-11", CK_RESULT_DARK);
  fixture_reopen (fixture);

  g_assert_cmpuint (GAMES (fixture)->len, ==, 2);
  g_assert_cmpstr (fixture_get_past (fixture, 0)->id, ==, "a");
  assert_game (fixture_get_past (fixture, 0), OPENING " 25x18", CK_RESULT_LIGHT);
  assert_game (fixture_get_past (fixture, 1), OPENING " 26x17 8-11", CK_RESULT_DARK);
  g_assert_cmpstr (fixture->resumed->id, ==, fixture_get_past (fixture, 1)->id);
}

static void
test_one_game_ends_two_ways_at_once (Fixture *fixture, gconstpointer data)
{
  static const char *const endings[] = { OPENING " 25x18", OPENING " 26x17" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 40; round++)
    {
      Fixture second;
      Fixture *both[] = { fixture, &second };

      fixture_write (fixture, "history.json", HISTORY (""));
      fixture_write (fixture, "current.json", CURRENT (GAME ("a", "")));
      fixture_open (fixture);
      open_second (&second, fixture);

      for (guint i = 0; i < 2; i++)
        {
          fixture_play (both[i], "a", endings[i], CK_RESULT_DARK);
          if (g_rand_boolean (rand))
            fixture_play (both[i], i == 0 ? "b" : "c", "", CK_RESULT_NONE);
          if (g_rand_boolean (rand))
            g_main_context_iteration (NULL, TRUE);
        }

      fixture_settle (fixture);
      fixture_close (&second);
      fixture_reopen (fixture);

      g_assert_cmpuint (GAMES (fixture)->len, ==, 2);
      g_assert_false (
          ck_document_has_moves_of (fixture_get_past (fixture, 0), fixture_get_past (fixture, 1)));
      fixture_close (fixture);
    }
}

static void
test_deleted_while_in_progress (Fixture *fixture, gconstpointer data)
{
  Fixture second;

  fixture_open (fixture);
  open_second (&second, fixture);
  play (fixture, "a", "11-15", CK_RESULT_NONE);
  play (&second, "b", "", CK_RESULT_NONE);
  delete_game (&second, 0);
  fixture_close (&second);

  fixture_play (fixture, "a", OPENING, CK_RESULT_DARK);
  fixture_reopen (fixture);
  g_assert_cmpuint (GAMES (fixture)->len, ==, 1);
  assert_game (fixture_get_past (fixture, 0), OPENING, CK_RESULT_DARK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/sharing/history/grows", test_history_grows, NULL);
  fixture_add_test ("/sharing/history/appears", test_history_appears, NULL);
  fixture_add_test ("/sharing/history/vanishes", test_history_vanishes, NULL);
  fixture_add_test ("/sharing/history/becomes-newer", test_history_becomes_newer, NULL);
  fixture_add_test ("/sharing/history/finishing-together", test_finishing_together, NULL);
  fixture_add_test ("/sharing/deleted/by-hand", test_removed_by_hand, NULL);
  fixture_add_test ("/sharing/deleted/by-the-other", test_deleted_by_the_other, NULL);
  fixture_add_test ("/sharing/deleted/older-copy", test_older_copy, NULL);
  fixture_add_test ("/sharing/deleted/older-copy-after-undo", test_older_copy_after_undo, NULL);
  fixture_add_test ("/sharing/deleted/while-in-progress", test_deleted_while_in_progress, NULL);
  fixture_add_test ("/sharing/current/two-games", test_two_games_in_progress, NULL);
  fixture_add_test ("/sharing/current/idle", test_idle_one_changes_nothing, NULL);
  fixture_add_test ("/sharing/current/overwritten", test_current_is_overwritten, NULL);
  fixture_add_test ("/sharing/current/touched", test_current_is_touched, NULL);
  fixture_add_test ("/sharing/current/two-ways", test_one_game_goes_two_ways, NULL);
  fixture_add_test ("/sharing/current/two-ways-and-left", test_one_game_goes_two_ways,
                    GINT_TO_POINTER (TRUE));
  fixture_add_test ("/sharing/current/two-ways-at-once", test_one_game_ends_two_ways_at_once, NULL);

  return g_test_run ();
}
