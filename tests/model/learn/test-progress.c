/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn-fixture.h"

#define FEN "B:W21,23,24,29:B6,10,12,15"
#define SHOT "15-19 24x15 10x19x26"
#define STORED(items) "{\"version\": 1, \"progress\": [" items "]}"
#define DONE(id) "{\"lesson\": \"" id "\", \"state\": \"done\"}"

static gboolean
file_has (Fixture *fixture, const char *part)
{
  g_autofree char *text = NULL;

  ck_progress_flush (fixture->progress);
  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));

  return strstr (text, part) != NULL;
}

static void
test_round_trip (Fixture *fixture, gconstpointer data)
{
  ck_progress_finish_lesson (fixture->progress, "moving");
  ck_progress_record_puzzle (fixture->progress, "a", TRUE);
  ck_progress_record_puzzle (fixture->progress, "b", FALSE);
  ck_progress_record_puzzle (fixture->progress, "c", FALSE);
  ck_progress_record_puzzle (fixture->progress, "a", TRUE);
  fixture_restart (fixture, NULL);
  fixture_load (fixture);

  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "moving"));
  g_assert_false (ck_progress_is_lesson_done (fixture->progress, "kings"));
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "a"), ==, CK_PUZZLE_SOLVED);
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "b"), ==, CK_PUZZLE_FAILED);
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "d"), ==, CK_PUZZLE_UNTRIED);
  g_assert_cmpuint (ck_progress_count_tried_since (fixture->progress, "b"), ==, 2);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

static void
test_unused_writes_nothing (Fixture *fixture, gconstpointer data)
{
  fixture_restart (fixture, NULL);
  ck_progress_flush (fixture->progress);

  g_assert_false (g_file_test (fixture->path, G_FILE_TEST_EXISTS));
}

static void
test_change_then_quit_before_loading (Fixture *fixture, gconstpointer data)
{
  fixture_restart (fixture, STORED (DONE ("moving")));
  ck_progress_finish_lesson (fixture->progress, "kings");
  fixture_restart (fixture, NULL);
  fixture_load (fixture);

  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "moving"));
  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "kings"));
}

static void
test_missed_shot_is_kept_once (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CkGame) shot = ck_test_game (FEN, SHOT);
  g_autoptr (CkGame) other = ck_test_game (FEN, "6-9");
  g_autoptr (GPtrArray) shots = NULL;

  ck_progress_add_missed_shot (fixture->progress, "", shot);
  ck_progress_record_puzzle (fixture->progress, FEN, TRUE);
  fixture_restart (fixture, NULL);
  ck_progress_add_missed_shot (fixture->progress, "", other);
  fixture_load (fixture);
  shots = ck_progress_list_missed_shots (fixture->progress);

  g_assert_cmpuint (shots->len, ==, 1);
  g_assert_true (
      ck_position_equal (ck_game_get_position (shots->pdata[0]), ck_game_get_position (shot)));
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, FEN), ==, CK_PUZZLE_SOLVED);
}

static void
test_unknown_members_survive (Fixture *fixture, gconstpointer data)
{
  fixture_restart (fixture, STORED ("{\"puzzle\": \"a\", \"state\": 7, \"stars\": 3}"));
  fixture_load (fixture);
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "a"), ==, CK_PUZZLE_UNTRIED);
  ck_progress_record_puzzle (fixture->progress, "a", TRUE);

  g_assert_true (file_has (fixture, "solved"));
  g_assert_true (file_has (fixture, "stars"));
}

static void
test_damage_is_told (Fixture *fixture, gconstpointer data)
{
  static const char *const texts[] = {
    "{\"version\": 1, \"progress\": [" DONE ("moving") ", {\"lesson\": \"ki",
    STORED (DONE ("moving") ", {\"lesson\": 4}"),
    STORED (DONE ("moving") ", {\"puzzle\": \"" FEN "\", \"solution\": \"1-32\"}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      fixture_restart (fixture, texts[i]);
      fixture_load (fixture);

      g_assert_true (ck_progress_is_lesson_done (fixture->progress, "moving"));
      g_assert_cmpuint (fixture->problems->len, ==, i + 1);
      g_assert_nonnull (strstr (fixture->problems->pdata[i], "progress"));
    }
}

static void
test_newer_file_is_left_alone (Fixture *fixture, gconstpointer data)
{
  fixture_restart (fixture, "{\"version\": 2, \"stars\": 3}");
  fixture_load (fixture);
  ck_progress_finish_lesson (fixture->progress, "kings");

  g_assert_cmpuint (fixture->problems->len, ==, 1);
  g_assert_true (file_has (fixture, "stars"));
  g_assert_false (file_has (fixture, "kings"));
}

static void
test_others_writes_are_kept (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = g_path_get_dirname (fixture->path);
  g_autoptr (CkProgress) other = NULL;

  fixture_restart (fixture, STORED (DONE ("moving")));
  fixture_load (fixture);
  other = ck_progress_new (folder);
  ck_progress_finish_lesson (other, "kings");
  ck_progress_record_puzzle (other, "a", FALSE);
  ck_progress_flush (other);

  ck_progress_record_puzzle (fixture->progress, "a", TRUE);
  ck_progress_flush (fixture->progress);
  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "kings"));

  /* As a synced folder might. */
  g_assert_true (g_file_set_contents (fixture->path, STORED (DONE ("shots")), -1, NULL));
  ck_progress_record_puzzle (fixture->progress, "b", FALSE);
  fixture_restart (fixture, NULL);
  fixture_load (fixture);

  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "moving"));
  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "kings"));
  g_assert_true (ck_progress_is_lesson_done (fixture->progress, "shots"));
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "a"), ==, CK_PUZZLE_SOLVED);
  g_assert_cmpint (ck_progress_get_puzzle_state (fixture->progress, "b"), ==, CK_PUZZLE_FAILED);
  g_assert_cmpuint (fixture->problems->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/progress/round-trip", test_round_trip);
  fixture_add_test ("/progress/unused", test_unused_writes_nothing);
  fixture_add_test ("/progress/early-change", test_change_then_quit_before_loading);
  fixture_add_test ("/progress/missed-shot", test_missed_shot_is_kept_once);
  fixture_add_test ("/progress/unknown-members", test_unknown_members_survive);
  fixture_add_test ("/progress/damage", test_damage_is_told);
  fixture_add_test ("/progress/others-writes", test_others_writes_are_kept);
  fixture_add_test ("/progress/newer", test_newer_file_is_left_alone);

  return g_test_run ();
}
