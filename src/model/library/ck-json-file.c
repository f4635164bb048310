/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-json-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/library/ck-disk.h"

#define PEEK_BYTES ((gsize) 32 * 1024)

/* What one save writes. It is reference counted and never changes. */
typedef struct
{
  guint64 serial;
  GPtrArray *texts;
  GPtrArray *members;
} Snapshot;

/* What the threads share. The lock is held for as long as the disk is in use. */
typedef struct
{
  GMutex lock;
  const char *path;
  CkJsonDocument *document; /* between being read and being delivered */
  GPtrArray *problems;
  gboolean is_read;
  gboolean may_replace; /* whatever is at the path has been understood or set aside */
  guint64 written_serial;
} Disk;

struct _CkJsonFile
{
  GObject parent_instance;

  const CkJsonFormat *format;
  char *usual_path;
  char *fallback_path;
  gpointer data;
  GDestroyNotify free_data;

  Disk disk;

  GPtrArray *members; /* NULL until loaded */
  Snapshot *unsaved;
  guint64 serial;
  gboolean is_writing;
  gboolean is_failing;
};

G_DEFINE_FINAL_TYPE (CkJsonFile, ck_json_file, G_TYPE_OBJECT)

enum
{
  LOADED,
  SAVED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
snapshot_clear (gpointer data)
{
  Snapshot *snapshot = data;

  g_ptr_array_unref (snapshot->texts);
  g_ptr_array_unref (snapshot->members);
}

static void
snapshot_unref (gpointer snapshot)
{
  g_atomic_rc_box_release_full (snapshot, snapshot_clear);
}

/* Reading and writing, in any thread */

static void
read_document (CkJsonFile *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ck_disk_read (path, G_MAXSIZE, &error);
  Disk *disk = &self->disk;

  g_clear_pointer (&disk->document, ck_json_document_free);
  disk->path = path;
  disk->document = ck_json_document_read (self->format, bytes, self->data);
  disk->may_replace = bytes != NULL && disk->document->condition == CK_JSON_SOUND;

  if (bytes == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    disk->document->condition = CK_JSON_DAMAGED;
}

static void
set_damaged_aside (Disk *disk)
{
  g_autofree char *name = g_path_get_basename (disk->path);
  g_autofree char *aside = ck_disk_set_aside (disk->path, NULL);
  char *message;

  if (aside != NULL)
    /* Translators: %s is the name of a file. */
    message = g_strdup_printf (_ ("“%s” was damaged and has been set aside"), name);
  else
    /* Translators: %s is the name of a file. */
    message = g_strdup_printf (_ ("“%s” is damaged or unreadable, and is left as it is"), name);

  disk->may_replace = aside != NULL;
  g_ptr_array_add (disk->problems, message);
}

static void
ensure_read (CkJsonFile *self)
{
  Disk *disk = &self->disk;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&disk->lock);

  if (disk->is_read)
    return;

  disk->is_read = TRUE;
  read_document (self, self->usual_path);

  if (disk->document->condition == CK_JSON_NEWER)
    {
      g_autofree char *name = g_path_get_basename (disk->path);

      g_ptr_array_add (
          disk->problems,
          /* Translators: %s is the name of a file. */
          g_strdup_printf (_ ("“%s” is from a newer version, and is left as it is"), name));
      read_document (self, self->fallback_path);
    }

  if (disk->document->condition != CK_JSON_SOUND)
    set_damaged_aside (disk);
}

static gboolean
clear_the_way (Disk *disk, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!disk->may_replace)
    g_free (ck_disk_set_aside (disk->path, &cause));

  disk->may_replace = cause == NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (!disk->may_replace)
    g_propagate_error (error, g_steal_pointer (&cause));

  return disk->may_replace;
}

static gboolean
write_snapshot (CkJsonFile *self, const Snapshot *snapshot, GError **error)
{
  Disk *disk = &self->disk;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&disk->lock);

  /* A flush has overtaken it. */
  if (snapshot->serial <= disk->written_serial)
    return TRUE;

  if (!clear_the_way (disk, error))
    return FALSE;

  if (self->format->is_list || snapshot->texts->len > 0)
    {
      g_autoptr (GBytes) bytes =
          ck_json_document_write (self->format, snapshot->texts, snapshot->members);

      if (!ck_disk_write (disk->path, bytes, error))
        return FALSE;
    }
  else
    {
      g_unlink (disk->path);
    }

  disk->written_serial = snapshot->serial;

  return TRUE;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  ensure_read (source);
  g_task_return_boolean (task, TRUE);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_snapshot (source, task_data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The main thread */

static void
deliver (CkJsonFile *self)
{
  g_autoptr (CkJsonDocument) document = NULL;

  if (ck_json_file_is_loaded (self))
    return;

  document = g_steal_pointer (&self->disk.document);
  self->members = g_ptr_array_ref (document->members);

  if (document->condition != CK_JSON_SOUND)
    ck_json_file_save (self, document->texts);

  g_signal_emit (self, signals[LOADED], 0, document->items);

  for (guint i = 0; i < self->disk.problems->len; i++)
    g_signal_emit (self, signals[PROBLEM], 0, g_ptr_array_index (self->disk.problems, i));
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  deliver (CK_JSON_FILE (source));
}

static void
report_write (CkJsonFile *self, const Snapshot *snapshot, const GError *error)
{
  gboolean was_failing = self->is_failing;

  if (self->unsaved == NULL)
    return;

  self->is_failing = error != NULL;

  if (error == NULL && snapshot == self->unsaved)
    {
      g_clear_pointer (&self->unsaved, snapshot_unref);
      g_signal_emit (self, signals[SAVED], 0);
    }
  else if (error != NULL && !was_failing)
    {
      /* Translators: %s is the cause, such as “No space left on device”. */
      g_autofree char *message = g_strdup_printf (_ ("Could not save: %s"), error->message);

      g_signal_emit (self, signals[PROBLEM], 0, message);
    }
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  CkJsonFile *self = CK_JSON_FILE (source);
  const Snapshot *snapshot = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  self->is_writing = FALSE;
  report_write (self, snapshot, error);

  if (self->unsaved != snapshot)
    ck_json_file_retry (self);
}

static void
ck_json_file_finalize (GObject *object)
{
  CkJsonFile *self = CK_JSON_FILE (object);

  if (self->free_data != NULL)
    self->free_data (self->data);

  g_clear_pointer (&self->usual_path, g_free);
  g_clear_pointer (&self->fallback_path, g_free);
  g_clear_pointer (&self->members, g_ptr_array_unref);
  g_clear_pointer (&self->unsaved, snapshot_unref);
  g_clear_pointer (&self->disk.problems, g_ptr_array_unref);
  g_mutex_clear (&self->disk.lock);

  G_OBJECT_CLASS (ck_json_file_parent_class)->finalize (object);
}

static void
ck_json_file_class_init (CkJsonFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_json_file_finalize;

  signals[LOADED] = g_signal_new ("loaded", CK_TYPE_JSON_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  signals[SAVED] = g_signal_new ("saved", CK_TYPE_JSON_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", CK_TYPE_JSON_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_json_file_init (CkJsonFile *self)
{
  g_mutex_init (&self->disk.lock);
  self->disk.problems = g_ptr_array_new_with_free_func (g_free);
}

CkJsonFile *
ck_json_file_new (const char *folder, const CkJsonFormat *format)
{
  CkJsonFile *self = g_object_new (CK_TYPE_JSON_FILE, NULL);

  self->format = format;
  self->usual_path = g_strdup_printf ("%s/%s.json", folder, format->name);
  self->fallback_path = g_strdup_printf ("%s/%s.v%d.json", folder, format->name, CK_JSON_VERSION);

  return self;
}

void
ck_json_file_load (CkJsonFile *self, gpointer data, GDestroyNotify free_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

  self->data = data;
  self->free_data = free_data;
  g_task_run_in_thread (task, read_in_thread);
}

void
ck_json_file_finish_loading (CkJsonFile *self)
{
  if (ck_json_file_is_loaded (self))
    return;

  ensure_read (self);
  deliver (self);
}

gboolean
ck_json_file_is_loaded (CkJsonFile *self)
{
  return self->members != NULL;
}

GPtrArray *
ck_json_file_peek (CkJsonFile *self, gpointer data)
{
  const char *paths[] = { self->usual_path, self->fallback_path };
  GPtrArray *items = g_ptr_array_new_with_free_func (self->format->free_item);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GBytes) end = ck_disk_read (paths[i], PEEK_BYTES, NULL);
      g_autoptr (CkJsonDocument) document =
          end != NULL ? ck_json_document_salvage (self->format, end, data) : NULL;

      while (document != NULL && document->items->len > 0)
        g_ptr_array_add (items, g_ptr_array_steal_index (document->items, 0));
    }

  return items;
}

static gboolean
has_prefix (gconstpointer member, gconstpointer prefix)
{
  return g_str_has_prefix (member, prefix);
}

const char *
ck_json_file_get_member (CkJsonFile *self, const char *name)
{
  g_autofree char *prefix = g_strdup_printf ("\"%s\": ", name);
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->members, prefix, has_prefix, &index))
    return NULL;

  return (const char *) g_ptr_array_index (self->members, index) + strlen (prefix);
}

void
ck_json_file_set_member (CkJsonFile *self, const char *name, const char *value)
{
  g_autofree char *prefix = g_strdup_printf ("\"%s\": ", name);
  guint index;

  while (g_ptr_array_find_with_equal_func (self->members, prefix, has_prefix, &index))
    g_ptr_array_remove_index (self->members, index);

  if (value != NULL)
    g_ptr_array_add (self->members, g_strconcat (prefix, value, NULL));
}

void
ck_json_file_save (CkJsonFile *self, GPtrArray *texts)
{
  g_return_if_fail (ck_json_file_is_loaded (self));

  g_clear_pointer (&self->unsaved, snapshot_unref);
  self->unsaved = g_atomic_rc_box_new (Snapshot);
  *self->unsaved = (Snapshot){
    .serial = ++self->serial,
    .texts = g_ptr_array_ref (texts),
    .members = g_ptr_array_new_with_free_func (g_free),
  };

  for (guint i = 0; i < self->members->len; i++)
    g_ptr_array_add (self->unsaved->members, g_strdup (g_ptr_array_index (self->members, i)));

  ck_json_file_retry (self);
}

void
ck_json_file_retry (CkJsonFile *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->unsaved == NULL || self->is_writing)
    return;

  self->is_writing = TRUE;
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->unsaved), snapshot_unref);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
ck_json_file_is_saved (CkJsonFile *self)
{
  return self->unsaved == NULL;
}

void
ck_json_file_flush (CkJsonFile *self)
{
  g_autoptr (GError) error = NULL;

  if (self->unsaved == NULL)
    return;

  write_snapshot (self, self->unsaved, &error);
  report_write (self, self->unsaved, error);
}
