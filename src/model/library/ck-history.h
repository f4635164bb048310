/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

#define CK_TYPE_HISTORY (ck_history_get_type ())

/* The past games and history.json. It is a part of CkLibrary.
 *
 * Signals "changed", "saved" and "problem" (const char *message). */
G_DECLARE_FINAL_TYPE (CkHistory, ck_history, CK, HISTORY, GObject)

CkHistory *ck_history_new (const char *folder);
void ck_history_load (CkHistory *self);

/* Whether the latest games on the disk include that one, as abandoned. It needs no load. Blocks;
 * any thread may call it. */
gboolean ck_history_peek_abandoned (CkHistory *self, const char *id);

/* A game may be added before the load, and is not if its id is known. */
void ck_history_add (CkHistory *self, const CkRecord *record);
/* Makes an id known, without a game. */
void ck_history_bar (CkHistory *self, const char *id);
void ck_history_remove (CkHistory *self, GPtrArray *items);
void ck_history_restore (CkHistory *self, GPtrArray *items);

/* As ck_library_get_games (). */
GPtrArray *ck_history_get_games (CkHistory *self);
/* The CkGameItems that have been added, and are not known to be on the disk. */
GPtrArray *ck_history_get_unsaved (CkHistory *self);

gboolean ck_history_is_saved (CkHistory *self);
void ck_history_retry (CkHistory *self);
void ck_history_flush (CkHistory *self);

G_END_DECLS
