/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-ordering.h"

#include "engine/master/ck-transpositions.h"

G_STATIC_ASSERT (CK_MAX_MOVES <= CK_NO_MOVE && CK_MAX_MOVES <= CK_PICKER_PLACES);

/* Where captures may be declined, they are still tried first. */
#define CAPTURE_RATING (4 * CK_HISTORY_LIMIT)

/* Bit 16 stands for a square; the others are its neighbours and what lies behind them. */
#define NEAR(row_length, shift)                                                                    \
  (5U << (15 - 2 * (row_length)) | 3U << (16 - (row_length) - (shift)) |                           \
   3U << (16 + (row_length) - (shift)) | 5U << (15 + 2 * (row_length)))

/* A hash of the pieces within two rows or so of where a step ends. */
static inline int
hash_surroundings (const CkPosition *position, int to)
{
  static const guint32 near[2][2] = { { NEAR (4, 1), NEAR (4, 0) }, { NEAR (5, 1), NEAR (5, 0) } };
  const CkGrid *grid = ck_position_get_grid (position);
  int bit = to - 1;
  guint32 mask = near[grid->size == CK_MAX_BOARD_SIZE][grid->even_rows >> bit & 1];
  /* In two shifts, so that no square of a large board is pushed out at the top. */
  guint64 dark = (position->pieces[CK_SIDE_DARK] << 12 >> bit << 4) & mask;
  guint64 light = (position->pieces[CK_SIDE_LIGHT] << 12 >> bit << 4) & mask;

  return ((dark << 32 | light) * 0x9E3779B97F4A7C15 >> 55) % CK_N_SURROUNDINGS;
}

static inline int
rate_move (const CkPicker *self, CkMove move)
{
  const CkHistory *history = self->history;
  int kind = ck_move_get_kind (move, self->position->turn);

  if (ck_move_is_capture (move))
    return CAPTURE_RATING + 2 * ck_squares_count (move.captured) +
           ((move.captured & self->position->kings) != 0);

  return history->anywhere[kind] + history->in_answer[self->previous_kind][kind] +
         history->among[kind][hash_surroundings (self->position, move.to)];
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
  self->n_deferred = 0;
  self->n_resumed = 0;
  self->is_rated = FALSE;
}

static void
rate_rest (CkPicker *self)
{
  int length = self->n_picked;

  for (int i = 0; i < self->list.length; i++)
    if (i != self->first)
      self->ranks[length++] = rate_move (self, self->list.moves[i]) * CK_PICKER_PLACES + i;

  self->is_rated = TRUE;
}

static int
resume (CkPicker *self)
{
  if (self->n_resumed == self->n_deferred)
    return CK_NO_MOVE;

  self->turn = self->deferred[self->n_resumed++];

  return self->ranks[self->turn] & (CK_PICKER_PLACES - 1);
}

int
ck_picker_next (CkPicker *self)
{
  int best;

  if (self->n_picked == self->list.length)
    return resume (self);

  self->turn = self->n_picked;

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

  return best & (CK_PICKER_PLACES - 1);
}

gboolean
ck_picker_defer (CkPicker *self)
{
  if (self->n_resumed > 0)
    return FALSE;

  self->deferred[self->n_deferred++] = self->turn;

  return TRUE;
}

int
ck_picker_get_rating (const CkPicker *self)
{
  return self->ranks[self->turn] / CK_PICKER_PLACES;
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

  if (ck_move_is_capture (*ck_picker_get_move (self, self->turn)))
    return;

  for (int i = 0; i <= self->turn; i++)
    {
      CkMove move = *ck_picker_get_move (self, i);
      int kind = ck_move_get_kind (move, self->position->turn);
      int bonus = i == self->turn ? size : -size;

      if (ck_move_is_capture (move))
        continue;

      nudge (&history->anywhere[kind], bonus);
      nudge (&history->in_answer[self->previous_kind][kind], bonus);
      nudge (&history->among[kind][hash_surroundings (self->position, move.to)], 2 * bonus);
    }
}
