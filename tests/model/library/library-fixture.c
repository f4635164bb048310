/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "library-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("checkers-library-XXXXXX", NULL);
  fixture->problems = g_ptr_array_new_with_free_func (g_free);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  if (fixture->library != NULL)
    fixture_close (fixture);

  ck_test_remove_tree (fixture->folder);
  g_free (fixture->folder);
  g_ptr_array_unref (fixture->problems);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Fixture *fixture = user_data;

  fixture->resumed = ck_library_load_finish (CK_LIBRARY (source), result);
  fixture->has_answered = TRUE;
}

static void
on_problem (Fixture *fixture, const char *message)
{
  g_ptr_array_add (fixture->problems, g_strdup (message));
}

void
fixture_start (Fixture *fixture)
{
  g_ptr_array_set_size (fixture->problems, 0);
  fixture->has_answered = FALSE;
  fixture->library = ck_library_new (fixture->folder);
  g_signal_connect_swapped (fixture->library, "problem", G_CALLBACK (on_problem), fixture);
  ck_library_load_async (fixture->library, on_loaded, fixture);
}

void
fixture_open (Fixture *fixture)
{
  fixture_start (fixture);
  ck_test_wait_until (fixture->has_answered && ck_library_get_games (fixture->library) != NULL);
}

void
fixture_close (Fixture *fixture)
{
  ck_library_flush (fixture->library);
  ck_test_wait_until (fixture->has_answered && ck_library_get_games (fixture->library) != NULL);
  ck_library_flush (fixture->library);

  g_signal_handlers_disconnect_by_data (fixture->library, fixture);
  g_clear_object (&fixture->library);
  g_clear_pointer (&fixture->resumed, ck_document_unref);
}

void
fixture_reopen (Fixture *fixture)
{
  fixture_close (fixture);
  fixture_open (fixture);
}

void
fixture_settle (Fixture *fixture)
{
  ck_test_wait_until (ck_library_is_settled (fixture->library));
}

void
fixture_play (Fixture *fixture, const char *id, const char *moves, CkResult result)
{
  g_autoptr (CkDocument) record = make_record (id, NULL, moves, result);

  if (result != CK_RESULT_ABANDONED)
    ck_library_save_current (fixture->library, record);
  if (result != CK_RESULT_NONE)
    ck_library_add (fixture->library, record);
}

GPtrArray *
fixture_pick (Fixture *fixture, guint index)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (items, g_object_ref (g_ptr_array_index (GAMES (fixture), index)));

  return items;
}

const CkDocument *
fixture_get_past (Fixture *fixture, guint index)
{
  GObject *item;

  g_assert_cmpuint (index, <, GAMES (fixture)->len);
  item = g_ptr_array_index (GAMES (fixture), index);

  if (g_object_get_data (item, "document") == NULL)
    g_object_set_data_full (item, "document", ck_game_item_dup_document (CK_GAME_ITEM (item)),
                            (GDestroyNotify) ck_document_unref);

  return g_object_get_data (item, "document");
}

char *
fixture_path (Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->folder, name, NULL);
}

void
fixture_write (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = fixture_path (fixture, name);

  g_assert_true (g_file_set_contents_full (
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
      NULL));
}

char *
fixture_read (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : NULL;
}

gboolean
fixture_file_has (Fixture *fixture, const char *name, const char *part)
{
  g_autofree char *text = fixture_read (fixture, name);

  return text != NULL && strstr (text, part) != NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
fixture_list (Fixture *fixture, const char *prefix)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (fixture->folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, prefix))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  return g_strjoinv (" ", (char **) names->pdata);
}

void
assert_ids (GPtrArray *items, const char *ids)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "",
                            ck_game_item_get_id (g_ptr_array_index (items, i)));

  g_assert_cmpstr (found->str, ==, ids);
}

void
assert_failure (Fixture *fixture, const char *part)
{
  g_assert_nonnull (ck_library_get_failure (fixture->library));
  g_assert_nonnull (strstr (ck_library_get_failure (fixture->library), part));
}

void
assert_one_problem (Fixture *fixture, const char *word)
{
  g_assert_cmpuint (fixture->problems->len, ==, 1);
  g_assert_nonnull (strstr (g_ptr_array_index (fixture->problems, 0), word));
}

CkDocument *
make_record (const char *id, const char *fen, const char *moves, CkResult result)
{
  g_autoptr (CkGame) game = ck_test_game (fen, moves);
  CkDocument *record = ck_document_new_played (game);
  CkReason reason = result == CK_RESULT_DRAW ? CK_REASON_REPETITION : CK_REASON_RESIGNATION;

  ck_document_set_id (record, id);
  ck_players_set (record->players, CK_MODE_COMPUTER, CK_LEVEL_NORMAL, CK_SIDE_DARK);

  if (result != CK_RESULT_NONE)
    ck_document_set_outcome (
        record, (CkOutcome){ result, result == CK_RESULT_ABANDONED ? CK_REASON_NONE : reason });

  return record;
}

CkGameItem *
take_as_item (CkDocument *record, guint number)
{
  CkGameItem *item = ck_game_item_new_past (record, NULL, number);

  ck_document_unref (record);

  return item;
}

void
limit_file_size (gsize n_bytes)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = n_bytes > 0 ? n_bytes : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

void
store_result (GObject *source, GAsyncResult *result, gpointer location)
{
  *(GAsyncResult **) location = g_object_ref (result);
}
