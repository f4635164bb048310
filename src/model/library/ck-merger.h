/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-deletions.h"
#include "model/library/ck-shelf.h"

G_BEGIN_DECLS

/* The version before keeps its games in files of its own, which stay for it to go on with. A merger
 * knows which of those games the history has seen, and in what state, so that each state is merged
 * once. That is stored with the games, in the same write. */
typedef struct _CkMerger CkMerger;

/* The text is what ck_merger_to_json () gave, or NULL. The other two must outlive it. */
CkMerger *ck_merger_new (const char *text, CkShelf *shelf, CkDeletions *deletions);
void ck_merger_free (CkMerger *merger);
/* NULL if it has seen nothing. */
char *ck_merger_to_json (const CkMerger *merger);

/* Takes that version's deletions, except of games that have gone another way here. */
void ck_merger_take_deletions (CkMerger *merger, const char *text);
/* Of one of its games that has ended: the item that belongs on the shelf, in place of any with the
 * same id. NULL if there is nothing new in it. */
CkGameItem *ck_merger_take_game (CkMerger *merger, CkGameItem *item);
/* Of one that is still in play there. */
void ck_merger_see_game (CkMerger *merger, const CkDocument *document);

/* Gives one of its games an id under which neither the shelf nor the game in play here, if any, has
 * other moves. It is the same id each time. */
void ck_merger_settle_id (const CkMerger *merger, CkDocument *document, const CkDocument *current);

/* Tells one state of a game from another. */
char *ck_merger_dup_fingerprint (const CkDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkMerger, ck_merger_free)

G_END_DECLS
