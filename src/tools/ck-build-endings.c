/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Solves every ending of up to four pieces, backwards from the positions that are already lost. */

#include "engine/ck-endings-format.h"
#include "rules/ck-movegen.h"

typedef struct
{
  guint8 *values;
  /* For a position still open, its moves that are not yet known to lose; otherwise 0. */
  guint8 *hopes;
  guint8 highest_value;
} Tables;

static void
settle (Tables *tables, gsize index, guint8 value)
{
  tables->values[index] = value;
  tables->hopes[index] = 0;
  tables->highest_value = MAX (tables->highest_value, value);
}

/* A capture leads to fewer pieces, which are solved already. No moves at all is a loss. */
static guint8
solve_captures (const Tables *tables, const CkPosition *position, const CkMoveList *captures)
{
  int fastest_win = G_MAXINT;
  int slowest_loss = 0;
  gboolean can_draw = FALSE;

  for (int i = 0; i < captures->length; i++)
    {
      CkPosition next = ck_position_after (position, captures->moves[i]);
      CkSolved reply = { CK_SOLVED_LOSS, 0 };

      if (next.pieces[next.turn] != 0)
        reply = ck_endings_decode (tables->values[ck_endings_get_index (&next)]);

      if (reply.result == CK_SOLVED_LOSS)
        fastest_win = MIN (fastest_win, reply.plies + 1);
      else if (reply.result == CK_SOLVED_WIN)
        slowest_loss = MAX (slowest_loss, reply.plies + 1);
      else
        can_draw = TRUE;
    }

  if (fastest_win != G_MAXINT)
    return ck_endings_encode (fastest_win);

  return can_draw ? CK_ENDINGS_DRAW : ck_endings_encode (slowest_loss);
}

static void
open_position (Tables *tables, gsize index)
{
  CkPosition position = ck_endings_get_position (index);
  CkMoveList legal;

  ck_generate_moves (&position, &legal);

  if (legal.length == 0 || ck_move_is_capture (legal.moves[0]))
    settle (tables, index, solve_captures (tables, &position, &legal));
  else
    tables->hopes[index] = legal.length;
}

static void
tell_predecessor (Tables *tables, const CkPosition *predecessor, CkSolved solved)
{
  gsize index = ck_endings_get_index (predecessor);

  if (tables->hopes[index] > 0 && (solved.result == CK_SOLVED_LOSS || --tables->hopes[index] == 0))
    settle (tables, index, ck_endings_encode (solved.plies + 1));
}

/* Takes back each step that Light may just have made. */
static void
tell_predecessors (Tables *tables, gsize index)
{
  CkPosition position = ck_endings_get_position (index);
  CkSolved solved = ck_endings_decode (tables->values[index]);
  CkSquares empty = ~ck_position_occupied (&position);

  for (CkSquares left = position.pieces[CK_SIDE_LIGHT]; left != 0;)
    {
      CkSquares to = ck_square_set (ck_squares_pop (&left));
      gboolean is_king = (position.kings & to) != 0;
      gboolean is_on_far_row = (ck_side_crowning_row (CK_VARIANT_ENGLISH, CK_SIDE_LIGHT) & to) != 0;

      for (CkDirection back = 0; back < CK_N_DIRECTIONS; back++)
        {
          CkSquares from = ck_squares_step (CK_ENGLISH_GRID, to, back) & empty;
          CkPosition before = position;

          if (from == 0)
            continue;

          before.turn = CK_SIDE_LIGHT;
          before.pieces[CK_SIDE_LIGHT] ^= from | to;
          before.kings &= ~to;

          /* A man that reached the far row is a king now, and no other man is. */
          if (back <= CK_SOUTH_EAST && is_king == is_on_far_row)
            tell_predecessor (tables, &before, solved);

          before.kings |= from;
          if (is_king)
            tell_predecessor (tables, &before, solved);
        }
    }
}

/* In order of distance, so that a win gets its shortest and a loss its longest. */
static void
solve (Tables *tables, int n_pieces)
{
  gsize first = ck_endings_get_offset (n_pieces);
  gsize end = ck_endings_get_offset (n_pieces + 1);

  for (gsize index = first; index < end; index++)
    open_position (tables, index);

  for (int value = ck_endings_encode (0); value <= tables->highest_value; value++)
    for (gsize index = first; index < end; index++)
      {
        const guint8 *found = memchr (tables->values + index, value, end - index);

        if (found == NULL)
          break;

        index = found - tables->values;
        tell_predecessors (tables, index);
      }
}

int
main (int argc, char **argv)
{
  gsize size = sizeof (CkEndingsHeader) + ck_endings_count_positions ();
  g_autofree CkEndingsHeader *header = g_malloc0 (size);
  g_autofree guint8 *hopes = g_malloc0 (ck_endings_count_positions ());
  Tables tables = { .values = (guint8 *) (header + 1), .hopes = hopes };
  g_autoptr (GError) error = NULL;

  if (argc != 2 || argv[1][0] == '-')
    {
      g_printerr ("Usage: build-endings FILE\n");
      return 2;
    }

  for (int n_pieces = CK_ENDINGS_MIN_PIECES; n_pieces <= CK_ENDINGS_MAX_PIECES; n_pieces++)
    solve (&tables, n_pieces);

  memcpy (header->magic, CK_ENDINGS_MAGIC, sizeof header->magic);
  header->checksum = GUINT64_TO_LE (ck_endings_compute_checksum (tables.values));

  if (!g_file_set_contents (argv[1], (const char *) header, (gssize) size, &error))
    {
      g_printerr ("build-endings: %s\n", error->message);
      return 1;
    }

  return 0;
}
