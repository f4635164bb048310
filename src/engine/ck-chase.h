/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-square.h"

G_BEGIN_DECLS

/* A king is near enough at two steps, since next to its prey it could be taken. */
static inline int
ck_count_steps_to_prey (const CkGrid *grid, int square, CkSquares prey)
{
  int nearest = grid->size;

  while (prey != 0)
    {
      int target = ck_squares_pop (&prey);
      int rows = ABS (ck_square_row (grid, square) - ck_square_row (grid, target));
      int columns = ABS (ck_square_column (grid, square) - ck_square_column (grid, target));

      nearest = MIN (nearest, MAX (rows, columns));
    }

  return MAX (nearest, 2);
}

G_END_DECLS
