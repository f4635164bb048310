/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-played-game.h"
#include "model/ck-cursor.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

#define CK_TYPE_PLAY (ck_play_get_type ())

/* The game in progress. It owns the turn; the pages only observe it and pass on requests.
 *
 * Read-only properties: "cursor", "table", "document" (const CkDocument *), which is notified of
 * each change to it, and the flags "thinking", "finished", "looking-back", "can-move", "can-undo",
 * "can-redo", "can-resign", "can-agree-draw" and "can-review".
 * Signal "started": another game took the place of the last.
 * Signal "edited": the document changed and should be saved.
 * Signal "moved": a move was added to the game; redone moves do not count.
 * Signal "concluded" (const CkDocument *): a game was finished or abandoned. */
G_DECLARE_FINAL_TYPE (CkPlay, ck_play, CK, PLAY, GObject)

/* Nothing can be played until a game is started or resumed. */
CkPlay *ck_play_new (CkThinker *thinker);

/* The least time that the computer takes over a move, so that it can be followed. */
void ck_play_set_beat_msec (CkPlay *self, guint beat_msec);

/* Both take the document. Starting abandons the game in progress, and has the new one saved. */
void ck_play_start (CkPlay *self, CkDocument *document);
void ck_play_resume (CkPlay *self, CkDocument *document);
/* Ends all thinking and refuses further moves. For quitting. */
void ck_play_stop (CkPlay *self);

const CkDocument *ck_play_get_document (CkPlay *self);
/* Move it about at will, but leave the document to the game. */
CkCursor *ck_play_get_cursor (CkPlay *self);
CkTable *ck_play_get_table (CkPlay *self);
gboolean ck_play_is_thinking (CkPlay *self);
gboolean ck_play_is_finished (CkPlay *self);

/* Whether the cursor is before the last move. The game goes on meanwhile, but takes no picks. */
gboolean ck_play_is_looking_back (CkPlay *self);
/* Shows the last move, and takes back a half-made one. */
void ck_play_return (CkPlay *self);

/* Whether a person may begin a move now. */
gboolean ck_play_can_move (CkPlay *self);
gboolean ck_play_can_undo (CkPlay *self);
gboolean ck_play_can_redo (CkPlay *self);
void ck_play_undo (CkPlay *self);
void ck_play_redo (CkPlay *self);

/* The person resigns; of two people, the one to move. */
void ck_play_resign (CkPlay *self);
void ck_play_agree_draw (CkPlay *self);
void ck_play_mark_assisted (CkPlay *self);

/* Makes the computer wait with its reply, while the player considers a warning. */
void ck_play_set_paused (CkPlay *self, gboolean paused);

G_END_DECLS
