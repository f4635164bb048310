/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/endings/ck-sweep.h"

#include <string.h>

/* The placings that one step of a king leads to, by rank. */
typedef struct
{
  guint16 length;
  guint16 ranks[CK_N_DIRECTIONS * CK_MATERIAL_MAX_PER_SIDE];
} Steps;

typedef struct
{
  Steps *steps;
  gboolean has_kings;
  CkBitMatrix decided;
  /* The other side's decided positions as they were a ply ago, turned to this side's shape. */
  CkBitMatrix replies;
  CkBitMatrix row;
  gboolean has_grown;
  guint longest_wait;
} Side;

struct _CkSweep
{
  const CkArena *arena;
  Side sides[CK_N_SIDES];
  CkSide winner;
  CkWorth goal;
  const CkPosition *drawn;
  int n_drawn;
  guint wait;
};

static Steps *
list_steps (const CkArenaSide *side, CkSide turn)
{
  Steps *all = g_new0 (Steps, side->n_placings);

  for (guint rank = 0; rank < side->n_placings; rank++)
    for (guint32 kings = side->kings[rank], left = kings; left != 0; left &= left - 1)
      for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
        {
          guint32 from = left & -left;
          guint32 to = ck_squares_step (CK_ENGLISH_GRID, from, direction) & ~kings;

          if (to != 0)
            all[rank].ranks[all[rank].length++] =
                ck_placing_get_rank (ck_placing_view (kings ^ from ^ to, turn));
        }

  return all;
}

CkSweep *
ck_sweep_new (const CkArena *arena)
{
  CkSweep *self = g_new0 (CkSweep, 1);

  self->arena = arena;

  for (CkSide turn = 0; turn < CK_N_SIDES; turn++)
    {
      const CkBitMatrix *shape = &arena->sides[turn].possible;
      Side *side = &self->sides[turn];

      side->steps = list_steps (&arena->sides[turn], turn);
      side->has_kings = shape->n_rows > 1;
      ck_bit_matrix_init (&side->decided, shape->n_rows, shape->n_columns);
      ck_bit_matrix_init (&side->replies, shape->n_rows, shape->n_columns);
      ck_bit_matrix_init (&side->row, 1, shape->n_columns);
    }

  return self;
}

void
ck_sweep_free (CkSweep *self)
{
  for (Side *side = self->sides; side < self->sides + CK_N_SIDES; side++)
    {
      g_free (side->steps);
      ck_bit_matrix_clear (&side->decided);
      ck_bit_matrix_clear (&side->replies);
      ck_bit_matrix_clear (&side->row);
    }

  g_free (self);
}

/* The winner looks for a step to a decided position, and the loser for one to any other. */
static void
gather_replies (CkSweep *self, CkSide turn)
{
  CkBitMatrix *replies = &self->sides[turn].replies;
  const guint32 *possible = self->arena->sides[turn].possible.words;
  gsize n_words = ck_bit_matrix_count_words (replies);

  if (!self->sides[turn].has_kings)
    return;

  ck_bit_matrix_transpose (&self->sides[ck_side_other (turn)].decided, replies);

  if (turn != self->winner)
    for (gsize i = 0; i < n_words; i++)
      replies->words[i] ^= possible[i];
}

/* Leaves in side->row the positions of a row that have such a step. */
static inline void
find_steps (Side *side, guint row)
{
  const Steps *steps = &side->steps[row];
  guint32 *restrict found = side->row.words;
  guint n_words = side->row.row_words;

  if (n_words == 1)
    {
      guint32 word = 0;

      for (int i = 0; i < steps->length; i++)
        word |= side->replies.words[steps->ranks[i]];
      *found = word;
      return;
    }

  memset (found, 0, n_words * sizeof (guint32));

  for (int i = 0; i < steps->length; i++)
    {
      const guint32 *restrict replies = ck_bit_matrix_get_row (&side->replies, steps->ranks[i]);

      for (guint word = 0; word < n_words; word++)
        found[word] |= replies[word];
    }
}

/* A drawn position counts as decided while a side's positions are worked out, so that it is not
 * taken for growth, and as open at all other times. */
static void
mark_drawn (CkSweep *self, CkSide turn, gboolean is_decided)
{
  for (int i = 0; i < self->n_drawn; i++)
    if (self->drawn[i].turn == turn)
      {
        CkAddress address = ck_address_of (&self->drawn[i]);

        ck_bit_matrix_set (&self->sides[turn].decided, address.ranks[CK_GROUP_OWN_KINGS],
                           address.ranks[CK_GROUP_OTHER_KINGS], is_decided);
      }
}

static void
decide (CkSweep *self, CkSide turn)
{
  const CkArenaSide *facts = &self->arena->sides[turn];
  Side *side = &self->sides[turn];
  gboolean is_winner = turn == self->winner;
  CkWorth enough = is_winner ? self->goal : self->wait > 0 ? 1 - self->goal : CK_WORTH_LOSS;
  const guint32 *exits = ck_arena_get_exits (self->arena, turn, enough)->words;
  guint n_words = side->row.row_words;
  guint32 growth = 0;

  mark_drawn (self, turn, TRUE);

  for (gsize row = 0, i = 0; row < facts->n_placings; row++)
    {
      find_steps (side, row);

      for (guint word = 0; word < n_words; word++, i++)
        {
          guint32 content = exits[i] | (side->row.words[word] & facts->without_capture.words[i]);
          guint32 decided = is_winner ? content : facts->possible.words[i] & ~content;

          growth |= decided & ~side->decided.words[i];
          side->decided.words[i] = decided;
        }
    }

  mark_drawn (self, turn, FALSE);
  side->has_grown = growth != 0;
  if (side->has_grown)
    side->longest_wait = self->wait;
}

void
ck_sweep_start (CkSweep *self, CkSide winner, CkWorth goal, const CkPosition *drawn, int n_drawn)
{
  self->winner = winner;
  self->goal = goal;
  self->drawn = drawn;
  self->n_drawn = n_drawn;
  self->wait = 0;

  for (Side *side = self->sides; side < self->sides + CK_N_SIDES; side++)
    {
      ck_bit_matrix_zero (&side->decided);
      side->longest_wait = 0;
    }

  gather_replies (self, ck_side_other (winner));
  decide (self, ck_side_other (winner));
}

gboolean
ck_sweep_advance (CkSweep *self)
{
  gboolean may_grow[CK_N_SIDES];

  self->wait++;

  for (CkSide turn = 0; turn < CK_N_SIDES; turn++)
    {
      may_grow[turn] = self->wait == 1 ||
                       (self->sides[turn].has_kings && self->sides[ck_side_other (turn)].has_grown);
      if (may_grow[turn])
        gather_replies (self, turn);
    }

  for (CkSide turn = 0; turn < CK_N_SIDES; turn++)
    if (may_grow[turn])
      decide (self, turn);
    else
      self->sides[turn].has_grown = FALSE;

  return self->sides[CK_SIDE_DARK].has_grown || self->sides[CK_SIDE_LIGHT].has_grown;
}

const CkBitMatrix *
ck_sweep_get_decided (const CkSweep *self, CkSide turn)
{
  return &self->sides[turn].decided;
}

gboolean
ck_sweep_has_decided (const CkSweep *self, const CkPosition *position)
{
  CkAddress address = ck_address_of (position);

  return ck_bit_matrix_get (&self->sides[position->turn].decided, address.ranks[CK_GROUP_OWN_KINGS],
                            address.ranks[CK_GROUP_OTHER_KINGS]);
}

guint
ck_sweep_get_longest_wait (const CkSweep *self, CkSide turn)
{
  return self->sides[turn].longest_wait;
}
