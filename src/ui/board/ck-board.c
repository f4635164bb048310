/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-board-private.h"

#include "ui/board/ck-board-settings.h"

#define MIN_SIZE 120
#define NATURAL_SIZE 384

G_DEFINE_FINAL_TYPE (CkBoard, ck_board, GTK_TYPE_WIDGET)

enum
{
  PROP_FLIPPED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint square_activated_signal;

static void
follow_rules (CkBoard *self)
{
  CkVariant variant = ck_table_get_position (self->table)->variant;

  if (variant == self->painter.variant)
    return;

  self->painter.variant = variant;
  ck_board_fit_cells (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_table_changed (CkBoard *self)
{
  follow_rules (self);

  if (self->drag.square != ck_table_get_touched (self->table))
    self->drag = (CkBoardDrag){ 0 };

  ck_board_name_squares (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_table_reset (CkBoard *self)
{
  self->last_move_crowned = FALSE;
  ck_motion_clear (self->motion);
}

static void
on_table_hopped (CkBoard *self, const CkHop *hop)
{
  /* A piece that is dropped several jumps away makes them all, from where it stood. */
  gboolean is_dropped = self->drag.has_moved && self->drag.square == hop->from &&
                        ck_painter_get_square_at (&self->painter, self->drag.point) == hop->to;

  ck_motion_add (self->motion, hop, is_dropped ? &self->drag.point : NULL);
}

static void
ck_board_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

/* Positions are given outright, so a right-to-left language does not mirror them. */
static void
ck_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CkBoard *self = CK_BOARD (widget);
  int size = MIN (width, height) / ck_board_get_grid (self)->size;

  self->painter.square_size = (float) size;

  for (int square = 1; square <= ck_board_get_grid (self)->n_squares; square++)
    {
      graphene_point_t centre = ck_painter_get_centre (&self->painter, square);
      GtkAllocation cell = { (int) centre.x * size, (int) centre.y * size, size, size };

      gtk_widget_measure (self->squares[square], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->squares[square], &cell, -1);
    }
}

static gboolean
ck_board_grab_focus (GtkWidget *widget)
{
  CkBoard *self = CK_BOARD (widget);

  return gtk_widget_grab_focus (self->squares[self->cursor]);
}

/* The whole board is one Tab stop. */
static gboolean
ck_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  CK_BOARD (widget)->uses_keys =
      gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)));

  return ck_board_grab_focus (widget);
}

static void
ck_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  CkBoard *self = CK_BOARD (widget);

  GTK_WIDGET_CLASS (ck_board_parent_class)->set_focus_child (widget, child);

  for (int square = 1; square <= ck_board_get_grid (self)->n_squares && child != NULL; square++)
    if (self->squares[square] == child)
      self->cursor = square;

  gtk_widget_queue_draw (widget);
}

static void
ck_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkBoard *self = CK_BOARD (object);

  if (id == PROP_FLIPPED)
    g_value_set_boolean (value, self->painter.flipped);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkBoard *self = CK_BOARD (object);

  if (id == PROP_FLIPPED)
    ck_board_set_bottom_side (self, g_value_get_boolean (value) ? CK_SIDE_DARK : CK_SIDE_LIGHT);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
release_table (CkBoard *self)
{
  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);

  g_clear_object (&self->table);
}

static void
ck_board_dispose (GObject *object)
{
  CkBoard *self = CK_BOARD (object);

  self->drag = (CkBoardDrag){ 0 };
  release_table (self);
  g_clear_pointer (&self->motion, ck_motion_free);
  g_clear_object (&self->hand);
  ck_painter_clear (&self->painter);

  for (int square = 1; square <= CK_MAX_SQUARES; square++)
    g_clear_pointer (&self->squares[square], gtk_widget_unparent);

  G_OBJECT_CLASS (ck_board_parent_class)->dispose (object);
}

static void
ck_board_class_init (CkBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_board_get_property;
  object_class->set_property = ck_board_set_property;
  object_class->dispose = ck_board_dispose;

  widget_class->measure = ck_board_measure;
  widget_class->size_allocate = ck_board_size_allocate;
  widget_class->snapshot = ck_board_snapshot;
  widget_class->focus = ck_board_focus;
  widget_class->grab_focus = ck_board_grab_focus;
  widget_class->set_focus_child = ck_board_set_focus_child;

  properties[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  square_activated_signal =
      g_signal_new ("square-activated", CK_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  ck_board_class_init_keys (widget_class);
}

static void
ck_board_init (CkBoard *self)
{
  g_autoptr (CkTable) table = ck_table_new ();

  self->motion = ck_motion_new (GTK_WIDGET (self));

  ck_board_init_access (self);
  ck_board_init_pointer (self);
  ck_board_set_table (self, table);

  g_signal_connect_object (ck_board_settings_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
ck_board_activate_square (CkBoard *self, int square)
{
  gboolean is_handled = FALSE;

  g_signal_emit (self, square_activated_signal, 0, square, &is_handled);

  if (is_handled)
    return;

  /* Nobody should have to wait for an animation before moving. */
  if (ck_table_get_interactive (self->table))
    ck_motion_clear (self->motion);

  ck_table_pick (self->table, square);
  ck_board_announce_selection (self);
}

CkTable *
ck_board_get_table (CkBoard *self)
{
  g_return_val_if_fail (CK_IS_BOARD (self), NULL);

  return self->table;
}

void
ck_board_set_table (CkBoard *self, CkTable *table)
{
  g_return_if_fail (CK_IS_BOARD (self));
  g_return_if_fail (CK_IS_TABLE (table));

  if (self->table == table)
    return;

  release_table (self);
  self->table = g_object_ref (table);

  g_signal_connect_swapped (table, "changed", G_CALLBACK (on_table_changed), self);
  g_signal_connect_swapped (table, "reset", G_CALLBACK (on_table_reset), self);
  g_signal_connect_swapped (table, "hopped", G_CALLBACK (on_table_hopped), self);
  ck_board_connect_access (self);

  on_table_reset (self);
  on_table_changed (self);
}

int
ck_board_count_rows (CkBoard *self)
{
  return ck_board_get_grid (self)->size;
}

CkSide
ck_board_get_bottom_side (CkBoard *self)
{
  g_return_val_if_fail (CK_IS_BOARD (self), CK_SIDE_LIGHT);

  return self->painter.flipped ? CK_SIDE_DARK : CK_SIDE_LIGHT;
}

void
ck_board_set_bottom_side (CkBoard *self, CkSide side)
{
  g_return_if_fail (CK_IS_BOARD (self));

  if (ck_board_get_bottom_side (self) == side)
    return;

  ck_board_cancel_drag (self);
  self->painter.flipped = side == CK_SIDE_DARK;

  /* The cursor keeps its place on the screen. */
  ck_board_set_cursor (self, ck_square_turn_round (ck_board_get_grid (self), self->cursor));
  ck_board_number_cells (self);

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLIPPED]);
}

int
ck_board_get_cursor (CkBoard *self)
{
  g_return_val_if_fail (CK_IS_BOARD (self), CK_NO_SQUARE);

  return self->cursor;
}

void
ck_board_set_cursor (CkBoard *self, int square)
{
  g_return_if_fail (CK_IS_BOARD (self));
  g_return_if_fail (square >= 1 && square <= ck_board_get_grid (self)->n_squares);

  self->cursor = square;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->squares[square]);
}

void
ck_board_reset_cursor (CkBoard *self)
{
  const CkGrid *grid = ck_board_get_grid (self);
  int lights = (grid->size / 2 + 1) * grid->row_length + (grid->row_length + 1) / 2;

  ck_board_set_cursor (self, self->painter.flipped ? ck_square_turn_round (grid, lights) : lights);
}
