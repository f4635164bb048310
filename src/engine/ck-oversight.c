/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-oversight.h"

#include "rules/ck-position-hash.h"

/* Always the same for one seed and subject. */
static gboolean
happens (double chance, guint32 seed, guint32 subject)
{
  const CkPosition bits = { .pieces = { seed, subject } };

  return (guint32) ck_position_hash (&bits) < chance * (G_MAXUINT32 + 1.0);
}

static gboolean
is_sacrifice (const CkPosition *position, CkMove step)
{
  CkPosition next = ck_position_after (position, step);

  return (ck_find_capturers (&next, next.turn) & ~ck_find_capturers (position, next.turn)) != 0;
}

gboolean
ck_oversight_misses (const CkOversight *self, const CkPosition *position, CkMove move, int ply)
{
  guint32 ends = move.from * ck_position_get_grid (position)->n_squares + move.to;

  if (ck_move_is_capture (move))
    return ply > 0 && happens (self->capture, self->seed, ends);

  return happens (self->sacrifice * (ply + 1), self->seed, ends) && is_sacrifice (position, move);
}

void
ck_oversight_hide_moves (const CkOversight *self,
                         const CkPosition *position,
                         CkMoveList *legal,
                         int ply)
{
  int n_seen = 0;

  if (self->capture == 0 && self->sacrifice == 0)
    return;

  for (int i = 0; i < legal->length; i++)
    if (!ck_oversight_misses (self, position, legal->moves[i], ply))
      legal->moves[n_seen++] = legal->moves[i];

  /* When every step loses a piece, that is no shot but a trap, and plain to see. */
  if (n_seen > 0 || ck_move_is_capture (legal->moves[0]))
    legal->length = n_seen;
}

gboolean
ck_oversight_stops_short (const CkOversight *self, const CkPosition *position)
{
  return happens (self->last_ply, self->seed, (guint32) ck_position_hash (position));
}
