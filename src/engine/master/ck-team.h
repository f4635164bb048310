/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/master/ck-root.h"

G_BEGIN_DECLS

/* The threads that help one search. Each deepens a copy of its root, and what they find reaches it
 * through the transposition table. */
typedef struct _CkTeam CkTeam;

/* They begin at once, at the first of these depths. The search must outlive the team. */
CkTeam *ck_team_new (CkSearch *search, const CkRoot *root, int n_helpers, int depth, int max_depth);
/* Stops them and waits for that. The search is then alone again. */
void ck_team_free (CkTeam *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkTeam, ck_team_free)

G_END_DECLS
