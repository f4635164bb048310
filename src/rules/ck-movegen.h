/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-move.h"

G_BEGIN_DECLS

/* The large board has 81 pairs of neighbours, so no side has more steps than twice that. */
#define CK_MAX_MOVES 250

typedef struct
{
  int length;
  CkMove moves[CK_MAX_MOVES];
} CkMoveList;

/* Every legal move, the captures first. Unless the rules tell routes apart, captures with the same
 * ends and the same result are one move, by the first route that is found. */
void ck_generate_moves (const CkPosition *position, CkMoveList *list);
/* The pieces of a side that could jump if it were that side's turn. A rule of priority may still
 * forbid some of them. */
CkSquares ck_find_capturers (const CkPosition *position, CkSide side);
gboolean ck_has_moves (const CkPosition *position);

static inline gboolean
ck_can_capture (const CkPosition *position)
{
  return ck_find_capturers (position, position->turn) != 0;
}

static inline gboolean
ck_must_capture (const CkPosition *position)
{
  return !ck_position_get_rules (position)->may_decline_capture && ck_can_capture (position);
}

/* The legal moves by every route that a player may take, as an array of CkMove. */
GArray *ck_list_routes (const CkPosition *position);
/* The same for the whole captures that only a rule of priority forbids. */
GArray *ck_list_outranked_routes (const CkPosition *position);
/* The rule that decides between two captures, or CK_PRIORITY_NONE if both may be played. */
CkPriority ck_find_priority (const CkPosition *position, CkMove one, CkMove other);

/* The number of move sequences of that length. */
guint64 ck_perft (const CkPosition *position, int depth);

G_END_DECLS
