/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-past-game.h"
#include "model/library/ck-shelf.h"

G_BEGIN_DECLS

/* Notes by id, apart from their games, so that they outlast a game's place on the shelf: those that
 * were edited since the start, and those of games that were taken off it or are not yet on it. */
typedef struct _CkNotebook CkNotebook;

typedef gboolean (*CkNotebookFilter) (const char *id, gpointer user_data);

CkNotebook *ck_notebook_new (void);
void ck_notebook_free (CkNotebook *notebook);

/* NULL if it has none under that id. */
const CkJsonNotes *ck_notebook_lookup (const CkNotebook *notebook, const char *id);
/* Takes notes that were found elsewhere, unless it has later ones. An edit that is not on the disk
 * yet is later than any. */
void ck_notebook_merge (CkNotebook *notebook, const char *id, const CkJsonNotes *notes);
void ck_notebook_edit (CkNotebook *notebook, const char *id, const char *pdn);
gboolean ck_notebook_is_saved (const CkNotebook *notebook);
/* Adds a CkGameItem of the annotated game for each edit that is not on the disk. */
void ck_notebook_list_unsaved (const CkNotebook *notebook, GPtrArray *items);
void ck_notebook_mark_saved (CkNotebook *notebook);

/* Gives each game on the shelf its latest notes, and returns whether any had others. */
gboolean ck_notebook_update_shelf (CkNotebook *notebook, const CkShelf *shelf);

/* The text is a JSON array, or NULL for none. */
void ck_notebook_merge_json (CkNotebook *notebook, const char *text);
char *ck_notebook_to_json (const CkNotebook *notebook, CkNotebookFilter filter, gpointer user_data);

G_END_DECLS
