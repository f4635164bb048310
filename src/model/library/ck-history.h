/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"
#include "model/library/ck-json-file.h"

G_BEGIN_DECLS

#define CK_TYPE_HISTORY (ck_history_get_type ())

/* The past games and history.json. It is a part of CkLibrary. Each change is remembered, and made
 * again whenever the file is read, so it may come before the first load.
 *
 * Signal "changed". */
G_DECLARE_FINAL_TYPE (CkHistory, ck_history, CK, HISTORY, GObject)

CkHistory *ck_history_new (const char *folder);
CkJsonFile *ck_history_get_file (CkHistory *self);

/* Whether the latest games on the disk include that one as it stands, abandoned. It needs no load.
 * Blocks; any thread may call it. */
gboolean ck_history_peek_abandoned (CkHistory *self, const CkDocument *document);

/* Two programs can go on from one saved game. It is two games then, and ours takes a new id. The
 * first function says that this has happened. The second notices it in the history, and gives the
 * document the id to store it under; it returns whether that is another. */
void ck_history_branch (CkHistory *self, const char *id);
gboolean ck_history_claim (CkHistory *self, CkDocument *document);

/* A game that has just ended here, in place of any earlier ending. Abandoning undoes no result. */
void ck_history_record (CkHistory *self, const CkDocument *document);
/* A game that was found elsewhere, unless it was deleted or a later state of it is known. */
void ck_history_rescue (CkHistory *self, const CkDocument *document);
/* A game from the current.json of the version before, once the history is loaded. One that has
 * ended is merged. Either kind gets the id that it has here, given the game in play, if any. */
void ck_history_merge (CkHistory *self, CkDocument *document, const CkDocument *current);
/* Until then, ck_history_claim () takes the games that were merged for another program's. */
void ck_history_finish_merging (CkHistory *self);
/* Takes out an ending that no longer holds. Unlike a deleted game, it can be recorded again. */
void ck_history_withdraw (CkHistory *self, const char *id);
void ck_history_remove (CkHistory *self, GPtrArray *items);
void ck_history_restore (CkHistory *self, GPtrArray *items);

/* As ck_library_get_games (). */
GPtrArray *ck_history_get_games (CkHistory *self);
/* Each is NULL if there is none. */
CkGameItem *ck_history_find (CkHistory *self, const char *id);
CkDocument *ck_history_dup_game (CkHistory *self, const char *id);
char *ck_history_dup_notes (CkHistory *self, const char *id);
void ck_history_set_notes (CkHistory *self, const char *id, const char *pdn);
/* The CkGameItems that have been added, and are not known to be on the disk. */
GPtrArray *ck_history_list_unsaved (CkHistory *self);
/* Adds the same for notes, each as its annotated game. */
void ck_history_list_unsaved_notes (CkHistory *self, GPtrArray *items);

/* Blocks until every change is on the disk, or cannot be. */
void ck_history_flush (CkHistory *self);

G_END_DECLS
