/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* The evaluation is material plus what a small integer network adds to it. The network sees the
 * board from the side to move: an input for each kind of piece on each square, a wide first layer,
 * and a narrow head of three more layers, of which there is one for each phase of the game. */
#define CK_NETWORK_INPUTS (4 * CK_N_SQUARES)
#define CK_NETWORK_FIRST 256
#define CK_NETWORK_SECOND 16
#define CK_NETWORK_THIRD 32
#define CK_NETWORK_PHASES 4

/* The second layer reads its inputs in fours and the third in twos, as vector instructions do. */
#define CK_NETWORK_QUAD 4
#define CK_NETWORK_PAIR 2

/* Fixed point. A unit's activity runs from 0 to CK_NETWORK_ONE, except that the first layer's is
 * cut to seven bits. The weights of later layers are multiplied by two to the power of these. */
#define CK_NETWORK_BYTE_ONE 127
#define CK_NETWORK_BYTE_SHIFT 3
#define CK_NETWORK_ONE (CK_NETWORK_BYTE_ONE << CK_NETWORK_BYTE_SHIFT)
#define CK_NETWORK_SECOND_SHIFT 6
#define CK_NETWORK_THIRD_SHIFT 10
#define CK_NETWORK_OUTPUT_SHIFT 4

#define CK_NETWORK_MAN 100
#define CK_NETWORK_KING 130
#define CK_NETWORK_MAX_SCORE 3000

typedef struct
{
  gint8 second_weights[CK_NETWORK_FIRST / CK_NETWORK_QUAD][CK_NETWORK_SECOND][CK_NETWORK_QUAD];
  gint32 second_biases[CK_NETWORK_SECOND];
  gint16 third_weights[CK_NETWORK_SECOND / CK_NETWORK_PAIR][CK_NETWORK_THIRD][CK_NETWORK_PAIR];
  gint32 third_biases[CK_NETWORK_THIRD];
  gint32 output_weights[CK_NETWORK_THIRD];
  gint32 output_bias;
} __attribute__ ((aligned (64))) CkNetworkHead;

typedef struct _CkNetwork
{
  gint16 first_weights[CK_NETWORK_INPUTS][CK_NETWORK_FIRST];
  gint16 first_biases[CK_NETWORK_FIRST];
  CkNetworkHead heads[CK_NETWORK_PHASES];
} CkNetwork;

/* The inputs that are on: the mover's men and kings, then the other side's, a bit for each. */
typedef struct
{
  guint64 own;
  guint64 other;
} CkInputs;

/* The weights that Master plays with. */
const CkNetwork *ck_network_get_default (void);

static inline CkSquares
ck_squares_turn_round (CkSquares squares)
{
  squares = (squares & 0x55555555) << 1 | (squares >> 1 & 0x55555555);
  squares = (squares & 0x33333333) << 2 | (squares >> 2 & 0x33333333);
  squares = (squares & 0x0F0F0F0F) << 4 | (squares >> 4 & 0x0F0F0F0F);

  return __builtin_bswap32 (squares);
}

static inline CkInputs
ck_inputs_from_position (const CkPosition *position)
{
  CkSquares own = position->pieces[position->turn];
  CkSquares other = position->pieces[ck_side_other (position->turn)];
  CkSquares kings = position->kings;

  if (position->turn == CK_SIDE_LIGHT)
    {
      own = ck_squares_turn_round (own);
      other = ck_squares_turn_round (other);
      kings = ck_squares_turn_round (kings);
    }

  return (CkInputs){ .own = (guint64) (own & kings) << CK_N_SQUARES | (own & ~kings),
                     .other = (guint64) (other & kings) << CK_N_SQUARES | (other & ~kings) };
}

/* Writes the numbers of the inputs that are on, at most CK_N_SQUARES, and returns how many. */
static inline int
ck_inputs_list (CkInputs inputs, guint8 *numbers)
{
  int length = 0;

  for (guint64 bits = inputs.own; bits != 0; bits &= bits - 1)
    numbers[length++] = __builtin_ctzll (bits);
  for (guint64 bits = inputs.other; bits != 0; bits &= bits - 1)
    numbers[length++] = CK_NETWORK_INPUTS / 2 + __builtin_ctzll (bits);

  return length;
}

static inline int
ck_inputs_get_phase (CkInputs inputs)
{
  int n_pieces = __builtin_popcountll (inputs.own) + __builtin_popcountll (inputs.other);

  return (n_pieces > 7) + (n_pieces > 11) + (n_pieces > 16);
}

static inline int
ck_inputs_get_material (CkInputs inputs)
{
  int pieces = __builtin_popcountll (inputs.own) - __builtin_popcountll (inputs.other);
  int kings = __builtin_popcountll (inputs.own >> CK_N_SQUARES) -
              __builtin_popcountll (inputs.other >> CK_N_SQUARES);

  return pieces * CK_NETWORK_MAN + kings * (CK_NETWORK_KING - CK_NETWORK_MAN);
}

G_END_DECLS
