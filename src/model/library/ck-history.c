/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-history.h"

#include "model/library/ck-deletions.h"
#include "model/library/ck-record-json.h"
#include "model/library/ck-shelf.h"

#define DELETIONS_MEMBER "deletions"

typedef enum
{
  RECORD,
  RESCUE,
  RESTORE, /* as RESCUE, but to its old place */
  WITHDRAW,
} Kind;

typedef struct
{
  Kind kind;
  CkGameItem *item;
  gboolean is_saved;
} Change;

struct _CkHistory
{
  GObject parent_instance;

  CkJsonFile *file;
  CkShelf *shelf;
  GPtrArray *games; /* what the shelf holds; NULL until loaded */

  GHashTable *changes; /* the latest for each id */
  CkDeletions *deletions;

  GHashTable *own_texts;   /* of games that changes have put in or taken out */
  GHashTable *foreign_ids; /* of games that another program has written since the first load */
  GHashTable *branches;    /* from an id that another program has kept to ours */
};

G_DEFINE_FINAL_TYPE (CkHistory, ck_history, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
read_item (JsonObject *object, GBytes *text, guint number, gpointer unused)
{
  CkRecord *record = ck_record_from_json (object, text);

  return record != NULL ? ck_game_item_new_for_record (record, text, number) : NULL;
}

static const char *
get_id (gpointer item)
{
  return ck_game_item_get_record (item)->id;
}

static const CkJsonFormat format = { "history", "games", TRUE, read_item, g_object_unref, get_id };

static guint
get_number (CkGameItem *item)
{
  return ck_game_item_get_summary (item)->number;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) get_number (*(CkGameItem *const *) a) - (int) get_number (*(CkGameItem *const *) b);
}

static gboolean
is_same_text (CkGameItem *a, CkGameItem *b)
{
  return a != NULL && g_bytes_equal (ck_game_item_get_json (a), ck_game_item_get_json (b));
}

/* Changes */

static void
change_free (gpointer data)
{
  Change *change = data;

  g_object_unref (change->item);
  g_free (change);
}

static GHashTable *
changes_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, change_free);
}

static void
remember (CkHistory *self, Kind kind, CkGameItem *item, gboolean is_saved)
{
  Change change = { kind, g_object_ref (item), is_saved };

  g_hash_table_replace (self->changes, (char *) get_id (item), g_memdup2 (&change, sizeof change));
}

static gboolean
is_later_state (const CkRecord *record, const CkRecord *past)
{
  if (ck_record_continues (past, record))
    return FALSE;
  if (!ck_record_has_result (past))
    return ck_record_has_result (record) || ck_record_continues (record, past);

  return ck_record_has_result (record) &&
         g_date_time_to_unix (record->finished) >= g_date_time_to_unix (past->finished);
}

static gboolean
has_effect (CkHistory *self, Kind kind, CkGameItem *item)
{
  const CkRecord *record = ck_game_item_get_record (item);
  const CkRecord *past = ck_history_lookup (self, record->id);

  if (kind == WITHDRAW)
    return is_same_text (ck_shelf_lookup (self->shelf, record->id), item);
  if (past == NULL)
    return !ck_deletions_has (self->deletions, record->id);
  if (kind == RECORD)
    return ck_record_has_result (record) || !ck_record_has_result (past);

  return is_later_state (record, past);
}

static gboolean
apply (CkHistory *self, Kind kind, CkGameItem *item)
{
  CkGameItem *past = ck_shelf_lookup (self->shelf, get_id (item));

  if (!has_effect (self, kind, item))
    return FALSE;

  if (past != NULL)
    g_hash_table_add (self->own_texts, g_bytes_ref (ck_game_item_get_json (past)));

  if (kind == WITHDRAW)
    ck_shelf_remove (self->shelf, get_id (item));
  else if (kind == RESTORE)
    item = ck_shelf_put_back (self->shelf, item);
  else
    item = ck_shelf_append (self->shelf, item);

  remember (self, kind, item, FALSE);

  return TRUE;
}

/* Takes the record. */
static gboolean
append (CkHistory *self, Kind kind, CkRecord *record)
{
  g_autoptr (CkGameItem) item = ck_game_item_new_for_record (record, NULL, 0);

  return apply (self, kind, item);
}

static void
add_branch (CkHistory *self, const char *id)
{
  if (!g_hash_table_contains (self->branches, id))
    g_hash_table_insert (self->branches, g_strdup (id), g_uuid_string_random ());
}

static gboolean
append_own (CkHistory *self, const CkRecord *record)
{
  g_autoptr (CkRecord) own = ck_record_copy (record);
  const CkRecord *past = ck_history_lookup (self, record->id);

  if (past != NULL && g_hash_table_contains (self->foreign_ids, record->id) &&
      ck_record_continues (past, record))
    return FALSE;

  ck_history_claim (self, own);

  /* What was deleted elsewhere is not this ending. */
  if (ck_record_has_result (own) && ck_deletions_has (self->deletions, own->id))
    {
      add_branch (self, own->id);
      ck_history_claim (self, own);
    }

  return append (self, RECORD, g_steal_pointer (&own));
}

static void
publish (CkHistory *self)
{
  if (ck_json_file_is_loaded (self->file))
    {
      g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

      g_clear_pointer (&self->games, g_ptr_array_unref);
      self->games = ck_shelf_list (self->shelf);

      for (guint i = 0; i < self->games->len; i++)
        g_ptr_array_add (texts, g_bytes_ref (ck_game_item_get_json (self->games->pdata[i])));

      ck_json_file_save (self->file, texts);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
store_deletions (CkHistory *self)
{
  g_autofree char *text = ck_deletions_to_json (self->deletions);

  ck_json_file_set_member (self->file, DELETIONS_MEMBER, text);
}

/* Merging with what has been read */

static void
note_foreign_games (CkHistory *self, GPtrArray *items)
{
  for (guint i = 0; i < items->len; i++)
    {
      CkGameItem *item = items->pdata[i];

      if (!is_same_text (ck_shelf_lookup (self->shelf, get_id (item)), item) &&
          !g_hash_table_contains (self->own_texts, ck_game_item_get_json (item)))
        g_hash_table_add (self->foreign_ids, g_strdup (get_id (item)));
    }
}

/* Returns whether any of its games have been deleted. */
static gboolean
adopt (CkHistory *self, const CkJsonDocument *document)
{
  gboolean has_deleted = FALSE;

  ck_shelf_fill (self->shelf, document->items, document->by_id);

  for (guint i = 0; i < document->items->len; i++)
    if (ck_deletions_has (self->deletions, get_id (document->items->pdata[i])))
      has_deleted |= ck_shelf_remove (self->shelf, get_id (document->items->pdata[i]));

  return has_deleted;
}

static int
compare_changes (gconstpointer a, gconstpointer b)
{
  return compare_numbers (&((const Change *) a)->item, &((const Change *) b)->item);
}

static gboolean
replay_change (CkHistory *self, const Change *change)
{
  /* Once it is saved, a game is only guarded against older copies of the file. */
  Kind kind = change->kind == RECORD ? RESCUE : change->kind;

  if (change->kind == RECORD && !change->is_saved)
    return append_own (self, ck_game_item_get_record (change->item));
  if (apply (self, kind, change->item))
    return TRUE;

  remember (self, kind, change->item, TRUE);

  return FALSE;
}

static gboolean
replay (CkHistory *self)
{
  g_autoptr (GHashTable) changes = g_steal_pointer (&self->changes);
  g_autoptr (GList) in_order = g_list_sort (g_hash_table_get_values (changes), compare_changes);
  gboolean has_changed = FALSE;

  self->changes = changes_new ();

  for (const GList *link = in_order; link != NULL; link = link->next)
    has_changed |= replay_change (self, link->data);

  return has_changed;
}

static void
on_loaded (CkHistory *self, const CkJsonDocument *document)
{
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&self->games);
  gboolean has_more =
      ck_deletions_merge (self->deletions, ck_json_file_get_member (self->file, DELETIONS_MEMBER));

  if (has_more)
    store_deletions (self);
  if (earlier != NULL)
    note_foreign_games (self, document->items);

  has_more |= adopt (self, document);

  /* Only a sound file can lack a game because somebody wanted it so. */
  if (earlier != NULL && document->condition != CK_JSON_SOUND)
    for (guint i = 0; i < earlier->len; i++)
      if (!g_hash_table_contains (self->changes, get_id (earlier->pdata[i])))
        remember (self, RESTORE, earlier->pdata[i], FALSE);

  if (replay (self) || has_more)
    {
      publish (self);
      return;
    }

  self->games = g_ptr_array_ref (document->items);
  g_signal_emit (self, changed_signal, 0);
}

static void
mark_saved (gpointer id, gpointer change, gpointer unused)
{
  ((Change *) change)->is_saved = TRUE;
}

static void
on_saved (CkHistory *self)
{
  g_hash_table_foreach (self->changes, mark_saved, NULL);
}

static void
ck_history_finalize (GObject *object)
{
  CkHistory *self = CK_HISTORY (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_clear_pointer (&self->shelf, ck_shelf_free);
  g_clear_pointer (&self->changes, g_hash_table_unref);
  g_clear_pointer (&self->deletions, ck_deletions_free);
  g_clear_pointer (&self->own_texts, g_hash_table_unref);
  g_clear_pointer (&self->foreign_ids, g_hash_table_unref);
  g_clear_pointer (&self->branches, g_hash_table_unref);

  G_OBJECT_CLASS (ck_history_parent_class)->finalize (object);
}

static void
ck_history_class_init (CkHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_history_finalize;

  changed_signal = g_signal_new ("changed", CK_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ck_history_init (CkHistory *self)
{
  self->shelf = ck_shelf_new ();
  self->changes = changes_new ();
  self->deletions = ck_deletions_new ();
  self->own_texts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  self->foreign_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->branches = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

CkHistory *
ck_history_new (const char *folder)
{
  CkHistory *self = g_object_new (CK_TYPE_HISTORY, NULL);

  self->file = ck_json_file_new (folder, &format, NULL);
  g_signal_connect_object (self->file, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);

  return self;
}

CkJsonFile *
ck_history_get_file (CkHistory *self)
{
  return self->file;
}

gboolean
ck_history_peek_abandoned (CkHistory *self, const CkRecord *record)
{
  g_autoptr (GPtrArray) items = ck_json_file_peek (self->file);

  for (guint i = 0; i < items->len; i++)
    {
      const CkRecord *past = ck_game_item_get_record (items->pdata[i]);

      if (g_str_equal (past->id, record->id))
        return past->outcome.result == CK_RESULT_ABANDONED && ck_record_continues (past, record);
    }

  return FALSE;
}

void
ck_history_branch (CkHistory *self, const char *id)
{
  g_autoptr (CkGameItem) item = NULL;

  add_branch (self, id);

  if (g_hash_table_contains (self->foreign_ids, id) ||
      !g_set_object (&item, ck_shelf_lookup (self->shelf, id)))
    return;

  apply (self, WITHDRAW, item);
  append_own (self, ck_game_item_get_record (item));
  publish (self);
}

gboolean
ck_history_claim (CkHistory *self, CkRecord *record)
{
  const CkRecord *past = ck_history_lookup (self, record->id);
  const char *branch;

  if (g_hash_table_remove (self->foreign_ids, record->id) && past != NULL &&
      !ck_record_continues (record, past))
    add_branch (self, record->id);

  branch = g_hash_table_lookup (self->branches, record->id);
  if (branch == NULL)
    return FALSE;

  g_free (record->id);
  record->id = g_strdup (branch);
  ck_history_claim (self, record);

  return TRUE;
}

void
ck_history_record (CkHistory *self, const CkRecord *record)
{
  if (append_own (self, record))
    publish (self);
}

void
ck_history_rescue (CkHistory *self, const CkRecord *record)
{
  const Change *change = g_hash_table_lookup (self->changes, record->id);

  if (change != NULL && change->kind == RECORD && !change->is_saved &&
      ck_record_has_result (record) &&
      !ck_record_continues (ck_game_item_get_record (change->item), record))
    ck_history_branch (self, record->id);

  if (append (self, RESCUE, ck_record_copy (record)))
    publish (self);
}

void
ck_history_withdraw (CkHistory *self, const char *id)
{
  g_autoptr (CkGameItem) item = NULL;

  if (g_set_object (&item, ck_shelf_lookup (self->shelf, id)) && apply (self, WITHDRAW, item))
    publish (self);
}

void
ck_history_remove (CkHistory *self, GPtrArray *items)
{
  g_return_if_fail (self->games != NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const char *id = get_id (items->pdata[i]);

      ck_deletions_set (self->deletions, id, TRUE);
      ck_shelf_remove (self->shelf, id);
      g_hash_table_remove (self->changes, id);
    }

  store_deletions (self);
  publish (self);
}

void
ck_history_restore (CkHistory *self, GPtrArray *items)
{
  g_return_if_fail (self->games != NULL);

  for (guint i = 0; i < items->len; i++)
    {
      ck_deletions_set (self->deletions, get_id (items->pdata[i]), FALSE);
      apply (self, RESTORE, items->pdata[i]);
    }

  store_deletions (self);
  publish (self);
}

GPtrArray *
ck_history_get_games (CkHistory *self)
{
  return self->games;
}

const CkRecord *
ck_history_lookup (CkHistory *self, const char *id)
{
  CkGameItem *item = ck_shelf_lookup (self->shelf, id);

  return item != NULL ? ck_game_item_get_record (item) : NULL;
}

GPtrArray *
ck_history_list_unsaved (CkHistory *self)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  /* There may be thousands of restored games, so they count only once a write has failed. */
  gboolean is_failing = ck_json_file_get_failure (self->file) != NULL;
  GHashTableIter iter;
  const Change *change;

  g_hash_table_iter_init (&iter, self->changes);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &change))
    if (!change->is_saved && change->kind != WITHDRAW && (change->kind != RESTORE || is_failing))
      g_ptr_array_add (items, g_object_ref (change->item));

  g_ptr_array_sort (items, compare_numbers);

  return items;
}

void
ck_history_flush (CkHistory *self)
{
  /* A long history that nothing waits for need not be read to its end. */
  if (ck_json_file_is_loaded (self->file) || g_hash_table_size (self->changes) > 0)
    ck_json_file_flush (self->file);
}
