/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-collection.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-reader.h"

#define PROGRESS_STEPS 100

struct _CkCollection
{
  GObject parent_instance;

  GFile *file;
  GBytes *text;
  char *encoding;

  /* These belong to the thread while it runs. */
  GPtrArray *games;
  guint n_faulty;
  gboolean has_guessed_encoding;

  int progress_steps; /* atomic */
};

G_DEFINE_FINAL_TYPE (CkCollection, ck_collection, G_TYPE_OBJECT)

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  GTask *task;
  GInputStream *stream;
  goffset size; /* 0 if unknown */
  goffset offset;
} Source;

static gboolean
notify_progress (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_PROGRESS]);

  return G_SOURCE_REMOVE;
}

static void
report_progress (const Source *source)
{
  CkCollection *self = g_task_get_source_object (source->task);
  int steps = (int) (MIN (source->offset, source->size) * PROGRESS_STEPS / MAX (source->size, 1));

  if (g_atomic_int_exchange (&self->progress_steps, steps) != steps)
    g_idle_add_full (G_PRIORITY_DEFAULT, notify_progress, g_object_ref (self), g_object_unref);
}

static gssize
read_source (gpointer user_data, void *buffer, gsize size, GError **error)
{
  Source *source = user_data;
  GCancellable *cancellable = g_task_get_cancellable (source->task);
  gssize length;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  length = g_input_stream_read (source->stream, buffer, size, cancellable, error);
  source->offset += MAX (length, 0);
  report_progress (source);

  return length;
}

static GInputStream *
open_file (GFile *file, goffset *size, GCancellable *cancellable, GError **error)
{
  GFileInputStream *stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL)
    *size = (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  return G_INPUT_STREAM (stream);
}

static void
read_games (CkCollection *self, Source *source, GError **error)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_source, source);

  if (self->encoding != NULL && !ck_pdn_reader_set_encoding (reader, self->encoding, error))
    return;

  while (TRUE)
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, error);

      self->has_guessed_encoding = ck_pdn_reader_has_guessed_encoding (reader);
      if (entry == NULL)
        return;

      if (self->games->len == CK_COLLECTION_MAX_GAMES)
        {
          g_set_error_literal (error, CK_PDN_ERROR, CK_PDN_ERROR_LIMIT,
                               _ ("There are more than half a million games"));
          return;
        }

      g_ptr_array_add (self->games, ck_game_item_new_for_entry (entry));
      if (entry->status != CK_PDN_OK)
        self->n_faulty++;
    }
}

static void
load_in_thread (GTask *task, gpointer object, gpointer task_data, GCancellable *cancellable)
{
  CkCollection *self = object;
  Source source = { task };
  GError *error = NULL;

  if (self->file != NULL)
    {
      source.stream = open_file (self->file, &source.size, cancellable, &error);
    }
  else
    {
      source.stream = g_memory_input_stream_new_from_bytes (self->text);
      source.size = (goffset) g_bytes_get_size (self->text);
    }

  if (source.stream != NULL && ck_pdn_check_file_size ((guint64) source.size, &error))
    read_games (self, &source, &error);

  g_clear_object (&source.stream);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
ck_collection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double (value, ck_collection_get_progress (CK_COLLECTION (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_collection_finalize (GObject *object)
{
  CkCollection *self = CK_COLLECTION (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->encoding, g_free);
  g_clear_pointer (&self->games, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_collection_parent_class)->finalize (object);
}

static void
ck_collection_class_init (CkCollectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_collection_get_property;
  object_class->finalize = ck_collection_finalize;

  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ck_collection_init (CkCollection *self)
{
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
}

CkCollection *
ck_collection_new_for_file (GFile *file, const char *encoding)
{
  CkCollection *self = g_object_new (CK_TYPE_COLLECTION, NULL);

  self->file = g_object_ref (file);
  self->encoding = g_strdup (encoding);

  return self;
}

CkCollection *
ck_collection_new_for_text (const char *text)
{
  CkCollection *self = g_object_new (CK_TYPE_COLLECTION, NULL);

  self->text = g_bytes_new (text, strlen (text));

  return self;
}

void
ck_collection_load_async (CkCollection *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_run_in_thread (task, load_in_thread);
}

gboolean
ck_collection_load_finish (CkCollection *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

double
ck_collection_get_progress (CkCollection *self)
{
  return (double) g_atomic_int_get (&self->progress_steps) / PROGRESS_STEPS;
}

GPtrArray *
ck_collection_get_games (CkCollection *self)
{
  return self->games;
}

guint
ck_collection_count_faulty (CkCollection *self)
{
  return self->n_faulty;
}

gboolean
ck_collection_has_guessed_encoding (CkCollection *self)
{
  return self->has_guessed_encoding;
}
