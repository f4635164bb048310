/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* What the side to move may force. */
typedef enum
{
  CK_GOAL_LEAD,          /* it has more pieces, and no capture is pending */
  CK_GOAL_IN_AND_OUT,    /* the same, after a man that had to crown has had to capture again */
  CK_GOAL_DOUBLE_ATTACK, /* it attacks two pieces with one, and is not behind */
  CK_GOAL_BREECHES,      /* the same, with a king between the two */
  CK_GOAL_BLOCK,         /* the opponent has pieces, but no move */
} CkGoal;

/* The fewest moves in which the side to move reaches a goal, or 0 if there is no such way. On the
 * way its opponent can do nothing but capture or, for a block, has hardly a choice. It is far
 * cheaper than a search, and no proof of a win. */
int ck_shot_measure (const CkPosition *position, CkGoal goal, int most_moves);

/* Whether the piece that has just come to a square is a king, between two that it attacks. */
gboolean ck_shot_is_breeches (const CkPosition *position, int square);

G_END_DECLS
