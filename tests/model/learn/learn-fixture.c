/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn-fixture.h"

#include <glib/gstdio.h>

#define SEARCH_NODES 50000

static void
on_problem (Fixture *fixture, const char *message)
{
  g_ptr_array_add (fixture->problems, g_strdup (message));
}

static void
close_progress (Fixture *fixture)
{
  if (fixture->progress != NULL)
    ck_progress_flush (fixture->progress);

  g_clear_object (&fixture->progress);
}

void
fixture_restart (Fixture *fixture, const char *text)
{
  close_progress (fixture);

  if (text != NULL)
    g_assert_true (g_file_set_contents (fixture->path, text, -1, NULL));

  fixture->progress = ck_progress_new (fixture->folder);
  g_signal_connect_swapped (fixture->progress, "problem", G_CALLBACK (on_problem), fixture);
}

void
fixture_load (Fixture *fixture)
{
  ck_progress_load (fixture->progress);
  ck_test_wait_until (ck_progress_is_loaded (fixture->progress));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("checkers-learn-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "progress.json", NULL);
  fixture->problems = g_ptr_array_new_with_free_func (g_free);
  fixture->thinker = ck_thinker_new (1);
  fixture->exercise = ck_exercise_new (fixture->thinker);
  fixture->table = ck_exercise_get_table (fixture->exercise);
  ck_exercise_hurry (fixture->exercise, SEARCH_NODES);
  fixture_restart (fixture, NULL);
  fixture_load (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  close_progress (fixture);
  g_clear_object (&fixture->exercise);
  g_clear_object (&fixture->thinker);

  dir = g_dir_open (fixture->folder, 0, NULL);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }

  g_assert_no_errno (g_rmdir (fixture->folder));
  g_free (fixture->folder);
  g_free (fixture->path);
  g_ptr_array_unref (fixture->problems);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

CkExerciseState
fixture_settle (Fixture *fixture)
{
  ck_test_wait_until (ck_exercise_get_state (fixture->exercise) != CK_EXERCISE_WAITING);

  return ck_exercise_get_state (fixture->exercise);
}

CkExerciseState
fixture_move (Fixture *fixture, CkMove move)
{
  g_assert_cmpint (ck_exercise_get_state (fixture->exercise), ==, CK_EXERCISE_TO_MOVE);

  for (int hop = 0; hop <= ck_move_count_hops (move); hop++)
    ck_table_pick (fixture->table, ck_move_get_landing (move, hop));

  return fixture_settle (fixture);
}

CkExerciseState
fixture_move_text (Fixture *fixture, const char *text)
{
  CkMove move;

  g_assert_true (ck_move_parse (ck_table_get_position (fixture->table), text, &move, NULL));

  return fixture_move (fixture, move);
}

void
fixture_solve (Fixture *fixture)
{
  CkCursor *cursor = ck_exercise_get_cursor (fixture->exercise);

  while (fixture_settle (fixture) != CK_EXERCISE_DONE)
    fixture_move (fixture, ck_answer_find_right (ck_cursor_get_node (cursor))->move);
}
