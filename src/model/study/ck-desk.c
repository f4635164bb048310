/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/ck-desk.h"

#include "model/study/ck-entry-id.h"

struct _CkDesk
{
  GObject parent_instance;

  CkLibrary *library;
  CkBookcase *bookcase;
  CkDrafts *drafts;

  GPtrArray *sheets; /* those that are in use; it holds no references */
  CkDraft *discarded;
};

G_DEFINE_FINAL_TYPE (CkDesk, ck_desk, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
};

static guint settled_signal;
static guint shared_signal;

static void
on_failure_changed (CkDesk *self)
{
  g_object_notify (G_OBJECT (self), "failure");
}

static void
on_settled (CkDesk *self)
{
  g_signal_emit (self, settled_signal, 0);
}

static void
follow (CkDesk *self, gpointer store)
{
  g_signal_connect_object (store, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notify::failure", G_CALLBACK (on_failure_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
forget_sheet (gpointer user_data, GObject *sheet)
{
  g_ptr_array_remove (CK_DESK (user_data)->sheets, sheet);
}

static CkSheet *
find_sheet (CkDesk *self, const char *id)
{
  for (guint i = 0; i < self->sheets->len; i++)
    if (g_str_equal (ck_sheet_get_id (self->sheets->pdata[i]), id))
      return self->sheets->pdata[i];

  return NULL;
}

/* Takes a new sheet, and returns it or the one of its game that is in use. */
static CkSheet *
hand_out (CkDesk *self, CkSheet *sheet)
{
  CkSheet *used = find_sheet (self, ck_sheet_get_id (sheet));

  if (used != NULL)
    {
      g_object_unref (sheet);
      g_signal_emit (self, shared_signal, 0, g_object_ref (used));
      return used;
    }

  g_ptr_array_add (self->sheets, sheet);
  g_object_weak_ref (G_OBJECT (sheet), forget_sheet, self);

  return sheet;
}

static void
ck_desk_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_FAILURE);

  g_value_set_string (value, ck_desk_get_failure (CK_DESK (object)));
}

static void
ck_desk_finalize (GObject *object)
{
  CkDesk *self = CK_DESK (object);

  for (guint i = 0; i < self->sheets->len; i++)
    g_object_weak_unref (self->sheets->pdata[i], forget_sheet, self);

  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  g_clear_object (&self->discarded);
  g_clear_object (&self->drafts);
  g_clear_object (&self->bookcase);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (ck_desk_parent_class)->finalize (object);
}

static void
ck_desk_class_init (CkDeskClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_desk_get_property;
  object_class->finalize = ck_desk_finalize;

  g_object_class_install_property (
      object_class, PROP_FAILURE,
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  settled_signal = g_signal_new ("settled", CK_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  shared_signal = g_signal_new ("shared", CK_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, CK_TYPE_SHEET);
}

static void
ck_desk_init (CkDesk *self)
{
  self->sheets = g_ptr_array_new ();
}

CkDesk *
ck_desk_new (const char *folder, CkLibrary *library, CkBookcase *bookcase)
{
  CkDesk *self = g_object_new (CK_TYPE_DESK, NULL);

  self->library = g_object_ref (library);
  self->bookcase = g_object_ref (bookcase);
  self->drafts = ck_drafts_new (folder);
  follow (self, library);
  follow (self, ck_drafts_get_file (self->drafts));

  return self;
}

CkDrafts *
ck_desk_get_drafts (CkDesk *self)
{
  return self->drafts;
}

CkLibrary *
ck_desk_get_library (CkDesk *self)
{
  return self->library;
}

CkBookcase *
ck_desk_get_bookcase (CkDesk *self)
{
  return self->bookcase;
}

CkSheet *
ck_desk_open_item (CkDesk *self, CkGameItem *item)
{
  g_return_val_if_fail (CK_IS_DESK (self), NULL);

  if (!ck_game_item_get_summary (item)->has_position)
    return NULL;

  if (ck_game_item_get_id (item) != NULL)
    return hand_out (self, ck_sheet_new_for_past_game (self->library, item));

  return hand_out (self, ck_sheet_new_for_entry (
                             self->drafts, ck_bookcase_get_collection (self->bookcase), item));
}

CkSheet *
ck_desk_open_document (CkDesk *self, CkDocument *document)
{
  g_return_val_if_fail (CK_IS_DESK (self), NULL);

  return hand_out (self, ck_sheet_new_for_document (self->drafts, document));
}

CkSheet *
ck_desk_open_draft (CkDesk *self, CkDraft *draft, GError **error)
{
  CkCollection *collection = ck_bookcase_get_collection (self->bookcase);
  CkGameItem *item = collection != NULL ? ck_entry_find_by_id (collection, ck_draft_get_id (draft),
                                                               ck_draft_get_number (draft))
                                        : NULL;
  CkSheet *sheet = item != NULL ? ck_desk_open_item (self, item) : NULL;

  if (sheet != NULL)
    return sheet;

  sheet = ck_sheet_new_for_draft (self->drafts, draft, error);

  return sheet != NULL ? hand_out (self, sheet) : NULL;
}

gboolean
ck_desk_has_sheet (CkDesk *self, const char *id)
{
  return find_sheet (self, id) != NULL;
}

/* The list of past games begins with the newest. */
static CkGameItem *
find_past_neighbour (CkDesk *self, const char *id, int direction)
{
  GPtrArray *games = ck_library_get_games (self->library);
  guint index;

  if (games == NULL || !g_ptr_array_find (games, ck_library_find (self->library, id), &index))
    return NULL;

  index -= direction;

  return index < games->len ? games->pdata[index] : NULL;
}

CkGameItem *
ck_desk_find_entry (CkDesk *self, CkSheet *sheet)
{
  CkCollection *collection = ck_sheet_get_collection (sheet);

  if (collection == NULL || collection != ck_bookcase_get_collection (self->bookcase))
    return NULL;

  return ck_collection_find_current (collection, ck_sheet_get_item (sheet));
}

CkGameItem *
ck_desk_find_neighbour (CkDesk *self, CkSheet *sheet, int direction)
{
  CkGameItem *item = ck_desk_find_entry (self, sheet);

  if (ck_sheet_is_past_game (sheet))
    return find_past_neighbour (self, ck_sheet_get_id (sheet), direction);

  if (item == NULL)
    return NULL;

  do
    item = ck_bookcase_find_neighbour (self->bookcase, item, direction);
  while (item != NULL && !ck_game_item_get_summary (item)->has_position);

  return item;
}

void
ck_desk_discard (CkDesk *self, const char *id)
{
  CkSheet *sheet = find_sheet (self, id);

  if (sheet != NULL)
    ck_sheet_flush (sheet);

  g_set_object (&self->discarded, ck_drafts_find (self->drafts, id));
  ck_drafts_close (self->drafts);
  ck_drafts_remove (self->drafts, id);

  if (sheet != NULL)
    ck_sheet_reload (sheet);
}

void
ck_desk_restore (CkDesk *self)
{
  g_autoptr (CkDraft) draft = g_steal_pointer (&self->discarded);
  CkSheet *sheet = draft != NULL ? find_sheet (self, ck_draft_get_id (draft)) : NULL;

  if (draft == NULL)
    return;

  /* The game has been changed anew, and both are kept. */
  if ((sheet != NULL && ck_sheet_is_modified (sheet)) ||
      ck_drafts_find (self->drafts, ck_draft_get_id (draft)) != NULL)
    {
      ck_drafts_set_aside (self->drafts, draft);
      return;
    }

  ck_drafts_put (self->drafts, draft);

  if (sheet != NULL)
    ck_sheet_reload (sheet);
}

void
ck_desk_flush (CkDesk *self)
{
  for (guint i = 0; i < self->sheets->len; i++)
    ck_sheet_flush (self->sheets->pdata[i]);
}

GPtrArray *
ck_desk_list_unsaved (CkDesk *self)
{
  g_autoptr (GPtrArray) drafts = ck_drafts_list_unsaved (self->drafts);
  GPtrArray *items = ck_library_list_unsaved (self->library);

  for (guint i = 0; i < drafts->len; i++)
    {
      g_autoptr (CkDocument) document = ck_draft_dup_document (drafts->pdata[i], NULL);

      if (document != NULL)
        g_ptr_array_add (items, ck_game_item_new_for_document (document));
    }

  return items;
}

const char *
ck_desk_get_failure (CkDesk *self)
{
  const char *failure = ck_library_get_failure (self->library);

  return failure != NULL ? failure : ck_json_file_get_failure (ck_drafts_get_file (self->drafts));
}

gboolean
ck_desk_is_settled (CkDesk *self)
{
  return ck_library_is_settled (self->library) &&
         ck_json_file_is_settled (ck_drafts_get_file (self->drafts));
}

void
ck_desk_retry (CkDesk *self)
{
  ck_library_retry (self->library);
  ck_json_file_sync (ck_drafts_get_file (self->drafts));
}
