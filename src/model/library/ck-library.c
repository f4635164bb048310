/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-library.h"

#include "formats/json/ck-json-game.h"
#include "model/library/ck-library-private.h"
#include "model/library/ck-past-game.h"

G_DEFINE_FINAL_TYPE (CkLibrary, ck_library, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
};

enum
{
  CHANGED,
  ANNOTATED,
  SETTLED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const CkOutcome abandoned = { CK_RESULT_ABANDONED, CK_REASON_NONE };

static gpointer
read_current (JsonObject *object, GBytes *text, guint number, gpointer history)
{
  CkDocument *document = ck_json_read_game (object, text);

  if (document != NULL && document->outcome.result == CK_RESULT_NONE &&
      ck_history_peek_abandoned (history, document))
    ck_document_set_outcome (document, abandoned);

  return document;
}

/* A later build's game is known by having no id. */
static gpointer
keep_current (JsonObject *object, GBytes *text, guint number, gpointer history)
{
  CkDocument *stand_in = ck_json_read_later_game (object);

  if (stand_in != NULL)
    g_clear_pointer (&stand_in->id, g_free);

  return stand_in;
}

static const CkJsonFormat current_format = {
  .name = "current",
  .member = "game",
  .read_item = read_current,
  .free_item = (GDestroyNotify) ck_document_unref,
  .version = CK_JSON_GAMES_VERSION,
  .keep_item = keep_current,
};

static void
set_copy (CkDocument **location, const CkDocument *document)
{
  CkDocument *copy = document != NULL ? ck_document_copy (document) : NULL;

  g_clear_pointer (location, ck_document_unref);
  *location = copy;
}

/* A JSON array, or NULL if there are none but the game in progress itself. */
static char *
list_unsaved (CkLibrary *self, GBytes *current)
{
  g_autoptr (GPtrArray) unsaved = ck_history_list_unsaved (self->history);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < self->later_games->len; i++)
    ck_json_append_bytes (g_string_append (list, i > 0 ? ",\n" : ""), self->later_games->pdata[i]);

  for (guint i = 0; i < unsaved->len; i++)
    {
      GBytes *text = ck_game_item_get_past (g_ptr_array_index (unsaved, i))->json;

      if (g_bytes_equal (text, current))
        continue;

      g_string_append (list, list->len > 0 ? ",\n" : "");
      ck_json_append_bytes (list, text);
    }

  return list->len > 0 ? g_strdup_printf ("[%s]", list->str) : NULL;
}

void
ck_library_write_current (CkLibrary *self, gboolean has_game_changed)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *unsaved = NULL;
  gboolean has_changed = has_game_changed;

  if (self->current == NULL || self->other != NULL || !ck_json_file_is_loaded (self->current_file))
    return;

  g_ptr_array_add (texts, ck_json_write_game (self->current));
  unsaved = list_unsaved (self, g_ptr_array_index (texts, 0));
  has_changed |= ck_json_file_set_member (self->current_file, UNSAVED_MEMBER, unsaved);
  has_changed |= ck_json_file_set_member (self->current_file, DELETED_MEMBER,
                                          self->is_current_deleted ? "true" : NULL);

  if (has_changed)
    ck_json_file_save (self->current_file, texts);
}

void
ck_library_rescue (CkLibrary *self, const CkDocument *document)
{
  g_autoptr (CkDocument) left = ck_document_copy (document);

  if (left->outcome.result == CK_RESULT_NONE && ck_document_has_begun (left))
    ck_document_set_outcome (left, abandoned);
  if (left->outcome.result != CK_RESULT_NONE)
    ck_history_rescue (self->history, left);
}

/* One of the two is ours. Nothing of the loser is lost if the winner only goes on from it. */
static void
displace (CkLibrary *self, const CkDocument *loser, const CkDocument *winner)
{
  g_autofree char *id = g_strdup (loser->id);

  if (ck_document_is_same_game (loser, winner))
    {
      if (ck_document_continues (winner, loser))
        return;

      ck_history_branch (self->history, id);
      ck_history_claim (self->history, self->current);
    }

  ck_library_rescue (self, loser);
}

static void
take_the_file (CkLibrary *self)
{
  g_autoptr (CkDocument) other = g_steal_pointer (&self->other);

  if (other != NULL)
    displace (self, other, self->current);

  ck_library_write_current (self, TRUE);
}

/* The ending that the history has for the game in progress, if play has gone on from there. */
static CkDocument *
dup_outdated_ending (CkLibrary *self)
{
  g_autoptr (CkDocument) past = NULL;

  if (self->current == NULL || self->current->outcome.result != CK_RESULT_NONE ||
      self->other != NULL)
    return NULL;

  past = ck_history_dup_game (self->history, self->current->id);

  return past != NULL && ck_document_has_moves_of (self->current, past) ? g_steal_pointer (&past)
                                                                        : NULL;
}

static void
withdraw_undone_choice (CkLibrary *self)
{
  g_autoptr (CkDocument) past = dup_outdated_ending (self);

  if (past != NULL && ck_document_ended_by_choice (past))
    ck_history_withdraw (self->history, self->current->id);
}

static void
rescue_unsaved (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  CkLibrary *self = user_data;
  g_autoptr (JsonObject) object = ck_json_span_parse_object (value);
  g_autoptr (GBytes) text = g_bytes_new (value.start, ck_json_span_get_length (value));
  g_autoptr (CkDocument) document = object != NULL ? ck_json_read_game (object, text) : NULL;
  g_autoptr (CkDocument) later = object != NULL ? ck_json_read_later_game (object) : NULL;

  if (document != NULL)
    ck_library_rescue (self, document);
  else if (later != NULL)
    g_ptr_array_add (self->later_games, g_steal_pointer (&text));
}

static void
resume (CkLibrary *self, const CkDocument *document, gboolean is_deleted)
{
  set_copy (&self->current, document);
  set_copy (&self->stored, document);
  self->is_current_deleted = is_deleted;

  if (document->outcome.result != CK_RESULT_NONE && !is_deleted)
    ck_library_rescue (self, document);

  ck_library_write_current (self, FALSE);
}

/* The file's game is NULL if it has none that is worth keeping. */
static void
meet (CkLibrary *self, const CkDocument *found)
{
  gboolean is_ours =
      ck_document_is_same_game (found, self->stored) && ck_document_continues (self->stored, found);

  set_copy (&self->other, is_ours ? NULL : found);

  if (self->current == NULL)
    return;

  if (self->is_edited || self->other == NULL)
    take_the_file (self);
  else if (!self->is_current_deleted)
    displace (self, self->current, self->other);
}

void
ck_library_answer (CkLibrary *self, GTask *task)
{
  gboolean resumes = self->current != NULL && !self->is_played &&
                     self->current->outcome.result != CK_RESULT_ABANDONED;

  g_task_return_pointer (task, resumes ? ck_document_copy (self->current) : NULL,
                         (GDestroyNotify) ck_document_unref);
}

static void
on_current_loaded (CkLibrary *self, const CkJsonContent *content)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->load_task);
  g_autofree char *unsaved = g_strdup (g_hash_table_lookup (content->members, UNSAVED_MEMBER));
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  gboolean is_deleted = says_deleted (content);
  CkDocument *found;

  g_ptr_array_set_size (self->later_games, 0);

  for (guint i = 0; i < content->items->len; i++)
    if (((const CkDocument *) content->items->pdata[i])->id != NULL)
      g_ptr_array_add (games, content->items->pdata[i]);
    else
      g_ptr_array_add (self->later_games, g_bytes_ref (content->texts->pdata[i]));

  found = games->len > 0 ? games->pdata[0] : NULL;

  /* Nothing is written until it is known whose game that is. */
  set_copy (&self->other, found);
  ck_json_scan_string (unsaved, rescue_unsaved, self);

  /* Only a damaged file gives more than one. */
  for (guint i = 1; i < games->len; i++)
    ck_library_rescue (self, games->pdata[i]);

  set_copy (&self->other, NULL);

  if (task != NULL && found != NULL && self->current == NULL)
    resume (self, found, is_deleted);
  else
    meet (self, is_deleted && found != NULL && ck_document_has_result (found) ? NULL : found);

  if (task == NULL)
    return;

  ck_json_file_sync (self->history_file);

  if (ck_library_note_earlier (self, content))
    self->earlier.load_task = g_steal_pointer (&task);
  else
    ck_library_answer (self, task);
}

static void
on_current_saved (CkLibrary *self)
{
  g_autoptr (CkDocument) past = dup_outdated_ending (self);

  self->is_edited = FALSE;
  set_copy (&self->stored, self->current);

  /* Only now, so that the game is in one of the files at every moment. */
  if (past != NULL && !ck_document_has_result (past))
    ck_history_withdraw (self->history, self->current->id);
}

static void
on_history_changed (CkLibrary *self)
{
  gboolean has_branched =
      self->is_played && self->other == NULL && ck_history_claim (self->history, self->current);

  ck_library_write_current (self, has_branched);
  if (self->heir.name != NULL)
    ck_people_hand_down (ck_library_get_games (self), self->heir);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_history_first_loaded (CkLibrary *self)
{
  g_signal_handlers_disconnect_by_func (self->history_file, on_history_first_loaded, self);
  ck_library_merge_earlier (self);

  /* A crash may have fallen between taking back a resignation and withdrawing it. */
  withdraw_undone_choice (self);
}

static void
on_history_settled (CkLibrary *self)
{
  ck_library_write_current (self, FALSE);
}

static void
on_settled (CkLibrary *self)
{
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
on_failure_changed (CkLibrary *self)
{
  g_object_notify (G_OBJECT (self), "failure");
}

static void
on_problem (CkLibrary *self, const char *message)
{
  g_signal_emit (self, signals[PROBLEM], 0, message);
}

static void
ck_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_FAILURE);

  g_value_set_string (value, ck_library_get_failure (CK_LIBRARY (object)));
}

static void
ck_library_finalize (GObject *object)
{
  CkLibrary *self = CK_LIBRARY (object);

  g_clear_object (&self->current_file);
  g_clear_object (&self->history);
  g_clear_pointer (&self->current, ck_document_unref);
  g_clear_pointer (&self->stored, ck_document_unref);
  g_clear_pointer (&self->other, ck_document_unref);
  g_clear_pointer (&self->later_games, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_library_parent_class)->finalize (object);
}

static void
ck_library_class_init (CkLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_library_get_property;
  object_class->finalize = ck_library_finalize;

  g_object_class_install_property (
      object_class, PROP_FAILURE,
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  signals[CHANGED] = g_signal_new ("changed", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANNOTATED] = g_signal_new ("annotated", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
  signals[SETTLED] = g_signal_new ("settled", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", CK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_library_init (CkLibrary *self)
{
  self->later_games = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
}

static void
follow (CkLibrary *self, gpointer part, const char *signal, void (*callback) (CkLibrary *))
{
  g_signal_connect_object (part, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

static void
follow_file (CkLibrary *self, CkJsonFile *file)
{
  follow (self, file, "settled", on_settled);
  follow (self, file, "notify::failure", on_failure_changed);
  g_signal_connect_object (file, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);
}

CkLibrary *
ck_library_new (const char *folder)
{
  CkLibrary *self = g_object_new (CK_TYPE_LIBRARY, NULL);

  self->history = ck_history_new (folder);
  self->history_file = ck_history_get_file (self->history);
  follow (self, self->history, "changed", on_history_changed);
  follow (self, self->history_file, "loaded", on_history_first_loaded);
  follow (self, self->history_file, "settled", on_history_settled);
  follow_file (self, self->history_file);

  self->current_file = ck_json_file_new (folder, &current_format, G_OBJECT (self->history));
  g_signal_connect_object (self->current_file, "loaded", G_CALLBACK (on_current_loaded), self,
                           G_CONNECT_SWAPPED);
  follow (self, self->current_file, "saved", on_current_saved);
  follow_file (self, self->current_file);

  /* So whose game an id is has been settled before the history hears of it. */
  ck_json_file_follow (self->history_file, self->current_file);

  return self;
}

void
ck_library_load_async (CkLibrary *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (self->load_task == NULL && !ck_json_file_is_loaded (self->current_file));

  self->load_task = g_task_new (self, NULL, callback, user_data);
  ck_json_file_sync (self->current_file);
}

CkDocument *
ck_library_load_finish (CkLibrary *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ck_library_save_current (CkLibrary *self, const CkDocument *document)
{
  g_autoptr (CkDocument) previous = g_steal_pointer (&self->current);

  self->current = ck_document_copy (document);
  ck_history_claim (self->history, self->current);
  self->is_current_deleted &= ck_document_is_same_game (previous, self->current);
  self->is_played = TRUE;
  self->is_edited = TRUE;

  take_the_file (self);
  withdraw_undone_choice (self);

  if (ck_json_file_is_loaded (self->history_file))
    ck_json_file_sync (self->history_file);
}

void
ck_library_add (CkLibrary *self, const CkDocument *document)
{
  g_return_if_fail (document->outcome.result != CK_RESULT_NONE);

  if (!self->is_current_deleted || !ck_document_is_same_game (document, self->current))
    ck_history_record (self->history, document);
}

GPtrArray *
ck_library_get_games (CkLibrary *self)
{
  return ck_history_get_games (self->history);
}

CkGameItem *
ck_library_find (CkLibrary *self, const char *id)
{
  return ck_history_find (self->history, id);
}

CkHeir
ck_library_get_heir (CkLibrary *self)
{
  return self->heir;
}

void
ck_library_set_heir (CkLibrary *self, CkHeir heir)
{
  if (heir.name == self->heir.name && heir.until_sec == self->heir.until_sec)
    return;

  self->heir = heir;
  ck_people_hand_down (ck_library_get_games (self), heir);
  g_signal_emit (self, signals[CHANGED], 0);
}

char *
ck_library_dup_notes (CkLibrary *self, const char *id)
{
  return ck_history_dup_notes (self->history, id);
}

void
ck_library_set_notes (CkLibrary *self, const char *id, const char *pdn)
{
  g_return_if_fail (id != NULL);

  ck_history_set_notes (self->history, id, pdn);
  g_signal_emit (self, signals[ANNOTATED], 0);
}

static gboolean
includes_current (CkLibrary *self, GPtrArray *items)
{
  for (guint i = 0; self->current != NULL && i < items->len; i++)
    if (g_str_equal (ck_game_item_get_id (g_ptr_array_index (items, i)), self->current->id))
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
  withdraw_undone_choice (self);
}

const char *
ck_library_get_failure (CkLibrary *self)
{
  const char *failure = ck_json_file_get_failure (self->current_file);

  return failure != NULL ? failure : ck_json_file_get_failure (self->history_file);
}

GPtrArray *
ck_library_list_unsaved (CkLibrary *self)
{
  GPtrArray *items = ck_history_list_unsaved (self->history);

  if (ck_json_file_is_saved (self->current_file) && self->other == NULL)
    g_ptr_array_set_size (items, 0);
  else if (self->is_edited && self->current->outcome.result == CK_RESULT_NONE &&
           ck_document_has_begun (self->current))
    g_ptr_array_add (items, ck_game_item_new_past (self->current, NULL, 0));

  ck_history_list_unsaved_notes (self->history, items);

  return items;
}

void
ck_library_retry (CkLibrary *self)
{
  ck_json_file_sync (self->current_file);
  ck_json_file_sync (self->history_file);
}

gboolean
ck_library_is_settled (CkLibrary *self)
{
  return ck_json_file_is_settled (self->current_file) &&
         ck_json_file_is_settled (self->history_file);
}

void
ck_library_flush (CkLibrary *self)
{
  if (self->load_task == NULL && !ck_json_file_is_loaded (self->current_file))
    return;

  /* The small file first, in case the session does not wait for the large one. */
  ck_json_file_flush (self->current_file);
  ck_history_flush (self->history);
  ck_json_file_flush (self->current_file);
}
