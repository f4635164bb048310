/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>

#include "library-fixture.h"

#define A GAME ("a", WON)
#define B GAME ("b", WON)

typedef struct
{
  const char *name;
  const char *text;
  const char *ids; /* of the games that are saved from it */
} Damage;

static const Damage histories[] = {
  { "empty", "", "" },
  { "not-json", "\x89PNG\r\n", "" },
  { "cut-short", "{\"version\": 1, \"games\": [" A "," B ", {\"id\": \"c\", \"sta", "a b" },
  { "no-beginning", "\"15x22\"]}," A "," B "]}", "a b" },
  { "stray-quote", HISTORY (A ", {\"id\": \"c\"\"}, " B), "a b" },
  { "trailing-text", HISTORY (A) "}", "a" },
  { "bare-list", "[" A "," B "]", "a b" },
  { "no-version", "{\"games\": [" A "]}", "a" },
  { "no-games", "{\"version\": 1}", "" },
  { "not-a-list", "{\"version\": 1, \"games\": {\"a\": " A "}}", "a" },
  { "two-lists", "{\"version\": 1, \"games\": [" A "], \"games\": [" B "]}", "a b" },
  { "not-games", HISTORY ("1, null, " A ", [" B "], {}"), "a b" },
  { "illegal-move", HISTORY (A "," GAME ("c", ", \"start\": \"W:W21:B1\"") "," B), "a b" },
  { "same-id-twice", HISTORY (A "," A), "a" },
  { "half-a-surrogate", HISTORY (GAME ("\\ud800\\u0041", WON) "," B), "b" },
};

static void
assert_set_aside (Fixture *fixture, const char *prefix, const char *text)
{
  g_autofree char *name = fixture_list (fixture, prefix);
  g_autofree char *kept = fixture_read (fixture, name);

  g_assert_cmpstr (kept, ==, text);
}

static void
test_history (Fixture *fixture, gconstpointer data)
{
  const Damage *damage = data;

  fixture_write (fixture, "history.json", damage->text);
  fixture_open (fixture);
  assert_one_problem (fixture, "damaged");
  assert_ids (ck_library_get_games (fixture->library), damage->ids);

  fixture_reopen (fixture);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
  assert_ids (ck_library_get_games (fixture->library), damage->ids);
  assert_set_aside (fixture, "history.damaged-", damage->text);
}

static const Damage currents[] = {
  { "empty", "", NULL },
  { "cut-short", "{\"version\": 1, \"game\": {\"id\": \"a\", \"moves\": [", NULL },
  { "illegal-move", CURRENT (GAME ("a", ", \"start\": \"W:W21:B1\"")), NULL },
  { "last-brace", "{\"version\": 1, \"game\": " GAME ("a", ""), "a" },
};

static void
test_current (Fixture *fixture, gconstpointer data)
{
  const Damage *damage = data;

  fixture_write (fixture, "current.json", damage->text);
  fixture_open (fixture);
  assert_one_problem (fixture, "damaged");

  fixture_reopen (fixture);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
  g_assert_cmpstr (fixture->resumed != NULL ? fixture->resumed->id : NULL, ==, damage->ids);
  assert_set_aside (fixture, "current.damaged-", damage->text);
}

static void
test_twice (Fixture *fixture, gconstpointer data)
{
  g_autofree char *list = NULL;
  g_auto (GStrv) names = NULL;

  for (int i = 0; i < 3; i++)
    {
      fixture_write (fixture, "history.json", "{");
      fixture_open (fixture);
      fixture_close (fixture);
    }

  list = fixture_list (fixture, "history.damaged-");
  names = g_strsplit (list, " ", -1);
  g_assert_cmpuint (g_strv_length (names), ==, 3);
}

static void
test_unreadable (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "history.json");
  g_autofree char *aside = NULL;
  g_autofree char *inner = NULL;

  g_assert_no_errno (g_mkdir (path, 0700));
  fixture_write (fixture, "history.json/note", "mine");
  fixture_open (fixture);
  assert_one_problem (fixture, "damaged");

  fixture_play (fixture, "a", "11-15", CK_RESULT_DARK);
  fixture_reopen (fixture);
  assert_ids (ck_library_get_games (fixture->library), "a");

  aside = fixture_list (fixture, "history.damaged-");
  inner = g_build_filename (aside, "note", NULL);
  g_assert_true (fixture_file_has (fixture, inner, "mine"));
}

/* A file in the folder's place stops even root, as a read-only folder would not. */
static void
test_unusable_folder (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_assert_true (g_file_set_contents (fixture->folder, "", 0, NULL));
  fixture_open (fixture);
  fixture_play (fixture, "a", "11-15", CK_RESULT_DARK);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  ck_library_flush (fixture->library);
  assert_failure (fixture, "Could not save: Not a directory");

  /* What is unsaved is written on quitting. */
  g_assert_no_errno (g_unlink (fixture->folder));
  fixture_reopen (fixture);
  assert_ids (ck_library_get_games (fixture->library), "a b");
}

static void
test_on_a_full_disk (Fixture *fixture, gconstpointer data)
{
  const char *damaged = HISTORY (A) "}";

  fixture_write (fixture, "history.json", damaged);
  limit_file_size (10);

  for (int i = 0; i < 3; i++)
    {
      fixture_open (fixture);
      assert_one_problem (fixture, "damaged");
      assert_ids (GAMES (fixture), "a");
      fixture_close (fixture);
    }

  fixture_open (fixture);
  fixture_settle (fixture);
  limit_file_size (0);
  fixture_reopen (fixture);

  g_assert_cmpuint (fixture->problems->len, ==, 0);
  assert_ids (GAMES (fixture), "a");
  assert_set_aside (fixture, "history.damaged-", damaged);
}

static void
test_while_running (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY (A "," B));
  fixture_open (fixture);
  fixture_write (fixture, "history.json", "[" A ", {\"id");
  fixture_play (fixture, "c", "11-15", CK_RESULT_DARK);
  fixture_settle (fixture);
  assert_one_problem (fixture, "damaged");

  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "a b c");
  assert_set_aside (fixture, "history.damaged-", "[" A ", {\"id");
}

static void
test_link_to_a_missing_drive (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "history.json");
  g_autofree char *drive = fixture_path (fixture, "drive");
  g_autofree char *unmounted = fixture_path (fixture, "unmounted");
  g_autofree char *names = NULL;

  g_assert_no_errno (g_mkdir (unmounted, 0700));
  fixture_write (fixture, "unmounted/games", HISTORY (A));
  g_assert_no_errno (symlink ("drive/games", path));

  fixture_open (fixture);
  assert_failure (fixture, "“history.json”. A link leads to a missing");
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_play (fixture, "c", "11-15", CK_RESULT_NONE);
  fixture_reopen (fixture);
  assert_ids (GAMES (fixture), "b");

  g_assert_no_errno (g_rename (unmounted, drive));
  ck_test_wait_until (fixture_file_has (fixture, "drive/games", "\"b\""));
  fixture_settle (fixture);
  assert_ids (GAMES (fixture), "a b");
  g_assert_null (ck_library_get_failure (fixture->library));
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));

  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "current.json drive history.json");
}

static void
test_folder_on_a_missing_drive (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_assert_no_errno (symlink ("/nonexistent/checkers", fixture->folder));
  fixture_open (fixture);

  assert_failure (fixture, "A link leads to a missing");
}

static void
test_link (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "history.json");

  fixture_write (fixture, "elsewhere", A);
  g_assert_no_errno (symlink ("elsewhere", path));
  fixture_open (fixture);
  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_close (fixture);

  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (fixture_file_has (fixture, "elsewhere", "\"b\""));
  assert_set_aside (fixture, "history.damaged-", A);
}

static void
test_newer (Fixture *fixture, gconstpointer data)
{
  const char *newer = "{\"games\": [" A "], \"version\": 3}";
  g_autofree char *names = NULL;

  fixture_write (fixture, "history.json", newer);
  fixture_write (fixture, "current.json", "{\"version\": 10, \"cut");
  fixture_open (fixture);
  g_assert_cmpuint (fixture->problems->len, ==, 2);
  g_assert_nonnull (strstr (g_ptr_array_index (fixture->problems, 0), "newer"));
  g_assert_nonnull (strstr (g_ptr_array_index (fixture->problems, 1), "newer"));

  fixture_play (fixture, "b", "11-15", CK_RESULT_DARK);
  fixture_reopen (fixture);
  assert_ids (ck_library_get_games (fixture->library), "b");
  g_assert_cmpstr (fixture->resumed->id, ==, "b");

  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "current.json current.v2.json history.json history.v2.json");
  assert_set_aside (fixture, "history.json", newer);
  assert_set_aside (fixture, "current.json", "{\"version\": 10, \"cut");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (histories); i++)
    {
      g_autofree char *path = g_strconcat ("/damage/history/", histories[i].name, NULL);

      fixture_add_test (path, test_history, &histories[i]);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (currents); i++)
    {
      g_autofree char *path = g_strconcat ("/damage/current/", currents[i].name, NULL);

      fixture_add_test (path, test_current, &currents[i]);
    }

  fixture_add_test ("/damage/twice", test_twice, NULL);
  fixture_add_test ("/damage/unreadable", test_unreadable, NULL);
  fixture_add_test ("/damage/unusable-folder", test_unusable_folder, NULL);
  fixture_add_test ("/damage/on-a-full-disk", test_on_a_full_disk, NULL);
  fixture_add_test ("/damage/while-running", test_while_running, NULL);
  fixture_add_test ("/damage/link/sound", test_link, NULL);
  fixture_add_test ("/damage/link/to-a-missing-drive", test_link_to_a_missing_drive, NULL);
  fixture_add_test ("/damage/link/of-the-folder", test_folder_on_a_missing_drive, NULL);
  fixture_add_test ("/damage/newer", test_newer, NULL);

  return g_test_run ();
}
