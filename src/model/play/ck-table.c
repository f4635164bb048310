/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-table.h"

#include "model/play/ck-route.h"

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
  int refused_piece;

  CkSquares hinted;
  CkMove hint_arrow;
};

G_DEFINE_FINAL_TYPE (CkTable, ck_table, G_TYPE_OBJECT)

enum
{
  PROP_SHOWN = 1,
  PROP_LOCKED,
  PROP_REFUSAL,
  N_PROPS
};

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

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static const CkMove no_move = { .from = CK_NO_SQUARE };

static void
forget_refusal (CkTable *self)
{
  self->refusal = CK_REFUSAL_NONE;
  self->refused_piece = CK_NO_SQUARE;
}

static void
stand (CkTable *self, CkPosition position, CkMove last_move)
{
  self->position = position;
  self->shown = position;
  self->last_move = last_move;
  self->candidates.length = 0;
  self->n_hops = 0;
  forget_refusal (self);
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
follow_route (CkTable *self, CkRoute route)
{
  forget_refusal (self);

  if (route.n_hops == ck_move_count_hops (route.move))
    {
      complete_move (self, route.move);
      g_signal_emit (self, signals[CHOSEN], 0, &route.move);
      return;
    }

  ck_route_filter (route, &self->legal, &self->candidates);
  while (self->n_hops < route.n_hops)
    make_hop (self, route.move);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
refuse (CkTable *self, CkRefusal refusal, int piece)
{
  self->refusal = refusal;
  self->refused_piece = piece;

  if (!ck_table_is_locked (self) && refusal != CK_REFUSAL_SEVERAL_ROUTES)
    self->candidates.length = 0;

  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[REFUSED], 0);
}

/* FALSE if no route of the moves leads to the square. */
static gboolean
try_routes (CkTable *self, const CkMoveList *moves, int square)
{
  /* A destination means the direct way, even if a king could also come round to it. */
  gboolean is_direct = ck_squares_contain (ck_table_get_destinations (self), square);
  CkRoute route;
  int n_routes = ck_route_find (moves, square, self->n_hops,
                                is_direct ? self->n_hops + 1 : CK_MAX_HOPS, &route);

  if (n_routes == 1)
    follow_route (self, route);
  else if (n_routes > 1)
    refuse (self, CK_REFUSAL_SEVERAL_ROUTES, CK_NO_SQUARE);

  return n_routes > 0;
}

/* The arrows of a compulsory capture can be followed without picking their piece. But a square next
 * to the piece that was just refused is meant for that piece. */
static gboolean
may_follow_arrow (CkTable *self, int square)
{
  CkSquares neighbours = 0;

  for (CkDirection direction = 0; direction < CK_N_DIRECTIONS; direction++)
    neighbours |= ck_squares_step (CK_ENGLISH_GRID, ck_square_set (square), direction);

  return self->refusal == CK_REFUSAL_MUST_CAPTURE &&
         !ck_squares_contain (neighbours, self->refused_piece) &&
         !ck_squares_contain (ck_table_get_movable (self), square);
}

/* Whether a pick says where the touched piece should go, rather than which piece to move. */
static gboolean
is_meant_as_target (CkTable *self, int square)
{
  const CkPosition *position = &self->position;

  if (ck_table_is_locked (self))
    return square != ck_table_get_selected (self);
  if (ck_table_get_selected (self) != CK_NO_SQUARE)
    return !ck_squares_contain (position->pieces[position->turn], square);

  return self->refused_piece != CK_NO_SQUARE &&
         !ck_squares_contain (ck_position_occupied (position), square);
}

static void
pick_piece (CkTable *self, int square)
{
  CkRefusal refusal;

  if (ck_squares_contain (ck_table_get_movable (self), square))
    {
      if (square != ck_table_get_selected (self))
        ck_route_filter ((CkRoute){ .move.from = square }, &self->legal, &self->candidates);
      else if (!ck_table_is_locked (self))
        self->candidates.length = 0;

      forget_refusal (self);
      g_signal_emit (self, signals[CHANGED], 0);
      return;
    }

  refusal = ck_refusal_for_piece (&self->position, square);
  refuse (self, refusal, refusal != CK_REFUSAL_NO_PIECE ? square : CK_NO_SQUARE);
}

static guint
add_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, CK_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
ck_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkTable *self = CK_TABLE (object);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_pointer (value, &self->shown);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, ck_table_is_locked (self));
      break;
    case PROP_REFUSAL:
      g_value_set_uint (value, self->refusal);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_table_changed (CkTable *self)
{
  for (guint id = PROP_SHOWN; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
ck_table_class_init (CkTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_table_get_property;

  properties[PROP_SHOWN] = g_param_spec_pointer ("shown", NULL, NULL, flags);
  properties[PROP_LOCKED] = g_param_spec_boolean ("locked", NULL, NULL, FALSE, flags);
  properties[PROP_REFUSAL] = g_param_spec_uint ("refusal", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] =
      g_signal_new_class_handler ("changed", CK_TYPE_TABLE, G_SIGNAL_RUN_LAST,
                                  G_CALLBACK (ck_table_changed), NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RESET] = add_signal ("reset", 0);
  signals[HOPPED] = add_signal ("hopped", 1);
  signals[PLAYED] = add_signal ("played", 2);
  signals[CHOSEN] = add_signal ("chosen", 1);
  signals[REFUSED] = add_signal ("refused", 0);
}

static void
ck_table_init (CkTable *self)
{
  stand (self, ck_position_initial (CK_VARIANT_ENGLISH), no_move);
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
  forget_refusal (self);

  if (ck_table_is_locked (self))
    ck_table_show (self, &self->position, &self->last_move);

  self->candidates.length = 0;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ck_table_pick (CkTable *self, int square)
{
  g_return_if_fail (CK_IS_TABLE (self));

  if (may_follow_arrow (self, square) && try_routes (self, &self->legal, square))
    return;

  if (!self->interactive || self->legal.length == 0)
    refuse (self, CK_REFUSAL_NOT_NOW, CK_NO_SQUARE);
  else if (is_meant_as_target (self, square))
    ck_table_move_to (self, square);
  else
    pick_piece (self, square);
}

gboolean
ck_table_move_to (CkTable *self, int square)
{
  int from;

  g_return_val_if_fail (CK_IS_TABLE (self), FALSE);

  from = ck_table_get_touched (self);
  g_return_val_if_fail (from != CK_NO_SQUARE, FALSE);

  if (!try_routes (self, &self->candidates, square))
    refuse (self, ck_refusal_for_move (&self->shown, from, square, ck_table_is_locked (self)),
            CK_NO_SQUARE);

  return self->refusal == CK_REFUSAL_NONE;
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

int
ck_table_get_touched (CkTable *self)
{
  return self->candidates.length > 0 ? ck_table_get_selected (self) : self->refused_piece;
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

  /* An arrow alone may come from a running analysis, at any moment. */
  if (squares != 0)
    forget_refusal (self);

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
