/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-json-file.h"
#include "model/study/ck-draft.h"

G_BEGIN_DECLS

#define CK_TYPE_DRAFTS (ck_drafts_get_type ())

/* The studies that have not been saved, kept in drafts.json. A change may come before the file has
 * been read, and what another program writes meanwhile is kept.
 *
 * Signal "loaded": the file has been read, first or again. */
G_DECLARE_FINAL_TYPE (CkDrafts, ck_drafts, CK, DRAFTS, GObject)

/* It begins to read the file. */
CkDrafts *ck_drafts_new (const char *folder);
/* For its problems, and to flush it. */
CkJsonFile *ck_drafts_get_file (CkDrafts *self);

/* Of CkDraft, the newest first. */
GListModel *ck_drafts_get_list (CkDrafts *self);
/* NULL if there is none. */
CkDraft *ck_drafts_find (CkDrafts *self, const char *id);
/* Those that are not known to be on the disk. */
GPtrArray *ck_drafts_list_unsaved (CkDrafts *self);

/* In place of any with its id. */
void ck_drafts_put (CkDrafts *self, CkDraft *draft);
/* Keeps a copy as a study of its own, with a new id. NULL is nothing to keep. */
void ck_drafts_set_aside (CkDrafts *self, CkDraft *draft);
void ck_drafts_remove (CkDrafts *self, const char *id);

/* Puts the draft that is on the board, and says so in the same write. */
void ck_drafts_put_open (CkDrafts *self, CkDraft *draft);
/* That draft if it was never closed, as after a crash; or NULL. */
CkDraft *ck_drafts_get_open (CkDrafts *self);
void ck_drafts_close (CkDrafts *self);

G_END_DECLS
