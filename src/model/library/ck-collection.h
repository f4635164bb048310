/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

#define CK_TYPE_COLLECTION (ck_collection_get_type ())

/* Every entry is held in memory, at about a kilobyte each. */
#define CK_COLLECTION_MAX_GAMES 500000

/* The games of a PDN file or text, read off the main thread. They are never kept or counted.
 *
 * Property "progress": from 0 to 1. */
G_DECLARE_FINAL_TYPE (CkCollection, ck_collection, CK, COLLECTION, GObject)

/* The encoding is an iconv name, or NULL to leave it to the reader. */
CkCollection *ck_collection_new_for_file (GFile *file, const char *encoding);
CkCollection *ck_collection_new_for_text (const char *text);

/* Call it once. */
void ck_collection_load_async (CkCollection *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean ck_collection_load_finish (CkCollection *self, GAsyncResult *result, GError **error);

double ck_collection_get_progress (CkCollection *self);

/* These are for after the load. If it failed, they tell of what came before the failure. */
GPtrArray *ck_collection_get_games (CkCollection *self);
guint ck_collection_count_faulty (CkCollection *self);
/* Whether some of the file was read as Windows-1252 for want of a better idea. */
gboolean ck_collection_has_guessed_encoding (CkCollection *self);

G_END_DECLS
