/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-notes.h"
#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

/* What a CkGameItem keeps of a past game: its text, which is a fraction of the size of its tree. */
struct _CkPastGame
{
  char *id;
  GBytes *json;      /* without the notes */
  gboolean is_later; /* of a later build: it is stored, but neither read nor listed */

  /* These change, so they are for the main thread alone. */
  CkJsonNotes notes;
  GBytes *stored; /* with the notes */
};

/* The text is the document's JSON as it was stored, or NULL for a new one. */
CkPastGame *ck_past_game_new (const CkDocument *document, GBytes *text);
CkPastGame *ck_past_game_ref (CkPastGame *self);
void ck_past_game_unref (CkPastGame *self);

/* As it is stored, with no tag but the names. NULL for a later build's. */
CkDocument *ck_past_game_read (const CkPastGame *self);
/* Returns whether they differ. */
gboolean ck_past_game_set_notes (CkPastGame *self, const CkJsonNotes *notes);

/* Fills in what only a played game has. */
void ck_document_summarise_played (const CkDocument *document, CkGameSummary *summary);
/* A copy of a played game for others to read, with its players, date, opening and result as tags.
 */
CkDocument *ck_document_dup_tagged (const CkDocument *document);
CkDocument *ck_past_game_read_tagged (const CkPastGame *self);
/* The same with its notes. For the main thread alone. */
CkDocument *ck_past_game_read_annotated (const CkPastGame *self);

G_END_DECLS
