/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Squares are numbered 1 to 32, as in the notation. Seen from Light's side:
 *
 *    .  1  .  2  .  3  .  4     row 0
 *    5  .  6  .  7  .  8  .
 *    ...
 *   29  . 30  . 31  . 32  .     row 7
 */
#define CK_N_SQUARES 32
#define CK_NO_SQUARE 0
#define CK_BOARD_SIZE 8

/* A set of squares: square n is bit n - 1. */
typedef guint32 CkSquares;

/* South is towards square 32, the way that Dark's men move. */
typedef enum
{
  CK_SOUTH_WEST,
  CK_SOUTH_EAST,
  CK_NORTH_WEST,
  CK_NORTH_EAST,
  CK_N_DIRECTIONS
} CkDirection;

static inline CkSquares
ck_square_set (int square)
{
  return 1U << ((square - 1) & (CK_N_SQUARES - 1));
}

static inline int
ck_square_row (int square)
{
  return (square - 1) / 4;
}

static inline int
ck_square_column (int square)
{
  return (square - 1) % 4 * 2 + 1 - ck_square_row (square) % 2;
}

/* Returns CK_NO_SQUARE for a light square or one off the board. */
static inline int
ck_square_at (int row, int column)
{
  if (row < 0 || row >= CK_BOARD_SIZE || column < 0 || column >= CK_BOARD_SIZE)
    return CK_NO_SQUARE;

  return (row + column) % 2 == 1 ? row * 4 + column / 2 + 1 : CK_NO_SQUARE;
}

static inline gboolean
ck_squares_contain (CkSquares squares, int square)
{
  return square != CK_NO_SQUARE && (squares & ck_square_set (square)) != 0;
}

static inline int
ck_squares_count (CkSquares squares)
{
  return __builtin_popcount (squares);
}

/* The lowest square of a set that is not empty. */
static inline int
ck_squares_first (CkSquares squares)
{
  return __builtin_ctz (squares) + 1;
}

/* Takes the lowest square out of a set that is not empty. */
static inline int
ck_squares_pop (CkSquares *squares)
{
  int square = ck_squares_first (*squares);

  *squares &= *squares - 1;

  return square;
}

static inline CkDirection
ck_direction_opposite (CkDirection direction)
{
  return CK_NORTH_EAST - direction;
}

/* Moves every square one step; those that would leave the board drop out. */
static inline CkSquares
ck_squares_step (CkSquares squares, CkDirection direction)
{
  const CkSquares even_rows = 0x0F0F0F0F;
  const CkSquares odd_rows = 0xF0F0F0F0;
  const CkSquares west_edge = 0x10101010;
  const CkSquares east_edge = 0x08080808;

  switch (direction)
    {
    case CK_SOUTH_WEST:
      return (squares & even_rows) << 4 | (squares & odd_rows & ~west_edge) << 3;
    case CK_SOUTH_EAST:
      return (squares & even_rows & ~east_edge) << 5 | (squares & odd_rows) << 4;
    case CK_NORTH_WEST:
      return (squares & even_rows) >> 4 | (squares & odd_rows & ~west_edge) >> 5;
    default:
      return (squares & even_rows & ~east_edge) >> 3 | (squares & odd_rows) >> 4;
    }
}

G_END_DECLS
