/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* What the network is told of a position, turned round if need be so that the mover heads south.
 * Each plane is a set of squares, and each square of it is an input. */
enum
{
  CK_PLANE_OWN_MEN,
  CK_PLANE_OWN_KINGS,
  CK_PLANE_OTHER_MEN,
  CK_PLANE_OTHER_KINGS,
  CK_PLANE_OWN_MOBILITY, /* where the mover can step without being jumped there */
  CK_PLANE_OTHER_MOBILITY,
  CK_PLANE_THREATS, /* the mover's pieces that stand to be jumped, and CK_INPUT_OPPOSITION */
  CK_N_PLANES
};

/* With equal numbers, the mover has the opposition. This bit is free: no piece is jumped on 1. */
#define CK_INPUT_OPPOSITION 1U

#define CK_MAX_INPUTS (CK_N_PLANES * CK_MAX_SQUARES)
#define CK_COUNT_INPUT_WORDS(n_squares) ((CK_N_PLANES * (n_squares) + 63) / 64)

/* The planes end to end. */
typedef struct
{
  guint64 words[CK_COUNT_INPUT_WORDS (CK_MAX_SQUARES)];
} CkInputs;

/* A side's pieces, each moved one step in every direction that it may take. */
typedef struct
{
  CkSquares heading[CK_N_DIRECTIONS];
} CkReach;

/* Calls a function that takes a grid first with the position's, as a constant. */
#define CK_WITH_GRID(function, position, ...)                                                      \
  (ck_position_get_grid (position)->size == CK_MAX_BOARD_SIZE                                      \
       ? function (&ck_large_grid, position, __VA_ARGS__)                                          \
       : function (&ck_small_grid, position, __VA_ARGS__))

static const CkGrid ck_small_grid = CK_GRID_8;
static const CkGrid ck_large_grid = CK_GRID_10;

CK_SPECIALISED CkSquares
ck_squares_turn_round (const CkGrid *grid, CkSquares squares)
{
  squares = (squares & 0x5555555555555555) << 1 | (squares >> 1 & 0x5555555555555555);
  squares = (squares & 0x3333333333333333) << 2 | (squares >> 2 & 0x3333333333333333);
  squares = (squares & 0x0F0F0F0F0F0F0F0F) << 4 | (squares >> 4 & 0x0F0F0F0F0F0F0F0F);

  return __builtin_bswap64 (squares) >> (64 - grid->n_squares);
}

CK_SPECIALISED CkReach
ck_reach_from (const CkGrid *grid, CkSquares southbound, CkSquares northbound)
{
  return (CkReach){ {
      ck_squares_step (grid, southbound, CK_SOUTH_WEST),
      ck_squares_step (grid, southbound, CK_SOUTH_EAST),
      ck_squares_step (grid, northbound, CK_NORTH_WEST),
      ck_squares_step (grid, northbound, CK_NORTH_EAST),
  } };
}

/* Where a side could jump a piece, given where it can step. */
CK_SPECIALISED CkReach
ck_reach_of_jumps (const CkGrid *grid,
                   const CkRules *rules,
                   CkReach steps,
                   CkSquares pieces,
                   CkSquares kings,
                   CkSquares empty)
{
  CkReach reach = rules->men_capture_backwards ? ck_reach_from (grid, pieces, pieces) : steps;

  if (rules->kings_fly && (pieces & kings) != 0)
    {
#pragma GCC unroll 4
      for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
        reach.heading[direction] |= ck_squares_step (
            grid, ck_squares_slide (grid, pieces & kings, empty, direction), direction);
    }

  return reach;
}

/* The squares that one reach enters from one end of a diagonal, and the other from the other. */
static inline CkSquares
ck_reach_meet (CkReach a, CkReach b)
{
  return (a.heading[CK_SOUTH_WEST] & b.heading[CK_NORTH_EAST]) |
         (a.heading[CK_SOUTH_EAST] & b.heading[CK_NORTH_WEST]) |
         (a.heading[CK_NORTH_WEST] & b.heading[CK_SOUTH_EAST]) |
         (a.heading[CK_NORTH_EAST] & b.heading[CK_SOUTH_WEST]);
}

/* The squares that a side reaches other than head on into the enemy. */
static inline CkSquares
ck_reach_avoid (CkReach side, CkReach enemy)
{
  return (side.heading[CK_SOUTH_WEST] & ~enemy.heading[CK_NORTH_EAST]) |
         (side.heading[CK_SOUTH_EAST] & ~enemy.heading[CK_NORTH_WEST]) |
         (side.heading[CK_NORTH_WEST] & ~enemy.heading[CK_SOUTH_EAST]) |
         (side.heading[CK_NORTH_EAST] & ~enemy.heading[CK_SOUTH_WEST]);
}

CK_SPECIALISED CkInputs
ck_inputs_from_planes (const CkGrid *grid, const CkSquares *planes)
{
  CkInputs inputs = { 0 };

#pragma GCC unroll 8
  for (int plane = 0; plane < CK_N_PLANES; plane++)
    {
      int word = plane * grid->n_squares / 64;
      int bit = plane * grid->n_squares % 64;

      inputs.words[word] |= planes[plane] << bit;
      if (bit + grid->n_squares > 64)
        inputs.words[word + 1] |= planes[plane] >> (64 - bit);
    }

  return inputs;
}

/* Always inlined, so that it is compiled for the processor that its caller is. */
CK_SPECIALISED CkInputs
ck_inputs_from_position (const CkGrid *grid, const CkPosition *position)
{
  const CkRules *rules = ck_position_get_rules (position);
  CkSquares own = position->pieces[position->turn];
  CkSquares other = position->pieces[ck_side_other (position->turn)];
  CkSquares kings = position->kings;
  CkSquares empty, own_exposed, other_exposed;
  CkReach own_steps, other_steps, own_jumps, other_jumps, landings;
  gboolean has_opposition;

  if (position->turn == CK_SIDE_LIGHT)
    {
      own = ck_squares_turn_round (grid, own);
      other = ck_squares_turn_round (grid, other);
      kings = ck_squares_turn_round (grid, kings);
    }

  empty = grid->all & ~(own | other);
  own_steps = ck_reach_from (grid, own, own & kings);
  other_steps = ck_reach_from (grid, other & kings, other);
  own_jumps = ck_reach_of_jumps (grid, rules, own_steps, own, kings, empty);
  other_jumps = ck_reach_of_jumps (grid, rules, other_steps, other, kings, empty);
  landings = ck_reach_from (grid, empty, empty);
  own_exposed = ck_reach_meet (other_jumps, landings);
  other_exposed = ck_reach_meet (own_jumps, landings);
  has_opposition = (ck_squares_count (own) == ck_squares_count (other)) &
                   ck_squares_count (~empty & grid->even_rows);

  return ck_inputs_from_planes (
      grid,
      (const CkSquares[CK_N_PLANES]){
          [CK_PLANE_OWN_MEN] = own & ~kings,
          [CK_PLANE_OWN_KINGS] = own & kings,
          [CK_PLANE_OTHER_MEN] = other & ~kings,
          [CK_PLANE_OTHER_KINGS] = other & kings,
          [CK_PLANE_OWN_MOBILITY] = ck_reach_avoid (own_steps, other_jumps) & empty & ~own_exposed,
          [CK_PLANE_OTHER_MOBILITY] =
              ck_reach_avoid (other_steps, own_jumps) & empty & ~other_exposed,
          [CK_PLANE_THREATS] = (own & own_exposed) | (has_opposition ? CK_INPUT_OPPOSITION : 0),
      });
}

/* Writes the numbers of the inputs that are on, and returns how many. */
CK_SPECIALISED int
ck_inputs_list (const CkGrid *grid, const CkInputs *inputs, guint16 *numbers)
{
  int length = 0;

  for (int word = 0; word < CK_COUNT_INPUT_WORDS (grid->n_squares); word++)
    for (guint64 bits = inputs->words[word]; bits != 0; bits &= bits - 1)
      numbers[length++] = word * 64 + __builtin_ctzll (bits);

  return length;
}

static inline gboolean
ck_inputs_contain (const CkInputs *inputs, guint number)
{
  return inputs->words[number / 64] >> number % 64 & 1;
}

G_END_DECLS
