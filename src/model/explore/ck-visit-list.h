/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CK_TYPE_VISIT_LIST (ck_visit_list_get_type ())

/* A GListModel of the CkGameItems that reach a position. Past games are listed from the last to
 * the first, as everywhere. */
G_DECLARE_FINAL_TYPE (CkVisitList, ck_visit_list, CK, VISIT_LIST, GObject)

CkVisitList *ck_visit_list_new (void);

/* The CkVisits name games by their place in the array, which may be NULL if there are no visits.
 * Both are referenced. */
void ck_visit_list_set (CkVisitList *self, GPtrArray *games, GArray *visits);

/* After how many moves the game at that place in the list first reaches the position. They are
 * counted on through its sequels. */
guint ck_visit_list_get_ply (CkVisitList *self, guint position);

G_END_DECLS
