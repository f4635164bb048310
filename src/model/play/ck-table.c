/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-table.h"

#include "rules/ck-movegen.h"

struct _CkTable
{
  GObject parent_instance;

  CkPosition position;
  CkMoveList legal;
  CkMove last_move;
  gboolean interactive;

  /* The move in the making: the legal moves that fit the picks so far. */
  CkMoveList candidates;
  int n_hops;
  CkPosition shown;
  CkRefusal refusal;

  CkSquares hinted;
  CkMove hint_arrow;
};

G_DEFINE_FINAL_TYPE (CkTable, ck_table, G_TYPE_OBJECT)

enum
{
  CHANGED,
  RESET,
  HOPPED,
  PLAYED,
  CHOSEN,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const CkMove no_move = { .from = CK_NO_SQUARE };

static void
stand (CkTable *self, CkPosition position, CkMove last_move)
{
  self->position = position;
  self->shown = position;
  self->last_move = last_move;
  self->candidates.length = 0;
  self->n_hops = 0;
  self->refusal = CK_REFUSAL_NONE;
  self->hinted = 0;
  self->hint_arrow = no_move;
  ck_generate_moves (&position, &self->legal);
}

static void
make_hop (CkTable *self, CkMove move)
{
  CkHop hop = {
    .before = self->shown,
    .from = ck_move_get_landing (move, self->n_hops),
    .to = ck_move_get_landing (move, self->n_hops + 1),
    .jumped = ck_move_get_jumped (move, self->n_hops),
  };

  self->n_hops++;
  hop.crowns = self->n_hops == ck_move_count_hops (move) && ck_move_crowns (&self->position, move);

  ck_position_set_piece (&self->shown, hop.to, ck_position_get_piece (&hop.before, hop.from));
  ck_position_set_piece (&self->shown, hop.from, CK_PIECE_NONE);
  if (hop.jumped != CK_NO_SQUARE)
    ck_position_set_piece (&self->shown, hop.jumped, CK_PIECE_NONE);

  g_signal_emit (self, signals[HOPPED], 0, &hop);
}

static void
complete_move (CkTable *self, CkMove move)
{
  CkPosition before = self->position;

  while (self->n_hops < ck_move_count_hops (move))
    make_hop (self, move);

  stand (self, ck_position_after (&before, move), move);
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[PLAYED], 0, &before, &move);
}

static void
keep_candidates (CkTable *self, const CkMoveList *moves, int n_hops, int landing)
{
  int n_kept = 0;

  for (int i = 0; i < moves->length; i++)
    if (ck_move_get_landing (moves->moves[i], n_hops) == landing)
      self->candidates.moves[n_kept++] = moves->moves[i];

  self->candidates.length = n_kept;
}

static void
hop_to (CkTable *self, int square)
{
  CkMove move;

  keep_candidates (self, &self->candidates, self->n_hops + 1, square);
  move = self->candidates.moves[0];

  if (self->n_hops + 1 < ck_move_count_hops (move))
    {
      make_hop (self, move);
      g_signal_emit (self, signals[CHANGED], 0);
      return;
    }

  complete_move (self, move);
  g_signal_emit (self, signals[CHOSEN], 0, &move);
}

/* Why a square that is neither a movable piece nor a destination cannot be picked. */
static CkRefusal
explain_pick (CkTable *self, int square)
{
  const CkPosition *position = &self->position;
  gboolean is_own = ck_squares_contain (position->pieces[position->turn], square);

  if (!self->interactive || self->legal.length == 0)
    return CK_REFUSAL_NOT_NOW;
  if (ck_table_is_locked (self))
    return CK_REFUSAL_MUST_JUMP_ON;
  if (ck_move_is_capture (self->legal.moves[0]) && (is_own || self->candidates.length > 0))
    return CK_REFUSAL_MUST_CAPTURE;
  if (is_own)
    return CK_REFUSAL_BLOCKED;
  if (ck_squares_contain (ck_position_occupied (position), square))
    return CK_REFUSAL_OTHER_SIDE;

  return CK_REFUSAL_NONE;
}

static guint
add_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, CK_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
ck_table_class_init (CkTableClass *klass)
{
  signals[CHANGED] = add_signal ("changed", 0);
  signals[RESET] = add_signal ("reset", 0);
  signals[HOPPED] = add_signal ("hopped", 1);
  signals[PLAYED] = add_signal ("played", 2);
  signals[CHOSEN] = add_signal ("chosen", 1);
  signals[REFUSED] = add_signal ("refused", 0);
}

static void
ck_table_init (CkTable *self)
{
  stand (self, ck_position_initial (), no_move);
}

CkTable *
ck_table_new (void)
{
  return g_object_new (CK_TYPE_TABLE, NULL);
}

void
ck_table_show (CkTable *self, const CkPosition *position, const CkMove *last_move)
{
  g_return_if_fail (CK_IS_TABLE (self));

  stand (self, *position, last_move != NULL ? *last_move : no_move);
  g_signal_emit (self, signals[RESET], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ck_table_show_game (CkTable *self, const CkGame *game, guint ply)
{
  CkPosition position;
  CkMove move;

  g_return_if_fail (CK_IS_TABLE (self));

  if (ply == 0)
    {
      ck_table_show (self, ck_game_get_start (game), NULL);
      return;
    }

  position = ck_game_get_position_at (game, ply - 1);
  move = ck_game_get_move (game, ply - 1);

  if (ck_position_equal (&position, &self->position))
    {
      ck_table_play (self, move);
      return;
    }

  position = ck_position_after (&position, move);
  ck_table_show (self, &position, &move);
}

void
ck_table_play (CkTable *self, CkMove move)
{
  g_return_if_fail (CK_IS_TABLE (self));

  if (ck_table_is_locked (self))
    ck_table_show (self, &self->position, NULL);

  complete_move (self, move);
}

gboolean
ck_table_get_interactive (CkTable *self)
{
  return self->interactive;
}

void
ck_table_set_interactive (CkTable *self, gboolean interactive)
{
  g_return_if_fail (CK_IS_TABLE (self));

  if (self->interactive == !!interactive)
    return;

  self->interactive = !!interactive;
  self->refusal = CK_REFUSAL_NONE;

  if (ck_table_is_locked (self))
    ck_table_show (self, &self->position, &self->last_move);

  self->candidates.length = 0;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ck_table_pick (CkTable *self, int square)
{
  g_return_if_fail (CK_IS_TABLE (self));

  self->refusal = CK_REFUSAL_NONE;

  if (ck_squares_contain (ck_table_get_destinations (self), square))
    {
      hop_to (self, square);
      return;
    }

  if (square == ck_table_get_selected (self))
    {
      if (!ck_table_is_locked (self))
        self->candidates.length = 0;
    }
  else if (ck_squares_contain (ck_table_get_movable (self), square))
    {
      keep_candidates (self, &self->legal, 0, square);
    }
  else
    {
      self->refusal = explain_pick (self, square);

      if (!ck_table_is_locked (self))
        self->candidates.length = 0;
    }

  g_signal_emit (self, signals[CHANGED], 0);

  if (self->refusal != CK_REFUSAL_NONE)
    g_signal_emit (self, signals[REFUSED], 0);
}

gboolean
ck_table_drop (CkTable *self)
{
  g_return_val_if_fail (CK_IS_TABLE (self), FALSE);

  if (self->candidates.length == 0 || ck_table_is_locked (self))
    return FALSE;

  ck_table_pick (self, ck_table_get_selected (self));

  return TRUE;
}

const CkPosition *
ck_table_get_position (CkTable *self)
{
  return &self->position;
}

const CkPosition *
ck_table_get_shown (CkTable *self)
{
  return &self->shown;
}

const CkMove *
ck_table_get_last_move (CkTable *self)
{
  return self->last_move.from != CK_NO_SQUARE ? &self->last_move : NULL;
}

static CkSquares
collect_landings (const CkMoveList *moves, int n_hops)
{
  CkSquares landings = 0;

  for (int i = 0; i < moves->length; i++)
    landings |= ck_square_set (ck_move_get_landing (moves->moves[i], n_hops));

  return landings;
}

CkSquares
ck_table_get_movable (CkTable *self)
{
  if (!self->interactive)
    return 0;

  return collect_landings (ck_table_is_locked (self) ? &self->candidates : &self->legal,
                           self->n_hops);
}

CkSquares
ck_table_get_destinations (CkTable *self)
{
  return collect_landings (&self->candidates, self->n_hops + 1);
}

int
ck_table_get_selected (CkTable *self)
{
  if (self->candidates.length == 0)
    return CK_NO_SQUARE;

  return ck_move_get_landing (self->candidates.moves[0], self->n_hops);
}

gboolean
ck_table_is_locked (CkTable *self)
{
  return self->n_hops > 0;
}

CkRefusal
ck_table_get_refusal (CkTable *self)
{
  return self->refusal;
}

void
ck_table_set_hint (CkTable *self, CkSquares squares, const CkMove *arrow)
{
  g_return_if_fail (CK_IS_TABLE (self));

  self->hinted = squares;
  self->hint_arrow = arrow != NULL ? *arrow : no_move;
  self->refusal = CK_REFUSAL_NONE;
  g_signal_emit (self, signals[CHANGED], 0);
}

CkSquares
ck_table_get_hinted (CkTable *self)
{
  return self->hinted;
}

const CkMove *
ck_table_get_arrows (CkTable *self, int *n_arrows)
{
  if (self->refusal == CK_REFUSAL_MUST_CAPTURE)
    {
      *n_arrows = self->legal.length;
      return self->legal.moves;
    }

  *n_arrows = self->hint_arrow.from != CK_NO_SQUARE ? 1 : 0;

  return &self->hint_arrow;
}
