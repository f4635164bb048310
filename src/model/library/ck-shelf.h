/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

/* Past games in the order of their numbers, each id once. One that is taken out leaves a gap. */
typedef struct _CkShelf CkShelf;

CkShelf *ck_shelf_new (void);
void ck_shelf_free (CkShelf *shelf);

/* Replaces every game. The items are numbered from 1, and the shelf goes on with their table. */
void ck_shelf_fill (CkShelf *shelf, GPtrArray *items, GHashTable *by_id);

/* NULL if there is none. */
CkGameItem *ck_shelf_lookup (const CkShelf *shelf, const char *id);
GPtrArray *ck_shelf_list (const CkShelf *shelf, gboolean with_later);
/* The GBytes of each, as it is to be stored. */
GPtrArray *ck_shelf_list_texts (const CkShelf *shelf);

/* Both take the place of any game with that id, and return the item that is there now, which may
 * be a copy with another number. Putting back appends if the gap has been filled. */
CkGameItem *ck_shelf_append (CkShelf *shelf, CkGameItem *item);
CkGameItem *ck_shelf_put_back (CkShelf *shelf, CkGameItem *item);
/* Numbers the games anew, to put those from a number on among the others by their times. */
void ck_shelf_sort_in (CkShelf *shelf, guint number);
/* Returns whether it was there. */
gboolean ck_shelf_remove (CkShelf *shelf, const char *id);

G_END_DECLS
