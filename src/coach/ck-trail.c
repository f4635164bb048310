/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/ck-trail.h"

#include "rules/ck-movegen.h"

void
ck_trail_init (CkTrail *self,
               const CkPosition *position,
               int owed,
               const CkLine *line,
               CkSide winner)
{
  int repaid = line->length > 0 ? MIN (owed, ck_squares_count (line->moves[0].captured)) : 0;

  *self = (CkTrail){
    .winner = winner,
    .loser = ck_side_other (winner),
    .moves = line->moves,
    .length = line->length,
    .head_start = winner == position->turn ? -repaid : repaid,
    .positions = { *position },
  };

  for (int ply = 0; ply < line->length; ply++)
    self->positions[ply + 1] = ck_position_after (&self->positions[ply], line->moves[ply]);
}

int
ck_trail_count_lost (const CkTrail *self, CkSide side, int from_ply, int to_ply)
{
  return ck_squares_count (self->positions[from_ply].pieces[side]) -
         ck_squares_count (self->positions[to_ply].pieces[side]);
}

int
ck_trail_count_gain (const CkTrail *self, int ply)
{
  return self->head_start + ck_trail_count_lost (self, self->loser, 0, ply) -
         ck_trail_count_lost (self, self->winner, 0, ply);
}

/* Where captures may be declined, the line tells whether one is meant. */
gboolean
ck_trail_is_capture_pending (const CkTrail *self, int ply)
{
  return ply < self->length ? ck_move_is_capture (self->moves[ply])
                            : ck_can_capture (&self->positions[ply]);
}

static CkSquares
shift (CkSquares pieces, int from, int to)
{
  return ck_squares_contain (pieces, from) ? (pieces & ~ck_square_set (from)) | ck_square_set (to)
                                           : pieces;
}

CkSquares
ck_trail_trace_back (const CkTrail *self, int ply, CkSquares pieces)
{
  while (ply-- > 0)
    pieces = shift (pieces, self->moves[ply].to, self->moves[ply].from);

  return pieces;
}

CkSquares
ck_pieces_follow (CkSquares pieces, CkMove move)
{
  return shift (pieces & ~move.captured, move.from, move.to);
}
