/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

#define CK_N_GRADES 5
#define CK_N_THEMES 12

/* Of a puzzle's themes, the first in this order is the main one. */
typedef enum
{
  CK_THEME_BLOCK = 1 << 0,
  CK_THEME_IN_AND_OUT = 1 << 1,
  CK_THEME_BREECHES = 1 << 2,
  CK_THEME_FORK = 1 << 3,
  CK_THEME_TWO_FOR_ONE = 1 << 4,
  CK_THEME_THREE_FOR_ONE = 1 << 5,
  CK_THEME_THREE_FOR_TWO = 1 << 6,
  CK_THEME_SHOT = 1 << 7,
  CK_THEME_TRAP = 1 << 8,
  CK_THEME_QUIET_MOVE = 1 << 9,
  CK_THEME_CROWNING = 1 << 10,
  CK_THEME_ENDING = 1 << 11,
} CkThemes;

/* From 1, a simple two-for-one, to CK_N_GRADES, by the moves that the solver has to find. */
int ck_label_grade (const CkGame *solution);
gboolean ck_label_is_ending (const CkPosition *start);
/* Whether it suits a newcomer: a few men, no kings, and two moves to find. */
gboolean ck_label_is_plain (const CkGame *solution);
/* Whether the defender does nothing but capture. */
gboolean ck_label_is_forcing (const CkGame *solution);
/* FALSE for a trap in which the defender gives up a piece that could still have run, and for a
 * block that is only a last piece left standing after a capture. */
gboolean ck_label_is_convincing (const CkGame *solution);
/* The themes that the moves show. */
CkThemes ck_label_find_themes (const CkGame *solution);
/* Their nicks, separated by blanks, the main one first. */
char *ck_label_themes (const CkGame *solution);

/* What a puzzle shares with no other: each position in which the solver moves, and its moves as a
 * whole. They are the same for a puzzle with the colours changed. */
GStrv ck_label_identities (const CkGame *solution);

G_END_DECLS
