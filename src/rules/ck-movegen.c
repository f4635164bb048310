/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-movegen.h"

/* These are called with a constant side or direction, so that each use compiles to a few shifts. */
#define SPECIALISED static inline __attribute__ ((always_inline))

/* The squares with room for a jump to the west, and to the east. */
#define WEST_JUMPERS 0xEEEEEEEEU
#define EAST_JUMPERS 0x77777777U

/* Moves every square two steps; those that would leave the board drop out. */
SPECIALISED CkSquares
leap (CkSquares squares, CkDirection direction)
{
  switch (direction)
    {
    case CK_SOUTH_WEST:
      return (squares & WEST_JUMPERS) << 7;
    case CK_SOUTH_EAST:
      return (squares & EAST_JUMPERS) << 9;
    case CK_NORTH_WEST:
      return (squares & WEST_JUMPERS) >> 9;
    default:
      return (squares & EAST_JUMPERS) >> 7;
    }
}

/* The squares from which an enemy can be jumped in a direction. */
SPECIALISED CkSquares
find_springboards (CkSquares enemies, CkSquares empty, CkDirection direction)
{
  CkDirection back = ck_direction_opposite (direction);

  return ck_squares_step (enemies, back) & leap (empty, back);
}

/* The pieces of a side that may move south, and north. */

SPECIALISED CkSquares
get_southbound (const CkPosition *position, CkSide side)
{
  return side == CK_SIDE_DARK ? position->pieces[side] : position->pieces[side] & position->kings;
}

SPECIALISED CkSquares
get_northbound (const CkPosition *position, CkSide side)
{
  return side == CK_SIDE_LIGHT ? position->pieces[side] : position->pieces[side] & position->kings;
}

SPECIALISED CkSquares
find_jumpers (CkSquares southbound, CkSquares northbound, CkSquares enemies, CkSquares empty)
{
  CkSquares jumpers = 0;

  if (southbound != 0)
    jumpers |= southbound & (find_springboards (enemies, empty, CK_SOUTH_WEST) |
                             find_springboards (enemies, empty, CK_SOUTH_EAST));
  if (northbound != 0)
    jumpers |= northbound & (find_springboards (enemies, empty, CK_NORTH_WEST) |
                             find_springboards (enemies, empty, CK_NORTH_EAST));

  return jumpers;
}

SPECIALISED CkSquares
find_capturers (const CkPosition *position, CkSide side)
{
  return find_jumpers (get_southbound (position, side), get_northbound (position, side),
                       position->pieces[ck_side_other (side)], ~ck_position_occupied (position));
}

CkSquares
ck_find_capturers (const CkPosition *position, CkSide side)
{
  return side == CK_SIDE_DARK ? find_capturers (position, CK_SIDE_DARK)
                              : find_capturers (position, CK_SIDE_LIGHT);
}

/* For each direction, the squares from which one piece can jump that way. A jumped piece stays on
 * the board, and no piece lands on one, so these hold for a whole chain. */
typedef struct
{
  CkSquares from[CK_N_DIRECTIONS];
} Jumps;

static CkMove *add_chains (const Jumps *jumps, CkMove so_far, int n_hops, CkMove *moves);

SPECIALISED CkMove *
add_chains_heading (const Jumps *jumps,
                    CkMove so_far,
                    int n_hops,
                    CkDirection direction,
                    CkMove *moves)
{
  CkSquares here = ck_square_set (so_far.to);
  CkSquares jumped = ck_squares_step (here, direction);

  if ((here & jumps->from[direction]) == 0 || (jumped & so_far.captured) != 0)
    return moves;

  so_far.captured |= jumped;
  so_far.to = ck_squares_first (leap (here, direction));
  so_far.route |= direction << (2 * n_hops);

  return add_chains (jumps, so_far, n_hops + 1, moves);
}

/* Like the functions below, this returns the end of the moves that it has added. */
static CkMove *
add_chains (const Jumps *jumps, CkMove so_far, int n_hops, CkMove *moves)
{
  CkMove *end = moves;

  end = add_chains_heading (jumps, so_far, n_hops, CK_SOUTH_WEST, end);
  end = add_chains_heading (jumps, so_far, n_hops, CK_SOUTH_EAST, end);
  end = add_chains_heading (jumps, so_far, n_hops, CK_NORTH_WEST, end);
  end = add_chains_heading (jumps, so_far, n_hops, CK_NORTH_EAST, end);

  if (end == moves)
    *end++ = so_far;

  return end;
}

/* A man keeps its two directions, so its move ends by itself on the crowning row. */
SPECIALISED CkMove *
add_captures (const CkPosition *position, CkSide side, int from, CkMove *moves)
{
  CkSquares origin = ck_square_set (from);
  CkSquares empty = ~ck_position_occupied (position) | origin;
  CkSquares enemies = position->pieces[ck_side_other (side)];
  Jumps jumps = { 0 };

  if (side == CK_SIDE_DARK || (position->kings & origin) != 0)
    {
      jumps.from[CK_SOUTH_WEST] = find_springboards (enemies, empty, CK_SOUTH_WEST);
      jumps.from[CK_SOUTH_EAST] = find_springboards (enemies, empty, CK_SOUTH_EAST);
    }

  if (side == CK_SIDE_LIGHT || (position->kings & origin) != 0)
    {
      jumps.from[CK_NORTH_WEST] = find_springboards (enemies, empty, CK_NORTH_WEST);
      jumps.from[CK_NORTH_EAST] = find_springboards (enemies, empty, CK_NORTH_EAST);
    }

  return add_chains (&jumps, (CkMove){ .from = from, .to = from }, 0, moves);
}

SPECIALISED CkSquares
find_targets (CkSquares movers, CkSquares empty, CkDirection direction)
{
  return ck_squares_step (movers, direction) & empty;
}

SPECIALISED CkMove *
add_steps (CkSquares movers, CkSquares empty, CkDirection direction, CkMove *moves)
{
  CkSquares targets = find_targets (movers, empty, direction);
  CkSquares origins = ck_squares_step (targets, ck_direction_opposite (direction));

  while (targets != 0)
    *moves++ = (CkMove){ .from = ck_squares_pop (&origins), .to = ck_squares_pop (&targets) };

  return moves;
}

SPECIALISED CkMove *
add_moves (const CkPosition *position, CkSide side, CkMove *moves)
{
  CkSquares capturers = find_capturers (position, side);
  CkSquares empty = ~ck_position_occupied (position);
  CkSquares southbound = get_southbound (position, side);
  CkSquares northbound = get_northbound (position, side);

  if (capturers != 0)
    {
      while (capturers != 0)
        moves = add_captures (position, side, ck_squares_pop (&capturers), moves);

      return moves;
    }

  if (southbound != 0)
    {
      moves = add_steps (southbound, empty, CK_SOUTH_WEST, moves);
      moves = add_steps (southbound, empty, CK_SOUTH_EAST, moves);
    }

  if (northbound != 0)
    {
      moves = add_steps (northbound, empty, CK_NORTH_WEST, moves);
      moves = add_steps (northbound, empty, CK_NORTH_EAST, moves);
    }

  return moves;
}

void
ck_generate_moves (const CkPosition *position, CkMoveList *list)
{
  CkMove *end = position->turn == CK_SIDE_DARK ? add_moves (position, CK_SIDE_DARK, list->moves)
                                               : add_moves (position, CK_SIDE_LIGHT, list->moves);

  list->length = (int) (end - list->moves);
}

gboolean
ck_has_moves (const CkPosition *position)
{
  CkSquares southbound = get_southbound (position, position->turn);
  CkSquares northbound = get_northbound (position, position->turn);
  CkSquares targets =
      ck_squares_step (southbound, CK_SOUTH_WEST) | ck_squares_step (southbound, CK_SOUTH_EAST) |
      ck_squares_step (northbound, CK_NORTH_WEST) | ck_squares_step (northbound, CK_NORTH_EAST);

  return (targets & ~ck_position_occupied (position)) != 0 || ck_must_capture (position);
}

/* Written out, since the built-in is a library call unless the build may assume the instruction. */
SPECIALISED guint64
count_both (CkSquares some, CkSquares others)
{
  guint64 sums = (guint64) some << CK_N_SQUARES | others;

  sums -= sums >> 1 & 0x5555555555555555U;
  sums = (sums & 0x3333333333333333U) + (sums >> 2 & 0x3333333333333333U);
  sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0FU;

  return sums * 0x0101010101010101U >> 56;
}

/* The moves of a side that has only men, unless one can jump twice: then G_MAXUINT64. Steps and
 * single jumps can be counted from their sets of squares, without writing each one down. */
SPECIALISED guint64
count_simple_moves (const CkPosition *position, CkSide side)
{
  CkDirection west = side == CK_SIDE_DARK ? CK_SOUTH_WEST : CK_NORTH_WEST;
  CkDirection east = side == CK_SIDE_DARK ? CK_SOUTH_EAST : CK_NORTH_EAST;
  CkSquares men = position->pieces[side];
  CkSquares enemies = position->pieces[ck_side_other (side)];
  CkSquares empty = ~ck_position_occupied (position);
  CkSquares west_boards = find_springboards (enemies, empty, west);
  CkSquares east_boards = find_springboards (enemies, empty, east);
  CkSquares west_landings = leap (men & west_boards, west);
  CkSquares east_landings = leap (men & east_boards, east);
  /* A mask, since no processor can foresee whether there is a capture. */
  CkSquares step_room = empty & -(CkSquares) ((west_landings | east_landings) == 0);

  if (((west_landings | east_landings) & (west_boards | east_boards)) != 0)
    return G_MAXUINT64;

  return count_both (west_landings | find_targets (men, step_room, west),
                     east_landings | find_targets (men, step_room, east));
}

SPECIALISED guint64
count_moves (const CkPosition *position, CkSide side)
{
  guint64 count = count_simple_moves (position, side);
  CkMove moves[CK_MAX_MOVES];

  if (count == G_MAXUINT64 || (position->pieces[side] & position->kings) != 0)
    return add_moves (position, side, moves) - moves;

  return count;
}

SPECIALISED guint64
count_sequences (CkPosition position, CkSide side, int depth)
{
  CkMove moves[CK_MAX_MOVES];
  const CkMove *end = add_moves (&position, side, moves);
  guint64 leaves = 0;

  if (depth == 1)
    return end - moves;

  /* This tells the compiler what it cannot know. */
  position.turn = side;

  for (const CkMove *move = moves; move < end; move++)
    {
      CkPosition next = ck_position_after (&position, *move);

      leaves +=
          depth == 2 ? count_moves (&next, ck_side_other (side)) : ck_perft (&next, depth - 1);
    }

  return leaves;
}

guint64
ck_perft (const CkPosition *position, int depth)
{
  if (depth == 0)
    return 1;

  return position->turn == CK_SIDE_DARK ? count_sequences (*position, CK_SIDE_DARK, depth)
                                        : count_sequences (*position, CK_SIDE_LIGHT, depth);
}
