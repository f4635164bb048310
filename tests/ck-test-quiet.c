/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test-quiet.h"

#include "ck-test.h"
#include "rules/ck-movegen.h"

/* Fills the plies before this one, backwards. */
static gboolean
find_past (CkPosition *positions, CkMove *moves, guint ply, guint n_plies)
{
  CkPosition turned = positions[ply];
  CkSquares empty = ~ck_position_occupied (&turned);

  if (ply == 0)
    return TRUE;

  turned.turn = ck_side_other (turned.turn);

  for (CkSquares kings = turned.pieces[turned.turn] & turned.kings; kings != 0;)
    {
      int to = ck_squares_pop (&kings);

      for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
        {
          CkSquares from = ck_squares_step (CK_ENGLISH_GRID, ck_square_set (to), direction) & empty;
          CkPosition before = turned;
          gboolean is_usable;

          before.pieces[before.turn] ^= from | ck_square_set (to);
          before.kings ^= from | ck_square_set (to);
          is_usable = from != 0 && ck_find_capturers (&before, before.turn) == 0;

          for (guint later = ply; later <= n_plies && is_usable; later++)
            is_usable = !ck_position_equal (&before, &positions[later]);

          if (!is_usable)
            continue;

          positions[ply - 1] = before;
          moves[ply - 1] = (CkMove){ .from = ck_squares_first (from), .to = to };

          if (find_past (positions, moves, ply - 1, n_plies))
            return TRUE;
        }
    }

  return FALSE;
}

CkGame *
ck_test_quiet_game (const char *fen, guint n_plies)
{
  g_autofree CkPosition *positions = g_new (CkPosition, n_plies + 1);
  g_autofree CkMove *moves = g_new0 (CkMove, n_plies + 1);
  CkGame *game;

  positions[n_plies] = ck_test_position (fen);
  g_assert_true (find_past (positions, moves, n_plies, n_plies));
  game = ck_game_new (&positions[0]);

  for (guint ply = 0; ply < n_plies; ply++)
    ck_game_push (game, moves[ply]);

  return game;
}
