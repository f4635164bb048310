/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-odds.h"

CkPosition
ck_odds_make_start (CkVariant variant, CkOdds odds)
{
  const CkGrid *grid = ck_variant_get_grid (variant);
  /* From the back row, so that the opening feels as usual and a crown is easier to reach. */
  const int darks[CK_MAX_ODDS] = { grid->row_length, 2, 1 };
  CkPosition start = ck_position_initial (variant);

  for (int i = 0; i < MIN (odds.n_men, CK_MAX_ODDS); i++)
    ck_position_set_piece (
        &start, odds.side == CK_SIDE_DARK ? darks[i] : ck_square_turn_round (grid, darks[i]),
        CK_PIECE_NONE);

  return start;
}

gboolean
ck_odds_find (const CkPosition *start, CkOdds *odds)
{
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      CkOdds candidate = { side, ck_position_get_rules (start)->n_men -
                                     ck_squares_count (start->pieces[side]) };
      CkPosition expected = ck_odds_make_start (start->variant, candidate);

      if (candidate.n_men > 0 && ck_position_equal (start, &expected))
        {
          *odds = candidate;
          return TRUE;
        }
    }

  return FALSE;
}
