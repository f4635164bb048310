/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "formats/json/ck-json-content.h"

G_BEGIN_DECLS

#define CK_TYPE_JSON_FILE (ck_json_file_get_type ())

/* A versioned JSON file that is read and written off the main thread, and never loses what it held.
 * Writes are atomic and durable, and none replaces what has not been read. A damaged file is set
 * aside and its whole items are kept. A newer one is left alone, and “name.vN.json” used instead,
 * for the next version to merge. Members of the top level that are not known survive.
 *
 * Read-only property "failure": why the file cannot be read or written at present, or NULL. It is
 * tried again until it can.
 * Signal "loaded" (CkJsonContent *): the file has been read, first or because another program has
 * written it. A save that was waiting is dropped: merge, and save again.
 * Signal "saved": the latest save is on the disk.
 * Signal "settled": the disk has answered all that was asked of it, for better or worse.
 * Signal "problem" (const char *message): something that the user should be told, as plain text. */
G_DECLARE_FINAL_TYPE (CkJsonFile, ck_json_file, CK, JSON_FILE, GObject)

/* The format must be static. Its read_item runs in another thread, and gets the object, if any. */
CkJsonFile *ck_json_file_new (const char *folder, const CkJsonFormat *format, GObject *object);

/* Makes it wait with each read and write until the other file has settled. */
void ck_json_file_follow (CkJsonFile *self, CkJsonFile *leader);

/* Loads the file if it has changed or was never read, and else writes what is unsaved. */
void ck_json_file_sync (CkJsonFile *self);
/* The same, but it blocks until the file has settled. For quitting. */
void ck_json_file_flush (CkJsonFile *self);

gboolean ck_json_file_is_loaded (CkJsonFile *self);
gboolean ck_json_file_is_saved (CkJsonFile *self);
gboolean ck_json_file_is_settled (CkJsonFile *self);
const char *ck_json_file_get_failure (CkJsonFile *self);

/* The whole items near the end of the file, without loading it. Blocks; any thread may call it. */
GPtrArray *ck_json_file_peek (CkJsonFile *self);

/* A further member of the top level, as JSON text. NULL is absent. Setting one does not save, and
 * returns whether it differs. */
const char *ck_json_file_get_member (CkJsonFile *self, const char *name);
gboolean ck_json_file_set_member (CkJsonFile *self, const char *name, const char *value);

/* Replaces the items, once the file is loaded. Each is the GBytes of a JSON object. The array is
 * shared with another thread, so it must not change afterwards. */
void ck_json_file_save (CkJsonFile *self, GPtrArray *texts);

G_END_DECLS
