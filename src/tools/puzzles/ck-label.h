/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

#define CK_N_GRADES 5

/* From 1, a simple two-for-one, to CK_N_GRADES, by the moves that the solver has to find. */
int ck_label_grade (const CkGame *solution);
/* Whether it suits a newcomer: a few men, no kings, and two moves to find. */
gboolean ck_label_is_plain (const CkGame *solution);
/* Whether the defender does nothing but capture. */
gboolean ck_label_is_forcing (const CkGame *solution);
/* The themes that the moves show, separated by blanks, the main one first. */
char *ck_label_themes (const CkGame *solution);

/* What a puzzle shares with no other: each position in which the solver moves, and its moves as a
 * whole. They are the same for a puzzle with the colours changed. */
GStrv ck_label_identities (const CkGame *solution);

G_END_DECLS
