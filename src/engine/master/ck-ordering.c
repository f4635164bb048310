/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-ordering.h"

#include "engine/master/ck-transpositions.h"

#define PLACES 256

/* A hash of the pieces within two rows or so of where a step ends. */
static inline int
hash_surroundings (const CkPosition *position, CkMove move)
{
  /* Bit 16 stands for the square itself; the rest are its neighbours and what lies behind them. */
  static const guint32 near[2] = { 0x02B03280, 0x02981A80 };
  int bit = move.to - 1;
  guint32 mask = near[bit / 4 % 2];
  guint64 dark = ((guint64) position->pieces[CK_SIDE_DARK] << 16 >> bit) & mask;
  guint64 light = ((guint64) position->pieces[CK_SIDE_LIGHT] << 16 >> bit) & mask;

  return ((dark << 32 | light) * 0x9E3779B97F4A7C15 >> 55) % CK_N_SURROUNDINGS;
}

static inline int
rate_move (const CkPicker *self, CkMove move)
{
  const CkHistory *history = self->history;
  int kind = ck_move_get_kind (move, self->position->turn);

  if (ck_move_is_capture (move))
    return 2 * ck_squares_count (move.captured) + ((move.captured & self->position->kings) != 0);

  return history->anywhere[kind] + history->in_answer[self->previous_kind][kind] +
         history->among[kind][hash_surroundings (self->position, move)];
}

static inline int
get_place (int rank)
{
  return rank & (PLACES - 1);
}

void
ck_picker_init (CkPicker *self,
                CkHistory *history,
                const CkPosition *position,
                int previous_kind,
                int first)
{
  ck_generate_moves (position, &self->list);

  self->history = history;
  self->position = position;
  self->previous_kind = previous_kind;
  self->first = self->list.length == 1 ? 0 : first < self->list.length ? first : CK_NO_MOVE;
  self->n_picked = 0;
  self->is_rated = FALSE;
}

static void
rate_rest (CkPicker *self)
{
  int length = self->n_picked;

  for (int i = 0; i < self->list.length; i++)
    if (i != self->first)
      self->ranks[length++] = rate_move (self, self->list.moves[i]) * PLACES + i;

  self->is_rated = TRUE;
}

int
ck_picker_next (CkPicker *self)
{
  int best;

  if (self->n_picked == self->list.length)
    return CK_NO_MOVE;

  if (self->n_picked == 0 && self->first != CK_NO_MOVE)
    {
      self->ranks[self->n_picked++] = self->first;
      return self->first;
    }

  if (!self->is_rated)
    rate_rest (self);

  best = self->ranks[self->n_picked];
  for (int i = self->n_picked + 1; i < self->list.length; i++)
    {
      int rank = self->ranks[i];

      self->ranks[i] = MIN (rank, best);
      best = MAX (rank, best);
    }
  self->ranks[self->n_picked++] = best;

  return get_place (best);
}

int
ck_picker_get_rating (const CkPicker *self)
{
  return self->ranks[self->n_picked - 1] / PLACES;
}

/* The nearer a count is to its limit, the less it moves that way. */
static inline void
nudge (gint16 *count, int bonus)
{
  *count += bonus - *count * ABS (bonus) / CK_HISTORY_LIMIT;
}

void
ck_picker_reward (CkPicker *self, int depth)
{
  CkHistory *history = self->history;
  int size = MIN (150 * depth, 1200);

  if (ck_move_is_capture (self->list.moves[0]))
    return;

  for (int i = 0; i < self->n_picked; i++)
    {
      CkMove move = self->list.moves[get_place (self->ranks[i])];
      int kind = ck_move_get_kind (move, self->position->turn);
      int bonus = i == self->n_picked - 1 ? size : -size;

      nudge (&history->anywhere[kind], bonus);
      nudge (&history->in_answer[self->previous_kind][kind], bonus);
      nudge (&history->among[kind][hash_surroundings (self->position, move)], 2 * bonus);
    }
}
