/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-plain-eval.h"

#include "engine/ck-request.h"

#define KING 140
#define MAN_PER_ROW 2
#define MAN_IN_CENTRE 4
#define MAN_ON_BACK_ROW 10
#define KING_IN_CENTRE 6
#define TRADING 2
#define CHASE_PER_STEP 3
#define KING_IN_REFUGE 20
#define HUNTER_ON_DIAGONAL 4
#define NAIVE_CHASE 2

/* Squares 10, 11, 14, 15, 18, 19, 22 and 23. */
#define CENTRE 0x00666600U
/* Squares 1, 5, 28 and 32, where a lone king holds out longest. */
#define DOUBLE_CORNERS 0x88000011U
/* The two diagonals between those corners, along which it is driven out. */
#define DOUBLE_DIAGONALS 0x04C66320U

static int
count_material (const CkPosition *position, CkSide side)
{
  return CK_SCORE_MAN * ck_squares_count (position->pieces[side] & ~position->kings) +
         KING * ck_squares_count (position->pieces[side] & position->kings);
}

static int
count_rows_from_home (int square, CkSide side)
{
  return side == CK_SIDE_DARK ? ck_square_row (square) : CK_BOARD_SIZE - 1 - ck_square_row (square);
}

static int
count_rows_advanced (const CkPosition *position, CkSide side)
{
  int rows = 0;

  for (CkSquares men = position->pieces[side] & ~position->kings; men != 0;)
    rows += count_rows_from_home (ck_squares_pop (&men), side);

  return rows;
}

/* A king is near enough at two steps, since next to its prey it could be taken. */
static int
count_steps_to_nearest (int square, CkSquares prey)
{
  int nearest = CK_BOARD_SIZE;

  while (prey != 0)
    {
      int target = ck_squares_pop (&prey);
      int rows = ABS (ck_square_row (square) - ck_square_row (target));
      int columns = ABS (ck_square_column (square) - ck_square_column (target));

      nearest = MIN (nearest, MAX (rows, columns));
    }

  return MAX (nearest, 2);
}

/* Without this the side that is ahead would shuffle its kings into a draw. */
static int
rate_chase (const CkPosition *position, CkSide hunter)
{
  CkSquares prey = position->pieces[ck_side_other (hunter)];
  int score = 0;

  for (CkSquares kings = position->pieces[hunter] & position->kings; kings != 0;)
    score += CK_BOARD_SIZE - count_steps_to_nearest (ck_squares_pop (&kings), prey);

  return CHASE_PER_STEP * score;
}

/* Each step of a man is worth more than its last, and the crown more than them all. */
static int
rate_naively (const CkPosition *position, CkSide side)
{
  int score = NAIVE_CHASE * rate_chase (position, side);

  for (CkSquares pieces = position->pieces[side]; pieces != 0;)
    {
      int square = ck_squares_pop (&pieces);
      int rows = position->kings & ck_square_set (square) ? CK_BOARD_SIZE - 2
                                                          : count_rows_from_home (square, side);

      score += rows * rows;
    }

  return score;
}

static int
rate_simply (const CkPosition *position, CkSide side, int lead)
{
  return MAN_PER_ROW * count_rows_advanced (position, side) +
         (lead > 0 ? rate_chase (position, side) : 0);
}

static int
rate_positionally (const CkPosition *position, CkSide side, int lead)
{
  CkSide other = ck_side_other (side);
  CkSquares men = position->pieces[side] & ~position->kings;
  CkSquares kings = position->pieces[side] & position->kings;
  int score = rate_simply (position, side, lead) + MAN_IN_CENTRE * ck_squares_count (men & CENTRE);

  /* The back row is worth keeping only while there are men to keep out. */
  if ((position->pieces[other] & ~position->kings) != 0)
    score += MAN_ON_BACK_ROW * ck_squares_count (men & ck_side_crowning_row (other));

  if (lead > 0)
    score += HUNTER_ON_DIAGONAL * ck_squares_count (kings & DOUBLE_DIAGONALS);
  else
    score += KING_IN_CENTRE * ck_squares_count (kings & CENTRE);

  if (lead < 0)
    score += KING_IN_REFUGE * ck_squares_count (kings & DOUBLE_CORNERS);

  return score;
}

int
ck_evaluate_material (const CkPosition *position)
{
  return count_material (position, position->turn) -
         count_material (position, ck_side_other (position->turn));
}

int
ck_evaluate_naively (const CkPosition *position)
{
  return ck_evaluate_material (position) + rate_naively (position, position->turn) -
         rate_naively (position, ck_side_other (position->turn));
}

int
ck_evaluate_simply (const CkPosition *position)
{
  int lead = ck_evaluate_material (position);

  return lead + rate_simply (position, position->turn, lead) -
         rate_simply (position, ck_side_other (position->turn), -lead);
}

int
ck_evaluate_positionally (const CkPosition *position)
{
  int lead = ck_evaluate_material (position);
  int n_pieces = ck_squares_count (ck_position_occupied (position));

  /* The same lead is worth more among fewer pieces. */
  return lead + lead * TRADING / (n_pieces + 1) +
         rate_positionally (position, position->turn, lead) -
         rate_positionally (position, ck_side_other (position->turn), -lead);
}
