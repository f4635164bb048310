/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collection-fixture.h"

GFile *
make_file (const char *name, const char *text, gssize size)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (text == NULL ||
                 g_file_set_contents_full (g_file_peek_path (file), text, size,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));

  return file;
}

GBytes *
read_file (GFile *file)
{
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);

  return bytes;
}

void
assert_file (GFile *file, const char *text)
{
  g_autofree char *found = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &found, NULL, NULL, NULL));
  g_assert_cmpstr (found, ==, text);
}

static CkCollection *
load (CkCollection *collection)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  AWAIT (ck_collection_load_async (collection, NULL, AWAITED));
  ck_collection_load_finish (collection, result, &error);
  g_assert_no_error (error);

  return collection;
}

CkCollection *
open_file (GFile *file, const char *encoding)
{
  return load (ck_collection_new_for_file (file, encoding));
}

CkCollection *
open_text (const char *text)
{
  return load (ck_collection_new_for_text (text));
}

CkDocument *
make_document (const char *dark, const char *comment)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, "9-13");
  CkDocument *document = ck_document_new (game);

  ck_document_set_tag (document, "Black", dark);
  ck_node_set_comment (document->last, comment);

  return document;
}

GPtrArray *
pick (CkCollection *collection, const char *numbers)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *digit = numbers; *digit != '\0'; digit++)
    g_ptr_array_add (items, g_object_ref (ck_collection_find (collection, *digit - '0')));

  return items;
}

void
assert_names (CkCollection *collection, const char *names)
{
  g_autoptr (GString) found = g_string_new (NULL);
  GPtrArray *games = ck_collection_get_games (collection);

  for (guint i = 0; i < games->len; i++)
    {
      const CkGameSummary *summary = ck_game_item_get_summary (games->pdata[i]);

      g_assert_cmpuint (summary->number, ==, i + 1);
      g_string_append_printf (found, "%s%s", i > 0 ? " " : "", summary->players[CK_SIDE_DARK]);
    }

  g_assert_cmpstr (found->str, ==, names);
}

CkGameItem *
put (CkCollection *collection, CkGameItem *replaced, const CkDocument *document, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (CkGameItem) item = NULL;

  AWAIT (ck_collection_put_async (collection, replaced, document, AWAITED));
  item = ck_collection_put_finish (collection, result, error);

  return item != NULL ? ck_collection_find_current (collection, item) : NULL;
}

CkRemoval *
remove_items (CkCollection *collection, GPtrArray *items, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  AWAIT (ck_collection_remove_async (collection, items, AWAITED));

  return ck_collection_remove_finish (collection, result, error);
}

void
restore (CkCollection *collection, CkRemoval *removal)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  AWAIT (ck_collection_restore_async (collection, removal, AWAITED));
  ck_collection_restore_finish (collection, result, &error);
  g_assert_no_error (error);
}
