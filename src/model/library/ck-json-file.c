/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-json-file.h"

#include "model/library/ck-json-disk.h"

#define LONGEST_RETRY_SEC 30

struct _CkJsonFile
{
  GObject parent_instance;

  CkJsonDisk *disk;
  GObject *reader_object;

  CkJsonFile *leader;
  GTask *task; /* the visit that is under way, which is its data */
  gboolean wants_visit;

  GHashTable *members; /* NULL until loaded */
  GPtrArray *unsaved;  /* the texts of the latest save, until they are on the disk */

  char *failure;
  guint retry_sec;
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (CkJsonFile, ck_json_file, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
};

enum
{
  LOADED,
  SAVED,
  SETTLED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
retry (gpointer user_data)
{
  CkJsonFile *self = user_data;

  self->retry_id = 0;
  ck_json_file_sync (self);
}

static void
set_failure (CkJsonFile *self, const char *failure)
{
  g_clear_handle_id (&self->retry_id, g_source_remove);
  self->retry_sec = failure != NULL ? CLAMP (2 * self->retry_sec, 1, LONGEST_RETRY_SEC) : 0;

  if (failure != NULL)
    self->retry_id = g_timeout_add_once (self->retry_sec * 1000, retry, self);

  if (g_strcmp0 (failure, self->failure) == 0)
    return;

  g_free (self->failure);
  self->failure = g_strdup (failure);
  g_object_notify (G_OBJECT (self), "failure");
}

static void
finish_visit (CkJsonFile *self)
{
  const CkJsonVisit *visit = g_task_get_task_data (self->task);

  if (visit->content != NULL)
    {
      g_clear_pointer (&self->unsaved, g_ptr_array_unref);
      g_clear_pointer (&self->members, g_hash_table_unref);
      self->members = g_hash_table_ref (visit->content->members);

      if (visit->is_damaged)
        ck_json_file_save (self, visit->content->texts);

      g_signal_emit (self, signals[LOADED], 0, visit->content);
    }
  else if (visit->has_written && visit->texts == self->unsaved)
    {
      g_clear_pointer (&self->unsaved, g_ptr_array_unref);
      g_signal_emit (self, signals[SAVED], 0);
    }

  for (guint i = 0; i < visit->notices->len; i++)
    g_signal_emit (self, signals[PROBLEM], 0, g_ptr_array_index (visit->notices, i));

  set_failure (self, visit->failure);
  g_clear_object (&self->task);

  if (self->wants_visit || (self->unsaved != NULL && self->failure == NULL))
    ck_json_file_sync (self);
  else
    g_signal_emit (self, signals[SETTLED], 0);
}

static void
visit_in_thread (GTask *task, gpointer source, gpointer visit, GCancellable *cancellable)
{
  ck_json_disk_visit (CK_JSON_FILE (source)->disk, visit);
  g_task_return_boolean (task, TRUE);
}

static void
on_visited (GObject *source, GAsyncResult *result, gpointer user_data)
{
  CkJsonFile *self = CK_JSON_FILE (source);

  /* Unless a flush has overtaken it. */
  if (G_TASK (result) == self->task)
    finish_visit (self);
}

static void
ck_json_file_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_FAILURE);

  g_value_set_string (value, CK_JSON_FILE (object)->failure);
}

static void
ck_json_file_finalize (GObject *object)
{
  CkJsonFile *self = CK_JSON_FILE (object);

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_pointer (&self->disk, ck_json_disk_free);
  g_clear_object (&self->reader_object);
  g_clear_weak_pointer (&self->leader);
  g_clear_pointer (&self->members, g_hash_table_unref);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  g_clear_pointer (&self->failure, g_free);

  G_OBJECT_CLASS (ck_json_file_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, CK_TYPE_JSON_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
ck_json_file_class_init (CkJsonFileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_json_file_get_property;
  object_class->finalize = ck_json_file_finalize;

  g_object_class_install_property (
      object_class, PROP_FAILURE,
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  signals[LOADED] = add_signal ("loaded", G_TYPE_POINTER);
  signals[SAVED] = add_signal ("saved", G_TYPE_NONE);
  signals[SETTLED] = add_signal ("settled", G_TYPE_NONE);
  signals[PROBLEM] = add_signal ("problem", G_TYPE_STRING);
}

static void
ck_json_file_init (CkJsonFile *self)
{
}

CkJsonFile *
ck_json_file_new (const char *folder, const CkJsonFormat *format, GObject *object)
{
  CkJsonFile *self = g_object_new (CK_TYPE_JSON_FILE, NULL);

  self->disk = ck_json_disk_new (folder, format, object);
  g_set_object (&self->reader_object, object);

  return self;
}

static void
on_leader_settled (CkJsonFile *self)
{
  if (self->wants_visit)
    ck_json_file_sync (self);
}

void
ck_json_file_follow (CkJsonFile *self, CkJsonFile *leader)
{
  g_set_weak_pointer (&self->leader, leader);
  g_signal_connect_object (leader, "settled", G_CALLBACK (on_leader_settled), self,
                           G_CONNECT_SWAPPED);
}

void
ck_json_file_sync (CkJsonFile *self)
{
  CkJsonVisit *visit;

  self->wants_visit =
      self->task != NULL || (self->leader != NULL && !ck_json_file_is_settled (self->leader));
  if (self->wants_visit)
    return;

  visit = ck_json_visit_new ();

  if (self->unsaved != NULL)
    {
      visit->texts = g_ptr_array_ref (self->unsaved);
      visit->members = ck_json_join_members (self->members);
    }

  self->task = g_task_new (self, NULL, on_visited, NULL);
  g_task_set_task_data (self->task, visit, (GDestroyNotify) ck_json_visit_free);
  g_task_run_in_thread (self->task, visit_in_thread);
}

void
ck_json_file_flush (CkJsonFile *self)
{
  ck_json_file_sync (self);

  while (!ck_json_file_is_settled (self))
    {
      CkJsonFile *busy = self->task != NULL ? self : self->leader;

      ck_json_disk_visit (busy->disk, g_task_get_task_data (busy->task));
      finish_visit (busy);
    }
}

gboolean
ck_json_file_is_loaded (CkJsonFile *self)
{
  return self->members != NULL;
}

gboolean
ck_json_file_is_saved (CkJsonFile *self)
{
  return self->unsaved == NULL;
}

gboolean
ck_json_file_is_settled (CkJsonFile *self)
{
  return self->task == NULL && !self->wants_visit;
}

const char *
ck_json_file_get_failure (CkJsonFile *self)
{
  return self->failure;
}

GPtrArray *
ck_json_file_peek (CkJsonFile *self)
{
  return ck_json_disk_peek (self->disk);
}

const char *
ck_json_file_get_member (CkJsonFile *self, const char *name)
{
  return g_hash_table_lookup (self->members, name);
}

gboolean
ck_json_file_set_member (CkJsonFile *self, const char *name, const char *value)
{
  if (g_strcmp0 (ck_json_file_get_member (self, name), value) == 0)
    return FALSE;

  if (value != NULL)
    g_hash_table_insert (self->members, g_strdup (name), g_strdup (value));
  else
    g_hash_table_remove (self->members, name);

  return TRUE;
}

void
ck_json_file_save (CkJsonFile *self, GPtrArray *texts)
{
  g_return_if_fail (ck_json_file_is_loaded (self));

  g_ptr_array_ref (texts);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  self->unsaved = texts;
  ck_json_file_sync (self);
}
