/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ck-refusal.h"

#include <glib/gi18n.h>

#include "rules/ck-movegen.h"

#define JUMP_LENGTH 2

/* The squares after from, up to and including to. None unless the two share a diagonal. */
static CkSquares
find_path (int from, int to)
{
  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    {
      CkSquares path = 0;

      for (CkSquares next = ck_square_set (from); next != 0;)
        {
          next = ck_squares_step (CK_ENGLISH_GRID, next, direction);
          path |= next;

          if (ck_squares_contain (next, to))
            return path;
        }
    }

  return 0;
}

/* What keeps the piece from getting there in one step or one jump, if anything does. */
static CkRefusal
check_hop (const CkPosition *position, int from, int to)
{
  CkSquares path = find_path (from, to);
  gboolean is_king = ck_squares_contain (position->kings, from);
  gboolean is_backwards = position->turn == CK_SIDE_DARK ? to < from : to > from;
  gboolean meets_enemy = (path & position->pieces[ck_side_other (position->turn)]) != 0;
  int length = ck_squares_count (path);

  if (length == 0)
    return CK_REFUSAL_NOT_DIAGONAL;
  if (is_backwards && !is_king)
    return meets_enemy ? CK_REFUSAL_BACKWARD_CAPTURE : CK_REFUSAL_BACKWARD_STEP;
  if (ck_squares_contain (ck_position_occupied (position), to))
    return CK_REFUSAL_OCCUPIED;
  if (length == JUMP_LENGTH && (path & position->pieces[position->turn]) != 0)
    return CK_REFUSAL_JUMPS_OWN_PIECE;
  if (length > (meets_enemy ? JUMP_LENGTH : 1))
    return is_king ? CK_REFUSAL_KING_TOO_FAR : CK_REFUSAL_MAN_TOO_FAR;

  return CK_REFUSAL_NONE;
}

static gboolean
jumps_on_after_crowning (const CkPosition *position, int from, int to)
{
  CkMoveList legal;

  ck_generate_moves (position, &legal);

  for (int i = 0; i < legal.length; i++)
    {
      CkMove move = legal.moves[i];
      CkPosition after = ck_position_after (position, move);

      after.turn = position->turn;

      if (move.from == from && ck_move_is_capture (move) && ck_move_crowns (position, move) &&
          ck_squares_count (find_path (move.to, to)) == JUMP_LENGTH &&
          check_hop (&after, move.to, to) == CK_REFUSAL_NONE)
        return TRUE;
    }

  return FALSE;
}

CkRefusal
ck_refusal_for_piece (const CkPosition *position, int square)
{
  if (!ck_squares_contain (ck_position_occupied (position), square))
    return CK_REFUSAL_NO_PIECE;
  if (!ck_squares_contain (position->pieces[position->turn], square))
    return CK_REFUSAL_OTHER_SIDE;

  return ck_must_capture (position) ? CK_REFUSAL_MUST_CAPTURE : CK_REFUSAL_BLOCKED;
}

CkRefusal
ck_refusal_for_move (const CkPosition *position, int from, int to, gboolean is_mid_jump)
{
  CkRefusal fault = check_hop (position, from, to);
  /* These are slips, not beliefs about the rules, so a capture that is due matters more. */
  gboolean is_slip = fault == CK_REFUSAL_NONE || fault == CK_REFUSAL_NOT_DIAGONAL ||
                     fault == CK_REFUSAL_OCCUPIED || fault == CK_REFUSAL_MAN_TOO_FAR;

  if (!ck_squares_contain (position->pieces[position->turn], from))
    return ck_refusal_for_piece (position, from);
  if (jumps_on_after_crowning (position, from, to))
    return CK_REFUSAL_ENDS_AT_CROWNING;
  if (is_slip && ck_must_capture (position))
    return is_mid_jump ? CK_REFUSAL_MUST_JUMP_ON : CK_REFUSAL_MUST_CAPTURE;

  return fault;
}

const char *
ck_refusal_describe (CkRefusal refusal)
{
  static const char *const rules[CK_N_REFUSALS] = {
    [CK_REFUSAL_NOT_NOW] = N_ ("No piece can be moved now"),
    [CK_REFUSAL_NO_PIECE] = N_ ("First pick a piece with a ring"),
    [CK_REFUSAL_OTHER_SIDE] = N_ ("That piece belongs to the other side"),
    [CK_REFUSAL_BLOCKED] = N_ ("That piece is blocked"),
    [CK_REFUSAL_MUST_CAPTURE] = N_ ("A capture is compulsory: follow an arrow"),
    [CK_REFUSAL_MUST_JUMP_ON] = N_ ("The same piece must jump again"),
    [CK_REFUSAL_SEVERAL_ROUTES] = N_ ("Several routes lead there: pick each jump in turn"),
    [CK_REFUSAL_NOT_DIAGONAL] = N_ ("Pieces move only diagonally"),
    [CK_REFUSAL_OCCUPIED] = N_ ("A piece can land only on an empty square"),
    [CK_REFUSAL_BACKWARD_STEP] = N_ ("Only a king can move backwards"),
    [CK_REFUSAL_BACKWARD_CAPTURE] = N_ ("Only a king can capture backwards"),
    [CK_REFUSAL_MAN_TOO_FAR] = N_ ("A man moves one square, or jumps a piece next to it"),
    [CK_REFUSAL_KING_TOO_FAR] =
        N_ ("Kings do not fly: they move one square, or jump a piece next to them"),
    [CK_REFUSAL_JUMPS_OWN_PIECE] = N_ ("A piece cannot jump over its own side"),
    [CK_REFUSAL_ENDS_AT_CROWNING] = N_ ("A move ends when the man is crowned"),
  };

  return refusal != CK_REFUSAL_NONE ? _ (rules[refusal]) : NULL;
}
