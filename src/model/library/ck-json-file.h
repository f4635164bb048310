/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/library/ck-json-document.h"

G_BEGIN_DECLS

#define CK_TYPE_JSON_FILE (ck_json_file_get_type ())

/* A versioned JSON file that is read and written off the main thread, and never loses what it held.
 * Writes are atomic and durable, and the latest wins. A damaged file is set aside and its whole
 * items are kept. A newer one is left alone, and “name.v1.json” used instead. Members of the top
 * level that are not known survive.
 *
 * Signal "loaded" (GPtrArray *items): once; the items are what the format's read_item made.
 * Signal "saved": the latest save is on the disk.
 * Signal "problem" (const char *message): something that the user should be told, as plain text.
 * A run of failed writes is told once. */
G_DECLARE_FINAL_TYPE (CkJsonFile, ck_json_file, CK, JSON_FILE, GObject)

/* The format must be static. */
CkJsonFile *ck_json_file_new (const char *folder, const CkJsonFormat *format);

/* The format's read_item runs in another thread, and gets the data, which lives as long as the
 * file. Call it once. */
void ck_json_file_load (CkJsonFile *self, gpointer data, GDestroyNotify free_data);
/* Blocks until a load that has begun is over and "loaded" has been emitted. For quitting. */
void ck_json_file_finish_loading (CkJsonFile *self);
gboolean ck_json_file_is_loaded (CkJsonFile *self);

/* The whole items near the end of the file, without loading it. Blocks; any thread may call it. */
GPtrArray *ck_json_file_peek (CkJsonFile *self, gpointer data);

/* A further member of the top level, as JSON text. NULL is absent. Setting one does not save. */
const char *ck_json_file_get_member (CkJsonFile *self, const char *name);
void ck_json_file_set_member (CkJsonFile *self, const char *name, const char *value);

/* Replaces the items, once the file is loaded. Each is the GBytes of a JSON object. The array is
 * shared with another thread, so it must not change afterwards. */
void ck_json_file_save (CkJsonFile *self, GPtrArray *texts);
/* Tries again if the last write failed. */
void ck_json_file_retry (CkJsonFile *self);
gboolean ck_json_file_is_saved (CkJsonFile *self);
/* Blocks until the latest save is on the disk, or has failed. For quitting. */
void ck_json_file_flush (CkJsonFile *self);

G_END_DECLS
