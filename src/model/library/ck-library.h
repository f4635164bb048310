/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/library/ck-people.h"

G_BEGIN_DECLS

#define CK_TYPE_LIBRARY (ck_library_get_type ())

/* What is kept: the game in progress and the past games. It reads and writes off the main thread,
 * and keeps whatever another program writes to its folder meanwhile.
 *
 * Read-only property "failure": why a file cannot be read or written at present, or NULL.
 * Signal "settled": one of the files has done all that it can; see ck_library_is_settled ().
 * Signal "changed": the past games have been loaded, or are others now.
 * Signal "annotated": the notes of a game have been set.
 * Signal "problem" (const char *message): something that the user should be told, as plain text. */
G_DECLARE_FINAL_TYPE (CkLibrary, ck_library, CK, LIBRARY, GObject)

CkLibrary *ck_library_new (const char *folder);

/* Answers as soon as the game in progress is read; the past games follow in the background. Call it
 * once, before anything is saved. */
void ck_library_load_async (CkLibrary *self, GAsyncReadyCallback callback, gpointer user_data);
/* The game to go on with, or NULL if there is none. */
CkDocument *ck_library_load_finish (CkLibrary *self, GAsyncResult *result);

void ck_library_save_current (CkLibrary *self, const CkDocument *document);
/* Adds a finished or abandoned game to the past games, in place of its earlier ending. Saving it as
 * unfinished withdraws a resignation, an agreed draw or its abandonment. */
void ck_library_add (CkLibrary *self, const CkDocument *document);

/* The past games as CkGameItems, oldest first, or NULL until they are loaded. The array never
 * changes: each change makes a new one, so that threads may hold on to it. */
GPtrArray *ck_library_get_games (CkLibrary *self);
/* NULL if there is no such past game. */
CkGameItem *ck_library_find (CkLibrary *self, const char *id);
void ck_library_remove (CkLibrary *self, GPtrArray *items);
/* Puts removed games back where they were. */
void ck_library_restore (CkLibrary *self, GPtrArray *items);

CkHeir ck_library_get_heir (CkLibrary *self);
void ck_library_set_heir (CkLibrary *self, CkHeir heir);

/* Notes are any text that is kept with a game, and NULL is none. They change nothing else of it,
 * and "changed" is not emitted. The game may also be the one in play. Reading them needs the past
 * games. */
char *ck_library_dup_notes (CkLibrary *self, const char *id);
void ck_library_set_notes (CkLibrary *self, const char *id, const char *pdn);

const char *ck_library_get_failure (CkLibrary *self);
/* The CkGameItems that would be lost if nothing more were written. */
GPtrArray *ck_library_list_unsaved (CkLibrary *self);
/* Tries now, where it would try again later by itself. */
void ck_library_retry (CkLibrary *self);
gboolean ck_library_is_settled (CkLibrary *self);

/* Returns when everything is on the disk. For quitting. */
void ck_library_flush (CkLibrary *self);

G_END_DECLS
