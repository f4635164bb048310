/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-deal.h"

#define LEAST_PIECES 2
#define MOST_PIECES 6
#define MOST_KINGS 2
/* In one deal of this many, the side to move is a piece behind. */
#define BEHIND_ODDS 4
/* In one deal of this many, the other side is huddled in a far corner, where it may be shut in. */
#define HUDDLE_ODDS 2
#define CORNER_SIZE 5

static CkSquares
choose_far_corner (const CkGrid *grid, CkSide side, GRand *rand)
{
  int first_row = side == CK_SIDE_DARK ? grid->size - CORNER_SIZE : 0;
  int first_column = g_rand_boolean (rand) ? grid->size - CORNER_SIZE : 0;
  CkSquares corner = 0;

  for (int row = first_row; row < first_row + CORNER_SIZE; row++)
    for (int column = first_column; column < first_column + CORNER_SIZE; column++)
      if (ck_square_at (grid, row, column) != CK_NO_SQUARE)
        corner |= ck_square_set (ck_square_at (grid, row, column));

  return corner;
}

static void
deal_side (CkPosition *position,
           CkSide side,
           CkSquares area,
           int n_pieces,
           int n_kings,
           GRand *rand)
{
  const CkGrid *grid = ck_position_get_grid (position);

  for (int i = 0; i < n_pieces; i++)
    {
      gboolean is_king = i < n_kings;
      CkSquares open =
          area & ~ck_position_occupied (position) & ~(is_king ? 0 : grid->crowning_rows[side]);

      for (int n_skipped = g_rand_int_range (rand, 0, ck_squares_count (open)); n_skipped > 0;
           n_skipped--)
        ck_squares_pop (&open);

      ck_position_set_piece (position, ck_squares_first (open), ck_piece_make (side, is_king));
    }
}

static int
choose_lead (CkVariant variant, int n_pieces, GRand *rand)
{
  if (n_pieces > LEAST_PIECES)
    return g_rand_int_range (rand, 0, BEHIND_ODDS) == 0 ? -1 : 0;

  /* Three against two is a puzzle only by the tables. */
  return variant == CK_VARIANT_ENGLISH && g_rand_boolean (rand) ? 1 : 0;
}

CkPosition
ck_deal (CkVariant variant, GRand *rand)
{
  const CkGrid *grid = ck_variant_get_grid (variant);
  CkSide turn = g_rand_boolean (rand) ? CK_SIDE_DARK : CK_SIDE_LIGHT;
  CkPosition position = { .turn = turn, .variant = variant };
  int n_pieces = g_rand_int_range (rand, LEAST_PIECES, MOST_PIECES + 1);
  int most_kings = g_rand_int_range (rand, 0, MOST_KINGS + 1);
  int lead = choose_lead (variant, n_pieces, rand);
  CkSquares area = g_rand_int_range (rand, 0, HUDDLE_ODDS) == 0
                       ? choose_far_corner (grid, ck_side_other (turn), rand)
                       : grid->all;

  deal_side (&position, ck_side_other (turn), area, n_pieces,
             g_rand_int_range (rand, 0, most_kings + 1), rand);
  deal_side (&position, turn, grid->all, n_pieces + lead,
             g_rand_int_range (rand, 0, most_kings + 1), rand);

  return position;
}
