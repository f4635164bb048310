/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-shot.h"

#include "rules/ck-movegen.h"

static gboolean can_force_lead (const CkPosition *position, int n_moves);

/* The defender is to move. */
static gboolean
is_forced_behind (const CkPosition *position, int n_moves)
{
  CkMoveList moves;

  if (!ck_must_capture (position))
    return ck_squares_count (position->pieces[position->turn]) <
           ck_squares_count (position->pieces[ck_side_other (position->turn)]);

  if (n_moves == 0)
    return FALSE;

  ck_generate_moves (position, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      CkPosition after = ck_position_after (position, moves.moves[i]);

      if (!can_force_lead (&after, n_moves))
        return FALSE;
    }

  return TRUE;
}

static gboolean
can_force_lead (const CkPosition *position, int n_moves)
{
  CkMoveList moves;

  ck_generate_moves (position, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      CkPosition after = ck_position_after (position, moves.moves[i]);

      if (is_forced_behind (&after, n_moves - 1))
        return TRUE;
    }

  return FALSE;
}

int
ck_shot_measure (const CkPosition *position, int most_moves)
{
  if (!can_force_lead (position, most_moves))
    return 0;

  while (most_moves > 1 && can_force_lead (position, most_moves - 1))
    most_moves--;

  return most_moves;
}
