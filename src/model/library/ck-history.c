/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-history.h"

#include "model/library/ck-json-file.h"
#include "model/library/ck-record-json.h"

struct _CkHistory
{
  GObject parent_instance;

  CkJsonFile *file;
  GPtrArray *games;
  GPtrArray *unsaved;
  /* Deleted while they were unsaved, which they are again if they are restored. */
  GPtrArray *withdrawn;

  /* The ids that the file held, which belong to its thread until it is loaded, and those that have
   * come since. None is ever removed, so that a deleted game cannot be recorded again. */
  GHashTable *loaded_ids;
  GHashTable *later_ids;
  guint last_number;
};

G_DEFINE_FINAL_TYPE (CkHistory, ck_history, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SAVED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GHashTable *
id_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static gpointer
read_item (JsonObject *object, GBytes *text, gpointer ids)
{
  g_autoptr (CkRecord) record = ck_record_from_json (object, text);

  if (record == NULL || !g_hash_table_add (ids, g_strdup (record->id)))
    return NULL;

  return ck_game_item_new_for_record (g_steal_pointer (&record), text, g_hash_table_size (ids));
}

static const CkJsonFormat format = { "history", "games", TRUE, read_item, g_object_unref };

static GPtrArray *
copy_items (GPtrArray *items)
{
  return g_ptr_array_copy (items, (GCopyFunc) (GCallback) g_object_ref, NULL);
}

static void
take_games (CkHistory *self, GPtrArray *games)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_full (games->len, (GDestroyNotify) g_bytes_unref);

  g_ptr_array_unref (self->games);
  self->games = games;

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (texts, g_bytes_ref (ck_game_item_get_json (g_ptr_array_index (games, i))));

  ck_json_file_save (self->file, texts);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_loaded (CkHistory *self, GPtrArray *items)
{
  g_autoptr (GPtrArray) early = g_steal_pointer (&self->unsaved);

  self->games = g_ptr_array_ref (items);
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->last_number = items->len;

  for (guint i = 0; i < early->len; i++)
    {
      const CkRecord *record = ck_game_item_get_record (g_ptr_array_index (early, i));

      if (!g_hash_table_contains (self->loaded_ids, record->id))
        g_ptr_array_add (self->unsaved, ck_game_item_new_for_record (ck_record_copy (record), NULL,
                                                                     ++self->last_number));
    }

  if (self->unsaved->len > 0)
    {
      GPtrArray *games = copy_items (items);

      g_ptr_array_extend_and_steal (games, copy_items (self->unsaved));
      take_games (self, games);
    }
  else
    {
      g_signal_emit (self, signals[CHANGED], 0);
    }
}

static void
on_saved (CkHistory *self)
{
  g_ptr_array_set_size (self->unsaved, 0);
  g_signal_emit (self, signals[SAVED], 0);
}

static void
on_problem (CkHistory *self, const char *message)
{
  g_signal_emit (self, signals[PROBLEM], 0, message);
}

static void
ck_history_finalize (GObject *object)
{
  CkHistory *self = CK_HISTORY (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  g_clear_pointer (&self->withdrawn, g_ptr_array_unref);
  g_clear_pointer (&self->loaded_ids, g_hash_table_unref);
  g_clear_pointer (&self->later_ids, g_hash_table_unref);

  G_OBJECT_CLASS (ck_history_parent_class)->finalize (object);
}

static void
ck_history_class_init (CkHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_history_finalize;

  signals[CHANGED] = g_signal_new ("changed", CK_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[SAVED] = g_signal_new ("saved", CK_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", CK_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_history_init (CkHistory *self)
{
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->withdrawn = g_ptr_array_new_with_free_func (g_object_unref);
  self->loaded_ids = id_set_new ();
  self->later_ids = id_set_new ();
}

CkHistory *
ck_history_new (const char *folder)
{
  CkHistory *self = g_object_new (CK_TYPE_HISTORY, NULL);

  self->file = ck_json_file_new (folder, &format);
  g_signal_connect_object (self->file, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);

  return self;
}

void
ck_history_load (CkHistory *self)
{
  ck_json_file_load (self->file, g_hash_table_ref (self->loaded_ids),
                     (GDestroyNotify) g_hash_table_unref);
}

gboolean
ck_history_peek_abandoned (CkHistory *self, const char *id)
{
  g_autoptr (GHashTable) ids = id_set_new ();
  g_autoptr (GPtrArray) items = ck_json_file_peek (self->file, ids);

  for (guint i = 0; i < items->len; i++)
    {
      const CkRecord *record = ck_game_item_get_record (g_ptr_array_index (items, i));

      if (g_str_equal (record->id, id))
        return record->outcome.result == CK_RESULT_ABANDONED;
    }

  return FALSE;
}

void
ck_history_add (CkHistory *self, const CkRecord *record)
{
  CkGameItem *item;
  GPtrArray *games;

  if ((self->games != NULL && g_hash_table_contains (self->loaded_ids, record->id)) ||
      !g_hash_table_add (self->later_ids, g_strdup (record->id)))
    return;

  item = ck_game_item_new_for_record (ck_record_copy (record), NULL, ++self->last_number);
  g_ptr_array_add (self->unsaved, item);

  if (self->games == NULL)
    return;

  games = copy_items (self->games);
  g_ptr_array_add (games, g_object_ref (item));
  take_games (self, games);
}

void
ck_history_bar (CkHistory *self, const char *id)
{
  g_hash_table_add (self->later_ids, g_strdup (id));
}

static guint
get_number (GPtrArray *items, guint index)
{
  return ck_game_item_get_summary (g_ptr_array_index (items, index))->number;
}

/* The games, and those of the items that are wanted, in the order of their numbers. */
static GPtrArray *
merge (CkHistory *self, GPtrArray *items, gboolean are_wanted)
{
  g_autofree CkGameItem **by_number = g_new0 (CkGameItem *, self->last_number + 1);
  GPtrArray *games = g_ptr_array_new_full (self->last_number, g_object_unref);

  for (guint i = 0; i < self->games->len; i++)
    by_number[get_number (self->games, i)] = g_ptr_array_index (self->games, i);

  for (guint i = 0; i < items->len; i++)
    if (get_number (items, i) <= self->last_number)
      by_number[get_number (items, i)] = are_wanted ? g_ptr_array_index (items, i) : NULL;

  for (guint number = 1; number <= self->last_number; number++)
    if (by_number[number] != NULL)
      g_ptr_array_add (games, g_object_ref (by_number[number]));

  return games;
}

static void
move_items (GPtrArray *items, GPtrArray *from, GPtrArray *to)
{
  for (guint i = 0; i < from->len;)
    if (g_ptr_array_find (items, g_ptr_array_index (from, i), NULL))
      g_ptr_array_add (to, g_ptr_array_steal_index (from, i));
    else
      i++;
}

void
ck_history_remove (CkHistory *self, GPtrArray *items)
{
  g_return_if_fail (self->games != NULL);

  move_items (items, self->unsaved, self->withdrawn);
  take_games (self, merge (self, items, FALSE));
}

void
ck_history_restore (CkHistory *self, GPtrArray *items)
{
  g_return_if_fail (self->games != NULL);

  move_items (items, self->withdrawn, self->unsaved);
  take_games (self, merge (self, items, TRUE));
}

GPtrArray *
ck_history_get_games (CkHistory *self)
{
  return self->games;
}

GPtrArray *
ck_history_get_unsaved (CkHistory *self)
{
  return self->unsaved;
}

gboolean
ck_history_is_saved (CkHistory *self)
{
  return ck_json_file_is_saved (self->file);
}

void
ck_history_retry (CkHistory *self)
{
  ck_json_file_retry (self->file);
}

void
ck_history_flush (CkHistory *self)
{
  if (self->unsaved->len > 0)
    ck_json_file_finish_loading (self->file);

  ck_json_file_flush (self->file);
}
