/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/ck-ballot.h"

G_BEGIN_DECLS

#define CK_TYPE_BALLOT_LIST (ck_ballot_list_get_type ())

/* Every ballot with its name, under a search entry.
 *
 * Read-only property "selected" (const CkBallot *). Signal "activated": the user wants to play it.
 */
G_DECLARE_FINAL_TYPE (CkBallotList, ck_ballot_list, CK, BALLOT_LIST, GtkBox)

/* NULL if the search finds none. */
const CkBallot *ck_ballot_list_get_selected (CkBallotList *self);
/* Ends the search. */
void ck_ballot_list_select (CkBallotList *self, const CkBallot *ballot);

G_END_DECLS
