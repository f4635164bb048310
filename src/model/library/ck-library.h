/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/ck-record.h"

G_BEGIN_DECLS

#define CK_TYPE_LIBRARY (ck_library_get_type ())

/* What is kept: the game in progress and the past games. It reads and writes off the main thread.
 *
 * Signal "problem" (const char *message): something that the user should be told, as plain text. */
G_DECLARE_FINAL_TYPE (CkLibrary, ck_library, CK, LIBRARY, GObject)

CkLibrary *ck_library_new (const char *folder);

/* Answers as soon as the game in progress is read; the past games follow in the background. */
void ck_library_load_async (CkLibrary *self, GAsyncReadyCallback callback, gpointer user_data);
/* The game to go on with, or NULL if there is none. */
CkRecord *ck_library_load_finish (CkLibrary *self, GAsyncResult *result);

void ck_library_save_current (CkLibrary *self, const CkRecord *record);
/* Adds a finished or abandoned game to the past games, unless its id is already among them. */
void ck_library_add (CkLibrary *self, const CkRecord *record);

/* Returns when everything is on the disk. For quitting. */
void ck_library_flush (CkLibrary *self);

G_END_DECLS
