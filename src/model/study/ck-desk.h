/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ck-sheet.h"

G_BEGIN_DECLS

#define CK_TYPE_DESK (ck_desk_get_type ())

/* Hands out sheets, and never two of the same game: each would undo what the other had kept.
 *
 * Read-only property "failure".
 * Signal "settled": a file of the library or the drafts has done all that it can.
 * Signal "shared" (CkSheet *): one that is in use is being handed out again. */
G_DECLARE_FINAL_TYPE (CkDesk, ck_desk, CK, DESK, GObject)

CkDesk *ck_desk_new (const char *folder, CkLibrary *library, CkBookcase *bookcase);

CkDrafts *ck_desk_get_drafts (CkDesk *self);
CkLibrary *ck_desk_get_library (CkDesk *self);
CkBookcase *ck_desk_get_bookcase (CkDesk *self);

/* A past game, or an entry of the open collection. NULL if it has no position. */
CkSheet *ck_desk_open_item (CkDesk *self, CkGameItem *item);
CkSheet *ck_desk_open_document (CkDesk *self, CkDocument *document);
/* It belongs to its entry again if the open collection still has that. */
CkSheet *ck_desk_open_draft (CkDesk *self, CkDraft *draft, GError **error);

/* Whether a sheet with that id is in use. */
gboolean ck_desk_has_sheet (CkDesk *self, const char *id);

/* The entry of the open collection that the sheet belongs to, or NULL. */
CkGameItem *ck_desk_find_entry (CkDesk *self, CkSheet *sheet);
/* The nearest game with a position before (-1) or after (1) the sheet's, or NULL. */
CkGameItem *ck_desk_find_neighbour (CkDesk *self, CkSheet *sheet, int direction);

/* Drops a draft, and the changes of its sheet. The last that was dropped can be brought back. */
void ck_desk_discard (CkDesk *self, const char *id);
void ck_desk_restore (CkDesk *self);

/* Has every sheet keep its changes now. */
void ck_desk_flush (CkDesk *self);

/* As the library's functions of these names, for it and the drafts together. */
GPtrArray *ck_desk_list_unsaved (CkDesk *self);
const char *ck_desk_get_failure (CkDesk *self);
gboolean ck_desk_is_settled (CkDesk *self);
void ck_desk_retry (CkDesk *self);

G_END_DECLS
