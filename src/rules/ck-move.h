/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* One piece can reach only nine of the squares on which another can be jumped. */
#define CK_MAX_HOPS 9

/* A whole turn. Two captures with the same ends, even of the same pieces, differ in their route. */
typedef struct
{
  CkSquares captured;
  guint from : 7;
  guint to : 7;
  guint route : 2 * CK_MAX_HOPS; /* a CkDirection for each jump, the first in the lowest bits */
} CkMove;

/* A step is one hop; a capture has one for each piece that it takes. */
int ck_move_count_hops (CkMove move);
/* Where the piece stands after that many hops: from 0 to ck_move_count_hops (). */
int ck_move_get_landing (CkMove move, int n_hops);
/* The square jumped by a hop, counted from 0, or CK_NO_SQUARE for a step. */
int ck_move_get_jumped (CkMove move, int hop);

/* Writes "11-15" or, with every landing, "22x15x8". */
void ck_move_append (CkMove move, GString *text);
char *ck_move_to_string (CkMove move);
/* Finds the legal move that the text names: by every landing, or by its ends if only one fits. */
gboolean ck_move_parse (const CkPosition *position, const char *text, CkMove *move, GError **error);

static inline gboolean
ck_move_equal (CkMove a, CkMove b)
{
  return a.captured == b.captured && a.from == b.from && a.to == b.to && a.route == b.route;
}

static inline gboolean
ck_move_is_capture (CkMove move)
{
  return move.captured != 0;
}

/* In these three, the position is the one before the move. */

static inline gboolean
ck_move_crowns (const CkPosition *position, CkMove move)
{
  return (position->kings & ck_square_set (move.from)) == 0 &&
         (ck_side_crowning_row (position->turn) & ck_square_set (move.to)) != 0;
}

/* A king's step: the only kind of move that counts towards a draw. */
static inline gboolean
ck_move_is_reversible (const CkPosition *position, CkMove move)
{
  return move.captured == 0 && (position->kings & ck_square_set (move.from)) != 0;
}

static inline CkPosition
ck_position_after (const CkPosition *position, CkMove move)
{
  CkSquares from = ck_square_set (move.from);
  CkSquares to = ck_square_set (move.to);
  CkSquares king = position->kings & from ? to : to & ck_side_crowning_row (position->turn);
  gboolean dark_moves = position->turn == CK_SIDE_DARK;

  return (CkPosition){
    .pieces = { position->pieces[CK_SIDE_DARK] ^ (dark_moves ? from ^ to : move.captured),
                position->pieces[CK_SIDE_LIGHT] ^ (dark_moves ? move.captured : from ^ to) },
    .kings = (position->kings & ~(from | move.captured)) | king,
    .turn = ck_side_other (position->turn),
  };
}

G_END_DECLS
