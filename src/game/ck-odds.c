/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-odds.h"

CkPosition
ck_odds_make_start (CkOdds odds)
{
  /* From the back row, so that the opening feels as usual and a crown is easier to reach. */
  static const int squares[CK_N_SIDES][CK_MAX_ODDS] = { { 4, 2, 1 }, { 29, 31, 32 } };
  CkPosition start = ck_position_initial (CK_VARIANT_ENGLISH);

  for (int i = 0; i < MIN (odds.n_men, CK_MAX_ODDS); i++)
    ck_position_set_piece (&start, squares[odds.side][i], CK_PIECE_NONE);

  return start;
}

gboolean
ck_odds_find (const CkPosition *start, CkOdds *odds)
{
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      CkOdds candidate = { side, CK_ENGLISH_MEN - ck_squares_count (start->pieces[side]) };
      CkPosition expected = ck_odds_make_start (candidate);

      if (candidate.n_men > 0 && ck_position_equal (start, &expected))
        {
          *odds = candidate;
          return TRUE;
        }
    }

  return FALSE;
}
