/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-oversight.h"

#include "rules/ck-position-hash.h"

/* From 0 up to 1, and always the same for one seed and subject. */
static double
roll (guint32 seed, guint32 subject)
{
  const CkPosition bits = { .pieces = { seed, subject } };

  return (guint32) ck_position_hash (&bits) / (G_MAXUINT32 + 1.0);
}

static gboolean
is_sacrifice (const CkPosition *position, CkMove step)
{
  CkPosition next = ck_position_after (position, step);

  return (ck_find_capturers (&next, next.turn) & ~ck_find_capturers (position, next.turn)) != 0;
}

gboolean
ck_oversight_is_none (const CkOversight *oversight)
{
  return oversight->capture == 0 && oversight->sacrifice == 0 && oversight->last_ply == 0;
}

void
ck_oversight_hide_moves (const CkOversight *oversight,
                         guint32 seed,
                         const CkPosition *position,
                         int ply,
                         CkMoveList *legal)
{
  gboolean are_captures = ck_move_is_capture (legal->moves[0]);
  double chance = are_captures ? oversight->capture * ply : oversight->sacrifice;
  int n_seen = 0;

  if (chance == 0)
    return;

  for (int i = 0; i < legal->length; i++)
    {
      CkMove move = legal->moves[i];

      if (roll (seed, move.from * CK_N_SQUARES + move.to) >= chance ||
          !(are_captures || is_sacrifice (position, move)))
        legal->moves[n_seen++] = move;
    }

  /* When every step loses a piece, that is no shot but a trap, and plain to see. */
  if (n_seen > 0 || are_captures)
    legal->length = n_seen;
}

gboolean
ck_oversight_stops_short (const CkOversight *oversight, guint32 seed, const CkPosition *position)
{
  return oversight->last_ply > 0 &&
         roll (seed, (guint32) ck_position_hash (position)) < oversight->last_ply;
}
