/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Which games the user has deleted, so that an older copy of the history cannot bring them back.
 * Each id has a count of its deletions and restorations, which is odd while it is deleted. Of two
 * counts the higher is the later, whatever the clocks say. */
typedef struct _CkDeletions CkDeletions;

CkDeletions *ck_deletions_new (void);
void ck_deletions_free (CkDeletions *deletions);

gboolean ck_deletions_has (const CkDeletions *deletions, const char *id);
void ck_deletions_set (CkDeletions *deletions, const char *id, gboolean is_deleted);

/* The text is a JSON object, or NULL for none. Merging passes over a set of ids, which may be NULL,
 * and returns whether the text lacks any of ours. */
gboolean ck_deletions_merge (CkDeletions *deletions, const char *text, GHashTable *spared);
char *ck_deletions_to_json (const CkDeletions *deletions);

G_END_DECLS
