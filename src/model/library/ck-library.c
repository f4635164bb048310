/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-library.h"

#include "model/library/ck-history.h"
#include "model/library/ck-json-file.h"
#include "model/library/ck-record-json.h"

/* The two files are written independently, and a crash or a full disk may stop either. So
 * current.json says whatever is needed to put the history right at the next start: a finished game,
 * any other games that the history may lack, and whether its own game was deleted from there. */
#define UNSAVED_MEMBER "unsaved"
#define DELETED_MEMBER "deleted"

struct _CkLibrary
{
  GObject parent_instance;

  CkHistory *history;
  CkJsonFile *current_file;
  GTask *load_task;

  CkRecord *current;
  gboolean is_current_deleted;
  char *last_problem;
};

G_DEFINE_FINAL_TYPE (CkLibrary, ck_library, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gpointer
read_current (JsonObject *object, GBytes *text, gpointer history)
{
  CkRecord *record = ck_record_from_json (object, text);

  if (record != NULL && record->outcome.result == CK_RESULT_NONE &&
      ck_history_peek_abandoned (history, record->id))
    ck_record_set_outcome (record, (CkOutcome){ CK_RESULT_ABANDONED, CK_REASON_NONE });

  return record;
}

static const CkJsonFormat current_format = {
  "current", "game", FALSE, read_current, (GDestroyNotify) ck_record_free,
};

/* A JSON array, or NULL if there are none but the game in progress itself. */
static char *
list_unsaved (CkLibrary *self, GBytes *current)
{
  GPtrArray *unsaved = ck_history_get_unsaved (self->history);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < unsaved->len; i++)
    {
      GBytes *text = ck_game_item_get_json (g_ptr_array_index (unsaved, i));
      CkJsonSpan span = ck_json_span_for_bytes (text);

      if (g_bytes_equal (text, current))
        continue;

      g_string_append (list, list->len > 0 ? ",\n" : "");
      g_string_append_len (list, span.start, span.end - span.start);
    }

  return list->len > 0 ? g_strdup_printf ("[%s]", list->str) : NULL;
}

static gboolean
update_member (CkLibrary *self, const char *name, const char *value)
{
  if (g_strcmp0 (ck_json_file_get_member (self->current_file, name), value) == 0)
    return FALSE;

  ck_json_file_set_member (self->current_file, name, value);

  return TRUE;
}

static void
write_current (CkLibrary *self, gboolean has_game_changed)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *unsaved = NULL;
  gboolean has_changed = has_game_changed;

  if (self->current == NULL || !ck_json_file_is_loaded (self->current_file))
    return;

  g_ptr_array_add (texts, ck_record_to_json (self->current));
  unsaved = list_unsaved (self, g_ptr_array_index (texts, 0));
  has_changed |= update_member (self, UNSAVED_MEMBER, unsaved);
  has_changed |= update_member (self, DELETED_MEMBER, self->is_current_deleted ? "true" : NULL);

  if (has_changed)
    ck_json_file_save (self->current_file, texts);
  else
    ck_json_file_retry (self->current_file);
}

static void
add_unsaved (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  CkLibrary *self = user_data;
  g_autoptr (JsonObject) object = ck_json_span_parse_object (value);
  g_autoptr (GBytes) text = g_bytes_new_static (value.start, ck_json_span_get_length (value));
  g_autoptr (CkRecord) record = object != NULL ? ck_record_from_json (object, text) : NULL;

  if (record != NULL)
    ck_history_add (self->history, record);
}

/* Gives the history what current.json has for it. There is more than one record only if the file
 * was damaged. */
static void
recover (CkLibrary *self, GPtrArray *records)
{
  const char *unsaved = ck_json_file_get_member (self->current_file, UNSAVED_MEMBER);

  if (unsaved != NULL)
    ck_json_scan (&(CkJsonSpan){ unsaved, unsaved + strlen (unsaved) }, add_unsaved, self);

  for (guint i = records->len; i > 0; i--)
    {
      CkRecord *record = g_ptr_array_index (records, i - 1);
      gboolean is_left = record->outcome.result == CK_RESULT_NONE &&
                         (self->current == NULL || !g_str_equal (record->id, self->current->id));

      if (is_left && ck_record_has_begun (record))
        ck_record_set_outcome (record, (CkOutcome){ CK_RESULT_ABANDONED, CK_REASON_NONE });
      if (record->outcome.result != CK_RESULT_NONE)
        ck_history_add (self->history, record);
    }
}

static void
on_current_loaded (CkLibrary *self, GPtrArray *records)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->load_task);
  const char *deleted = ck_json_file_get_member (self->current_file, DELETED_MEMBER);
  const CkRecord *stored = records->len > 0 ? g_ptr_array_index (records, 0) : NULL;
  gboolean was_replaced = self->current != NULL;
  CkRecord *resumed = NULL;

  if (stored != NULL && g_strcmp0 (deleted, "true") == 0)
    {
      ck_history_bar (self->history, stored->id);
      self->is_current_deleted = !was_replaced;
    }

  if (stored != NULL && !was_replaced)
    {
      self->current = ck_record_copy (stored);
      resumed = stored->outcome.result != CK_RESULT_ABANDONED ? ck_record_copy (stored) : NULL;
    }

  recover (self, records);
  write_current (self, was_replaced);
  ck_history_load (self->history);
  g_task_return_pointer (task, resumed, (GDestroyNotify) ck_record_free);
}

static void
on_history_changed (CkLibrary *self)
{
  write_current (self, FALSE);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_current_saved (CkLibrary *self)
{
  if (ck_history_is_saved (self->history) && ck_json_file_is_saved (self->current_file))
    g_clear_pointer (&self->last_problem, g_free);
}

static void
on_history_saved (CkLibrary *self)
{
  write_current (self, FALSE);
  on_current_saved (self);
}

/* A full disk stops both files, and is told once. */
static void
on_problem (CkLibrary *self, const char *message)
{
  if (g_strcmp0 (message, self->last_problem) == 0)
    return;

  g_free (self->last_problem);
  self->last_problem = g_strdup (message);
  g_signal_emit (self, signals[PROBLEM], 0, message);
}

static void
ck_library_finalize (GObject *object)
{
  CkLibrary *self = CK_LIBRARY (object);

  g_clear_object (&self->current_file);
  g_clear_object (&self->history);
  g_clear_pointer (&self->current, ck_record_free);
  g_clear_pointer (&self->last_problem, g_free);

  G_OBJECT_CLASS (ck_library_parent_class)->finalize (object);
}

static void
ck_library_class_init (CkLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_library_finalize;

  signals[CHANGED] = g_signal_new ("changed", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_library_init (CkLibrary *self)
{
}

static void
follow (CkLibrary *self, gpointer part, const char *signal, GCallback callback)
{
  g_signal_connect_object (part, signal, callback, self, G_CONNECT_SWAPPED);
}

CkLibrary *
ck_library_new (const char *folder)
{
  CkLibrary *self = g_object_new (CK_TYPE_LIBRARY, NULL);

  self->history = ck_history_new (folder);
  follow (self, self->history, "changed", G_CALLBACK (on_history_changed));
  follow (self, self->history, "saved", G_CALLBACK (on_history_saved));
  follow (self, self->history, "problem", G_CALLBACK (on_problem));

  self->current_file = ck_json_file_new (folder, &current_format);
  follow (self, self->current_file, "loaded", G_CALLBACK (on_current_loaded));
  follow (self, self->current_file, "saved", G_CALLBACK (on_current_saved));
  follow (self, self->current_file, "problem", G_CALLBACK (on_problem));

  return self;
}

void
ck_library_load_async (CkLibrary *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (self->load_task == NULL && !ck_json_file_is_loaded (self->current_file));

  self->load_task = g_task_new (self, NULL, callback, user_data);
  ck_json_file_load (self->current_file, g_object_ref (self->history), g_object_unref);
}

CkRecord *
ck_library_load_finish (CkLibrary *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ck_library_save_current (CkLibrary *self, const CkRecord *record)
{
  if (self->current != NULL && !g_str_equal (self->current->id, record->id))
    self->is_current_deleted = FALSE;

  g_clear_pointer (&self->current, ck_record_free);
  self->current = ck_record_copy (record);

  write_current (self, TRUE);
  ck_history_retry (self->history);
}

void
ck_library_add (CkLibrary *self, const CkRecord *record)
{
  g_return_if_fail (record->outcome.result != CK_RESULT_NONE);

  ck_history_add (self->history, record);
  write_current (self, FALSE);
}

GPtrArray *
ck_library_get_games (CkLibrary *self)
{
  return ck_history_get_games (self->history);
}

static gboolean
includes_current (CkLibrary *self, GPtrArray *items)
{
  for (guint i = 0; self->current != NULL && i < items->len; i++)
    if (g_str_equal (ck_game_item_get_record (g_ptr_array_index (items, i))->id, self->current->id))
      return TRUE;

  return FALSE;
}

void
ck_library_remove (CkLibrary *self, GPtrArray *items)
{
  if (includes_current (self, items))
    self->is_current_deleted = TRUE;

  ck_history_remove (self->history, items);
}

void
ck_library_restore (CkLibrary *self, GPtrArray *items)
{
  if (includes_current (self, items))
    self->is_current_deleted = FALSE;

  ck_history_restore (self->history, items);
}

void
ck_library_flush (CkLibrary *self)
{
  if (self->load_task != NULL)
    ck_json_file_finish_loading (self->current_file);
  if (!ck_json_file_is_loaded (self->current_file))
    return;

  /* The small file first, in case the session does not wait for the large one. */
  ck_json_file_flush (self->current_file);
  ck_history_flush (self->history);
  ck_json_file_flush (self->current_file);
}
