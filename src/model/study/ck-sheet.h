/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/collection/ck-bookcase.h"
#include "model/library/ck-library.h"
#include "model/study/ck-drafts.h"

G_BEGIN_DECLS

#define CK_TYPE_SHEET (ck_sheet_get_type ())

/* A document that is being studied, and the place where it is kept. Changes to a past game are kept
 * at once, as its notes. Those to anything else are kept as a draft until they are saved in a
 * collection.
 *
 * Read-only property "modified": there is something to save.
 * Signal "saved" (CkCollection *), and "failed" (const GError *) if that could not be done.
 * Signal "replaced": the document is another: a draft that was read late, or what was saved last.
 */
G_DECLARE_FINAL_TYPE (CkSheet, ck_sheet, CK, SHEET, GObject)

CkSheet *ck_sheet_new_for_past_game (CkLibrary *library, CkGameItem *item);
/* The entry must have a position. If it has a draft, the sheet goes on with that. */
CkSheet *ck_sheet_new_for_entry (CkDrafts *drafts, CkCollection *collection, CkGameItem *item);
/* It references the document. */
CkSheet *ck_sheet_new_for_document (CkDrafts *drafts, CkDocument *document);
CkSheet *ck_sheet_new_for_draft (CkDrafts *drafts, CkDraft *draft, GError **error);

/* Two sheets of the same game have the same id, and so has their draft. */
const char *ck_sheet_get_id (CkSheet *self);
CkDocument *ck_sheet_get_document (CkSheet *self);
/* What it was opened from or last saved as. Both may be NULL. */
CkGameItem *ck_sheet_get_item (CkSheet *self);
CkCollection *ck_sheet_get_collection (CkSheet *self);
/* A past game without its notes, and NULL for anything else. */
const CkDocument *ck_sheet_get_record (CkSheet *self);
gboolean ck_sheet_is_past_game (CkSheet *self);
gboolean ck_sheet_is_modified (CkSheet *self);

/* Call it after each change. It is kept a moment later, or by a flush. */
void ck_sheet_touch (CkSheet *self);
void ck_sheet_flush (CkSheet *self);

/* Goes back to what was opened or last saved, or forth to its draft if it has one. Not for a past
 * game. */
void ck_sheet_reload (CkSheet *self);

/* Whether it is a sound entry of a file, which saving replaces. */
gboolean ck_sheet_can_save (CkSheet *self);
void ck_sheet_save (CkSheet *self);
/* Unless it is a past game, it belongs to that file from then on. */
void ck_sheet_add_to (CkSheet *self, CkBookcase *bookcase, GFile *file);

G_END_DECLS
