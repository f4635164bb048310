/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-movegen.h"

G_BEGIN_DECLS

/* A side, a square and a direction. */
#define CK_N_MOVE_KINDS (CK_N_SIDES * CK_MAX_SQUARES * CK_N_DIRECTIONS)
#define CK_N_SURROUNDINGS 512

/* How well each kind of step has done: anywhere, in answer to another, and among the same
 * neighbours. All zero knows nothing. */
typedef struct
{
  gint16 anywhere[CK_N_MOVE_KINDS];
  gint16 in_answer[CK_N_MOVE_KINDS][CK_N_MOVE_KINDS];
  gint16 among[CK_N_MOVE_KINDS][CK_N_SURROUNDINGS];
} CkHistory;

/* Hands out the moves of a position, the most promising first. */
typedef struct
{
  CkHistory *history;
  const CkPosition *position;
  int previous_kind;
  int first; /* the place in the list of a move to try before any is rated, or CK_NO_MOVE */
  int n_picked;
  int turn; /* of the move that was handed out last: how many were picked before it */
  int n_deferred;
  int n_resumed;
  gboolean is_rated;
  guint8 deferred[CK_MAX_MOVES]; /* their turns */
  int ranks[CK_MAX_MOVES]; /* a rating above a place in the list; the picked ones come first */
  CkMoveList list;
} CkPicker;

void ck_picker_init (CkPicker *self,
                     CkHistory *history,
                     const CkPosition *position,
                     int previous_kind,
                     int first);
/* The next move's place in the list, or CK_NO_MOVE. */
int ck_picker_next (CkPicker *self);
/* Has the last move handed out again after all the others. FALSE if that time has come. */
gboolean ck_picker_defer (CkPicker *self);
/* Between about -3 and 3 times CK_HISTORY_LIMIT, for the step that was handed out last. */
int ck_picker_get_rating (const CkPicker *self);
/* Learns that the last move was good enough, and those picked before it were not. */
void ck_picker_reward (CkPicker *self, int depth);

#define CK_HISTORY_LIMIT 8192
#define CK_PICKER_PLACES 256

/* One of the moves that have been picked, counted from 0. */
static inline const CkMove *
ck_picker_get_move (const CkPicker *self, int turn)
{
  return &self->list.moves[self->ranks[turn] & (CK_PICKER_PLACES - 1)];
}

static inline int
ck_move_get_kind (CkMove move, CkSide side)
{
  /* The two squares ahead have consecutive numbers, as have the two behind. A flying king's
   * moves share the kinds as they fall. */
  int direction = (move.to > move.from) * 2 + move.to % 2;

  return (side * CK_MAX_SQUARES + move.from - 1) * CK_N_DIRECTIONS + direction;
}

G_END_DECLS
