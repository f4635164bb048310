/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-naive-rules.h"

#define SIZE 8

/* Cells hold “d” or “l” for a man, a capital for a king, “x” for a piece just jumped, or 0. */
typedef struct
{
  char cells[SIZE][SIZE];
} Board;

typedef struct
{
  char mover;
  GHashTable *moves;
} Turn;

static int
get_number (int row, int column)
{
  return (row * SIZE + column) / 2 + 1;
}

static gboolean
is_playable (int row, int column)
{
  return row >= 0 && row < SIZE && column >= 0 && column < SIZE && (row + column) % 2 == 1;
}

static gboolean
is_free (const Board *board, int row, int column)
{
  return is_playable (row, column) && board->cells[row][column] == 0;
}

static gboolean
may_head (char piece, int down)
{
  return g_ascii_isupper (piece) || down == (piece == 'd' ? 1 : -1);
}

static gboolean
is_crowned (char piece, int row)
{
  return (piece == 'd' && row == SIZE - 1) || (piece == 'l' && row == 0);
}

static void
finish (const Turn *turn, Board board, char piece, int row, int column, const char *text)
{
  CkPosition *after = g_new0 (CkPosition, 1);

  board.cells[row][column] = is_crowned (piece, row) ? g_ascii_toupper (piece) : piece;
  after->turn = turn->mover == 'd' ? CK_SIDE_LIGHT : CK_SIDE_DARK;

  for (int r = 0; r < SIZE; r++)
    for (int c = 0; c < SIZE; c++)
      {
        guint32 bit = 1U << (get_number (r, c) - 1);
        char cell = board.cells[r][c];

        after->pieces[CK_SIDE_DARK] |= cell == 'd' || cell == 'D' ? bit : 0;
        after->pieces[CK_SIDE_LIGHT] |= cell == 'l' || cell == 'L' ? bit : 0;
        after->kings |= cell == 'D' || cell == 'L' ? bit : 0;
      }

  g_hash_table_insert (turn->moves, g_strdup (text), after);
}

/* In both of these the moving piece has been lifted off the board. */

static gboolean
jump (const Turn *turn, const Board *board, char piece, int row, int column, const char *text)
{
  char enemy = turn->mover == 'd' ? 'l' : 'd';
  gboolean has_jumped = FALSE;

  for (int down = -1; down <= 1; down += 2)
    for (int right = -1; right <= 1; right += 2)
      {
        int r = row + 2 * down;
        int c = column + 2 * right;
        g_autofree char *longer = NULL;
        Board next = *board;

        if (!may_head (piece, down) || !is_free (board, r, c) ||
            g_ascii_tolower (board->cells[row + down][column + right]) != enemy)
          continue;

        has_jumped = TRUE;
        next.cells[row + down][column + right] = 'x';
        longer = g_strdup_printf ("%sx%d", text, get_number (r, c));

        if (is_crowned (piece, r) || !jump (turn, &next, piece, r, c, longer))
          finish (turn, next, piece, r, c, longer);
      }

  return has_jumped;
}

static gboolean
step (const Turn *turn, const Board *board, char piece, int row, int column, const char *text)
{
  gboolean has_stepped = FALSE;

  for (int down = -1; down <= 1; down += 2)
    for (int right = -1; right <= 1; right += 2)
      if (may_head (piece, down) && is_free (board, row + down, column + right))
        {
          g_autofree char *whole =
              g_strdup_printf ("%s-%d", text, get_number (row + down, column + right));

          finish (turn, *board, piece, row + down, column + right, whole);
          has_stepped = TRUE;
        }

  return has_stepped;
}

static gboolean
try_each_piece (const Turn *turn, const Board *board, gboolean by_jumping)
{
  gboolean has_moved = FALSE;

  for (int row = 0; row < SIZE; row++)
    for (int column = 0; column < SIZE; column++)
      if (g_ascii_tolower (board->cells[row][column]) == turn->mover)
        {
          g_autofree char *text = g_strdup_printf ("%d", get_number (row, column));
          Board lifted = *board;

          lifted.cells[row][column] = 0;
          has_moved |= (by_jumping ? jump : step) (turn, &lifted, board->cells[row][column], row,
                                                   column, text);
        }

  return has_moved;
}

GHashTable *
ck_naive_list_moves (const CkPosition *position)
{
  static const char letters[CK_N_PIECES] = { 0, 'd', 'D', 'l', 'L' };
  Turn turn = {
    .mover = position->turn == CK_SIDE_DARK ? 'd' : 'l',
    .moves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };
  Board board = { 0 };

  for (int row = 0; row < SIZE; row++)
    for (int column = 0; column < SIZE; column++)
      if (is_playable (row, column))
        board.cells[row][column] =
            letters[ck_position_get_piece (position, get_number (row, column))];

  if (!try_each_piece (&turn, &board, TRUE))
    try_each_piece (&turn, &board, FALSE);

  return turn.moves;
}
