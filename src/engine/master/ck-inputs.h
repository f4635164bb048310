/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* What the network is told of a position, turned round if need be so that the mover heads south.
 * Each word is two sets of squares, and each bit is an input. */
enum
{
  CK_INPUTS_OWN,      /* the mover's men, then its kings */
  CK_INPUTS_OTHER,    /* the other side's */
  CK_INPUTS_MOBILITY, /* where the mover can step without being jumped there, then the other side */
  CK_INPUTS_THREATS,  /* the mover's pieces that stand to be jumped, and CK_INPUT_OPPOSITION */
  CK_INPUT_WORDS
};

/* With equal numbers, the mover has the opposition. This bit is free: no piece is jumped on 1. */
#define CK_INPUT_OPPOSITION 1U

#define CK_N_INPUTS ((2 * CK_INPUT_WORDS - 1) * CK_N_SQUARES)

typedef struct
{
  guint64 words[CK_INPUT_WORDS];
} CkInputs;

/* A side's pieces, each moved one step in every direction that it may take. */
typedef struct
{
  CkSquares heading[CK_N_DIRECTIONS];
} CkReach;

static inline CkSquares
ck_squares_turn_round (CkSquares squares)
{
  squares = (squares & 0x55555555) << 1 | (squares >> 1 & 0x55555555);
  squares = (squares & 0x33333333) << 2 | (squares >> 2 & 0x33333333);
  squares = (squares & 0x0F0F0F0F) << 4 | (squares >> 4 & 0x0F0F0F0F);

  return __builtin_bswap32 (squares);
}

static inline CkReach
ck_reach_from (CkSquares southbound, CkSquares northbound)
{
  return (CkReach){ {
      ck_squares_step (southbound, CK_SOUTH_WEST),
      ck_squares_step (southbound, CK_SOUTH_EAST),
      ck_squares_step (northbound, CK_NORTH_WEST),
      ck_squares_step (northbound, CK_NORTH_EAST),
  } };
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

static inline guint64
ck_squares_join (CkSquares first, CkSquares second)
{
  return (guint64) second << CK_N_SQUARES | first;
}

/* Always inlined, so that it is compiled for the processor that its caller is. */
__attribute__ ((always_inline)) static inline CkInputs
ck_inputs_from_position (const CkPosition *position)
{
  const CkSquares even_rows = 0x0F0F0F0F;
  CkSquares own = position->pieces[position->turn];
  CkSquares other = position->pieces[ck_side_other (position->turn)];
  CkSquares kings = position->kings;
  CkSquares empty, own_exposed, other_exposed;
  CkReach own_reach, other_reach, landings;
  gboolean has_opposition;

  if (position->turn == CK_SIDE_LIGHT)
    {
      own = ck_squares_turn_round (own);
      other = ck_squares_turn_round (other);
      kings = ck_squares_turn_round (kings);
    }

  empty = ~(own | other);
  own_reach = ck_reach_from (own, own & kings);
  other_reach = ck_reach_from (other & kings, other);
  landings = ck_reach_from (empty, empty);
  own_exposed = ck_reach_meet (other_reach, landings);
  other_exposed = ck_reach_meet (own_reach, landings);
  has_opposition =
      (ck_squares_count (own) == ck_squares_count (other)) & ck_squares_count (~empty & even_rows);

  return (CkInputs){ {
      [CK_INPUTS_OWN] = ck_squares_join (own & ~kings, own & kings),
      [CK_INPUTS_OTHER] = ck_squares_join (other & ~kings, other & kings),
      [CK_INPUTS_MOBILITY] =
          ck_squares_join (ck_reach_avoid (own_reach, other_reach) & empty & ~own_exposed,
                           ck_reach_avoid (other_reach, own_reach) & empty & ~other_exposed),
      [CK_INPUTS_THREATS] = (own & own_exposed) | (has_opposition ? CK_INPUT_OPPOSITION : 0),
  } };
}

/* Writes the numbers of the inputs that are on, and returns how many. */
static inline int
ck_inputs_list (const CkInputs *inputs, guint8 *numbers)
{
  int length = 0;

  for (int word = 0; word < CK_INPUT_WORDS; word++)
    for (guint64 bits = inputs->words[word]; bits != 0; bits &= bits - 1)
      numbers[length++] = word * 64 + __builtin_ctzll (bits);

  return length;
}

static inline gboolean
ck_inputs_contain (const CkInputs *inputs, int number)
{
  return inputs->words[number / 64] >> number % 64 & 1;
}

G_END_DECLS
