/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "library-fixture.h"
#include "model/learn/ck-progress.h"
#include "model/library/ck-statistics.h"

#define A GAME ("a", WON)
#define B GAME ("b", WON)
#define PERFECT GAME ("perfect", ", \"level\": \"perfect\", \"rating\": 1200")
#define FORFEITED GAME ("forfeited", WON ", \"reason\": \"forfeit\", \"notes\": \"x\"")
#define TURKISH GAME ("turkish", WON ", \"variant\": \"turkish\", \"moves\": [\"c3-c4\"]")

/* Returns its text. */
static char *
copy_released (Fixture *fixture, const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "format-1", name, NULL);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  fixture_write (fixture, name, text);

  return text;
}

static void
test_released_games (Fixture *fixture, gconstpointer data)
{
  g_autofree char *current = copy_released (fixture, "current.json");
  g_autofree char *history = copy_released (fixture, "history.json");
  g_auto (GStrv) lines = g_strsplit (history, "\n", -1);
  g_autoptr (CkStatistics) statistics = NULL;

  fixture_open (fixture);
  g_assert_cmpuint (GAMES (fixture)->len, ==, 5);
  g_assert_cmpuint (fixture_get_past (fixture, 2)->preset, ==, 3);
  g_assert_cmpuint (fixture->resumed->last->ply, ==, 5);
  g_assert_true (fixture->resumed->assisted && fixture->resumed->players[CK_SIDE_DARK].is_computer);

  statistics = ck_statistics_new (GAMES (fixture), NULL, CK_VARIANT_ENGLISH);
  g_assert_cmpuint (statistics->levels[CK_LEVEL_EASY].games[CK_SCORE_WON], ==, 1);
  g_assert_cmpuint (statistics->levels[CK_LEVEL_HARD].games[CK_SCORE_LOST], ==, 1);
  g_assert_cmpuint (statistics->n_two_players, ==, 1);
  g_assert_cmpuint (statistics->n_finished, ==, 4);

  /* Until something changes, version 1 can still use them. */
  fixture_reopen (fixture);
  g_assert_true (fixture_file_has (fixture, "current.json", current));
  g_assert_true (fixture_file_has (fixture, "history.json", history));

  ck_document_set_outcome (fixture->resumed, (CkOutcome){ CK_RESULT_DARK, CK_REASON_RESIGNATION });
  ck_library_save_current (fixture->library, fixture->resumed);
  ck_library_add (fixture->library, fixture->resumed);
  fixture_reopen (fixture);

  g_assert_cmpuint (GAMES (fixture)->len, ==, 6);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
  g_assert_true (fixture_file_has (fixture, "current.json", "{\"version\": 2, "));
  g_assert_true (fixture_file_has (fixture, "history.json", "{\"version\": 2, "));

  for (guint line = 1; line <= 5; line++)
    g_assert_true (fixture_file_has (fixture, "history.json", lines[line]));
}

static void
test_released_progress (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = copy_released (fixture, "progress.json");
  g_autoptr (CkProgress) progress = ck_progress_new (fixture->folder);

  ck_progress_load (progress);
  ck_test_wait_until (ck_progress_is_loaded (progress));
  g_assert_true (ck_progress_is_lesson_done (progress, "moving"));
  g_assert_cmpint (ck_progress_get_puzzle_state (progress, "W:WK4,K7,21,29,31:B9,13,K18,22,K25"),
                   ==, CK_PUZZLE_SOLVED);
  g_assert_cmpint (ck_progress_get_puzzle_state (progress, "B:WK1,9,25,30:B4,16,17,K23"), ==,
                   CK_PUZZLE_FAILED);

  /* Both versions share this one. */
  ck_progress_finish_lesson (progress, "kings");
  ck_progress_flush (progress);
  g_assert_true (fixture_file_has (fixture, "progress.json", "kings"));
  g_assert_true (fixture_file_has (fixture, "progress.json", "{\"version\": 1, "));
}

static void
test_released_settings (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = copy_released (fixture, "settings.keyfile");
  g_autofree char *path = fixture_path (fixture, "settings.keyfile");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (APP_ID, backend);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL));
  groups = g_key_file_get_groups (file, NULL);
  keys = g_key_file_get_keys (file, groups[0], NULL, NULL);
  g_assert_cmpuint (g_strv_length (keys), ==, 8);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, *key);
      g_autofree char *stored = g_key_file_get_value (file, groups[0], *key, NULL);
      g_autofree char *read = value != NULL ? g_variant_print (value, FALSE) : NULL;

      g_assert_cmpstr (read, ==, stored);
    }
}

static void
test_names (Fixture *fixture, gconstpointer data)
{
#define ODD_NAMES "\"names\": {\"dark\": \"Ann\", \"judge\": \"Bo\"}"
  g_autoptr (CkDocument) named = make_record ("b", NULL, "11-15", CK_RESULT_DARK);
  const CkGameSummary *summary;

  fixture_write (fixture, "current.json", CURRENT_2 (GAME ("a", ", " ODD_NAMES)));
  fixture_open (fixture);
  ck_document_set_outcome (fixture->resumed, (CkOutcome){ CK_RESULT_DARK, CK_REASON_RESIGNATION });
  ck_library_add (fixture->library, fixture->resumed);

  ck_document_set_tag (named, "Black", "Zoë \"Z\"");
  ck_library_save_current (fixture->library, named);
  ck_library_add (fixture->library, named);
  fixture_reopen (fixture);

  g_assert_true (fixture_file_has (fixture, "history.json", ODD_NAMES));
  g_assert_true (
      fixture_file_has (fixture, "history.json", "\"names\":{\"dark\":\"Zoë \\\"Z\\\"\"}"));
  g_assert_cmpstr (ck_document_get_name (fixture->resumed, CK_SIDE_DARK), ==, "Zoë \"Z\"");
  g_assert_null (ck_document_get_name (fixture->resumed, CK_SIDE_LIGHT));
  g_assert_null (fixture->resumed->unknown_members);

  summary = ck_game_item_get_summary (ck_library_find (fixture->library, "b"));
  g_assert_cmpstr (summary->players[CK_SIDE_DARK], ==, "Zoë \"Z\"");
  g_assert_cmpstr (ck_document_get_tag (fixture_get_past (fixture, 1), "Black"), ==, "Zoë \"Z\"");
  g_assert_cmpstr (ck_document_get_tag (fixture_get_past (fixture, 1), "White"), ==,
                   "Computer (Normal)");
}

static void
test_later_past_games (Fixture *fixture, gconstpointer data)
{
#define GAMES_IN_ORDER                                                                             \
  A ",\n" FORFEITED ",\n" TURKISH ",\n" GAME ("b", WON ", \"variant\": \"english\"")
  g_autofree char *names = NULL;

  fixture_write (fixture, "history.json", HISTORY_2 (GAMES_IN_ORDER));
  fixture_open (fixture);
  assert_one_problem (fixture, "newer");
  assert_ids (GAMES (fixture), "a b");
  g_assert_null (ck_library_find (fixture->library, "turkish"));

  /* Not even a game with the same id takes its place. */
  fixture_play (fixture, "forfeited", "11-15", CK_RESULT_LIGHT);
  fixture_reopen (fixture);
  g_assert_cmpuint (GAMES (fixture)->len, ==, 3);
  g_assert_true (fixture_file_has (fixture, "history.json", GAMES_IN_ORDER));
  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "current.json history.json");

  fixture_write (fixture, "history.json", "[" TURKISH);
  fixture_play (fixture, "c", "11-15", CK_RESULT_LIGHT);
  fixture_close (fixture);
  g_assert_true (fixture_file_has (fixture, "history.json", FORFEITED));
  g_assert_true (fixture_file_has (fixture, "history.json", TURKISH));
}

static void
test_later_game_in_play (Fixture *fixture, gconstpointer data)
{
  const char *text = "{\"version\": 2, \"game\": " PERFECT ", \"unsaved\": [" TURKISH "," A "]}";
  g_autofree char *names = NULL;

  fixture_write (fixture, "current.json", text);
  fixture_open (fixture);
  assert_one_problem (fixture, "newer");
  g_assert_null (fixture->resumed);
  fixture_reopen (fixture);
  g_assert_true (fixture_file_has (fixture, "current.json", text));

  for (int start = 0; start < 2; start++)
    {
      fixture_play (fixture, "b", start == 0 ? "11-15" : "11-15 22-18", CK_RESULT_NONE);
      fixture_reopen (fixture);
      g_assert_cmpstr (fixture->resumed->id, ==, "b");
      g_assert_true (fixture_file_has (fixture, "current.json", "[" PERFECT ",\n" TURKISH "]"));
    }

  assert_ids (GAMES (fixture), "a");
  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "current.json history.json");
}

static void
test_still_damage (Fixture *fixture, gconstpointer text)
{
  fixture_write (fixture, "history.json", text);
  fixture_open (fixture);

  assert_one_problem (fixture, "damaged");
  assert_ids (GAMES (fixture), "b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/format-2/released/games", test_released_games, NULL);
  fixture_add_test ("/format-2/released/progress", test_released_progress, NULL);
  fixture_add_test ("/format-2/released/settings", test_released_settings, NULL);
  fixture_add_test ("/format-2/names", test_names, NULL);
  fixture_add_test ("/format-2/later/past-games", test_later_past_games, NULL);
  fixture_add_test ("/format-2/later/game-in-play", test_later_game_in_play, NULL);
  fixture_add_test ("/format-2/damage/in-version-1", test_still_damage, HISTORY (FORFEITED "," B));
  fixture_add_test ("/format-2/damage/illegal-move", test_still_damage,
                    HISTORY_2 (GAME ("a", ", \"moves\": [\"c3-c4\"]") "," B));

  return g_test_run ();
}
