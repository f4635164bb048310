/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

/* Writes CkGameItems as PDN, off the main thread: to a file, which is replaced whole or not at all,
 * or with a NULL file only to memory. Faulty entries are left out. The array must not change. */
void
ck_export_async (GPtrArray *items, GFile *file, GAsyncReadyCallback callback, gpointer user_data);
/* Returns the text, and the number of games in it. It is an error if there would be none. */
GBytes *ck_export_finish (GAsyncResult *result, guint *n_games, GError **error);

G_END_DECLS
