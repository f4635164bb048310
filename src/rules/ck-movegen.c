/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-movegen.h"

/* The pieces of a side that may move in a direction. */
static inline CkSquares
pieces_heading (const CkPosition *position, CkSide side, CkDirection direction)
{
  gboolean is_forwards = (direction <= CK_SOUTH_EAST) == (side == CK_SIDE_DARK);

  return is_forwards ? position->pieces[side] : position->pieces[side] & position->kings;
}

CkSquares
ck_find_capturers (const CkPosition *position, CkSide side)
{
  CkSquares empty = ~ck_position_occupied (position);
  CkSquares enemies = position->pieces[ck_side_other (side)];
  CkSquares capturers = 0;

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    {
      CkDirection back = ck_direction_opposite (direction);
      CkSquares exposed = ck_squares_step (empty, back) & enemies;

      capturers |= ck_squares_step (exposed, back) & pieces_heading (position, side, direction);
    }

  return capturers;
}

/* A man keeps its two directions, so its move ends by itself on the crowning row. */
static void
add_captures (const CkPosition *position, CkMove so_far, int n_hops, CkMoveList *list)
{
  CkSquares origin = ck_square_set (so_far.from);
  CkSquares empty = ~ck_position_occupied (position) | origin;
  CkSquares enemies = position->pieces[ck_side_other (position->turn)] & ~so_far.captured;
  gboolean jumped_on = FALSE;

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    {
      CkSquares jumped = ck_squares_step (ck_square_set (so_far.to), direction) & enemies;
      CkSquares landing = ck_squares_step (jumped, direction) & empty;
      CkMove longer = so_far;

      if (landing == 0 || (pieces_heading (position, position->turn, direction) & origin) == 0)
        continue;

      longer.captured |= jumped;
      longer.to = ck_squares_first (landing);
      longer.route |= direction << (2 * n_hops);
      add_captures (position, longer, n_hops + 1, list);
      jumped_on = TRUE;
    }

  if (!jumped_on)
    list->moves[list->length++] = so_far;
}

void
ck_generate_moves (const CkPosition *position, CkMoveList *list)
{
  CkSquares capturers = ck_find_capturers (position, position->turn);
  CkSquares empty = ~ck_position_occupied (position);

  list->length = 0;

  if (capturers != 0)
    {
      while (capturers != 0)
        {
          int from = ck_squares_pop (&capturers);

          add_captures (position, (CkMove){ .from = from, .to = from }, 0, list);
        }
      return;
    }

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    {
      CkSquares movers = pieces_heading (position, position->turn, direction);
      CkSquares targets = ck_squares_step (movers, direction) & empty;
      CkSquares origins = ck_squares_step (targets, ck_direction_opposite (direction));

      while (targets != 0)
        list->moves[list->length++] =
            (CkMove){ .from = ck_squares_pop (&origins), .to = ck_squares_pop (&targets) };
    }
}

gboolean
ck_has_moves (const CkPosition *position)
{
  CkSquares empty = ~ck_position_occupied (position);

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    if (ck_squares_step (pieces_heading (position, position->turn, direction), direction) & empty)
      return TRUE;

  return ck_find_capturers (position, position->turn) != 0;
}

guint64
ck_perft (const CkPosition *position, int depth)
{
  CkMoveList list;
  guint64 leaves = 0;

  if (depth == 0)
    return 1;

  ck_generate_moves (position, &list);

  if (depth == 1)
    return list.length;

  for (int i = 0; i < list.length; i++)
    {
      CkPosition next = ck_position_after (position, list.moves[i]);

      leaves += ck_perft (&next, depth - 1);
    }

  return leaves;
}
