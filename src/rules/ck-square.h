/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Squares are numbered from 1, row by row, in the same way under all rules. What a square is called
 * and whether the board is mirrored is for ck-notation.h. Seen from Light's side:
 *
 *    .  1  .  2  .  3  .  4     row 0
 *    5  .  6  .  7  .  8  .
 *    ...
 *   29  . 30  . 31  . 32  .     row 7
 */
#define CK_NO_SQUARE 0
#define CK_MAX_BOARD_SIZE 10
#define CK_MAX_SQUARES (CK_MAX_BOARD_SIZE * CK_MAX_BOARD_SIZE / 2)

/* For code that is called with a constant grid, side or direction, and then folds to a few shifts.
 */
#define CK_SPECIALISED static inline __attribute__ ((always_inline))

/* A set of squares: square n is bit n - 1. */
typedef guint64 CkSquares;

/* The shape of a board. */
typedef struct
{
  int size;       /* rows, and columns */
  int row_length; /* the squares of a row that are played on */
  int n_squares;
  CkSquares all;
  CkSquares even_rows;
  CkSquares west_edge;
  CkSquares east_edge;
  CkSquares long_diagonal;
  CkSquares crowning_rows[2]; /* Dark's, then Light's */
} CkGrid;

#define CK_GRID_8                                                                                  \
  {                                                                                                \
    8, 4, 32, 0xFFFFFFFF, 0x0F0F0F0F, 0x10101010, 0x08080808, 0x11224488, { 0xF0000000, 0xF }      \
  }
#define CK_GRID_10                                                                                 \
  {                                                                                                \
    10, 5, 50, 0x3FFFFFFFFFFFF, 0x1F07C1F07C1F, 0x200802008020, 0x100401004010, 0x211088442210,    \
    {                                                                                              \
      0x3E00000000000, 0x1F                                                                        \
    }                                                                                              \
  }

/* South is towards the last square, the way that Dark's men move. */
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
  return (CkSquares) 1 << ((square - 1) & 63);
}

static inline int
ck_square_row (const CkGrid *grid, int square)
{
  return (square - 1) / grid->row_length;
}

static inline int
ck_square_column (const CkGrid *grid, int square)
{
  return (square - 1) % grid->row_length * 2 + 1 - ck_square_row (grid, square) % 2;
}

/* Returns CK_NO_SQUARE for a square that is not played on, or is off the board. */
static inline int
ck_square_at (const CkGrid *grid, int row, int column)
{
  if (row < 0 || row >= grid->size || column < 0 || column >= grid->size)
    return CK_NO_SQUARE;

  return (row + column) % 2 == 1 ? row * grid->row_length + column / 2 + 1 : CK_NO_SQUARE;
}

/* The square that takes its place when the board is turned half round. */
static inline int
ck_square_turn_round (const CkGrid *grid, int square)
{
  return grid->n_squares + 1 - square;
}

static inline gboolean
ck_squares_contain (CkSquares squares, int square)
{
  return square != CK_NO_SQUARE && (squares & ck_square_set (square)) != 0;
}

/* Written out, since the built-in is a library call unless the build may assume the instruction.
 * Where it may, the compiler knows this pattern. */
CK_SPECIALISED int
ck_squares_count (CkSquares squares)
{
  squares -= squares >> 1 & 0x5555555555555555U;
  squares = (squares & 0x3333333333333333U) + (squares >> 2 & 0x3333333333333333U);
  squares = (squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0FU;

  return (int) (squares * 0x0101010101010101U >> 56);
}

/* The lowest square of a set that is not empty. */
static inline int
ck_squares_first (CkSquares squares)
{
  return __builtin_ctzll (squares) + 1;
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
CK_SPECIALISED CkSquares
ck_squares_step (const CkGrid *grid, CkSquares squares, CkDirection direction)
{
  CkSquares even = grid->even_rows;
  CkSquares odd = grid->all & ~even;
  CkSquares odd_above_last = odd & ~grid->crowning_rows[0];
  int row = grid->row_length;

  switch (direction)
    {
    case CK_SOUTH_WEST:
      return (squares & even) << row | (squares & odd_above_last & ~grid->west_edge) << (row - 1);
    case CK_SOUTH_EAST:
      return (squares & even & ~grid->east_edge) << (row + 1) | (squares & odd_above_last) << row;
    case CK_NORTH_WEST:
      return (squares & even) >> row | (squares & odd & ~grid->west_edge) >> (row + 1);
    default:
      return (squares & even & ~grid->east_edge) >> (row - 1) | (squares & odd) >> row;
    }
}

/* The squares, and all that they reach in a direction without leaving the open ones. */
CK_SPECIALISED CkSquares
ck_squares_slide (const CkGrid *grid, CkSquares squares, CkSquares open, CkDirection direction)
{
  for (CkSquares front = squares; front != 0; squares |= front)
    front = ck_squares_step (grid, front, direction) & open;

  return squares;
}

/* What lies strictly between two squares; nothing unless they share a diagonal. */
static inline CkSquares
ck_squares_between (const CkGrid *grid, int from, int to)
{
  CkSquares start = ck_square_set (from);
  CkSquares end = ck_square_set (to);

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    {
      CkSquares ray = ck_squares_slide (grid, start, ~end, direction);

      if ((ck_squares_step (grid, ray, direction) & end) != 0)
        return ray & ~start;
    }

  return 0;
}

G_END_DECLS
