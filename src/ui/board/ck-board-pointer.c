/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-board-private.h"

static graphene_point_t
get_point (CkBoard *self, GtkGestureDrag *gesture, double offset_x, double offset_y)
{
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  return GRAPHENE_POINT_INIT ((float) (x + offset_x) / self->painter.square_size,
                              (float) (y + offset_y) / self->painter.square_size);
}

static gboolean
is_drag (CkBoard *self, double offset_x, double offset_y)
{
  return gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) offset_x, (int) offset_y);
}

static void
on_drag_begin (CkBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  int square = ck_painter_get_square_at (&self->painter, get_point (self, gesture, 0, 0));
  gboolean was_selected = square == ck_table_get_selected (self->table);

  self->uses_keys = FALSE;

  if (square == CK_NO_SQUARE)
    {
      if (ck_table_get_touched (self->table) != CK_NO_SQUARE)
        ck_table_move_to (self->table, square);
      return;
    }

  gtk_widget_grab_focus (self->squares[square]);

  /* A press on the selected piece may start a drag, so only its release puts the piece down. */
  if (!was_selected)
    ck_board_activate_square (self, square);

  if (ck_table_get_touched (self->table) == square)
    {
      self->drag = (CkBoardDrag){ .square = square, .was_selected = was_selected };
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    }
}

static void
on_drag_update (CkBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  graphene_point_t point = get_point (self, gesture, offset_x, offset_y);
  float last = (float) ck_board_count_rows (self) - 0.5F;

  /* A piece that cannot move stays where it is, but its drop is still answered. */
  if (self->drag.square == CK_NO_SQUARE || self->drag.square != ck_table_get_selected (self->table))
    return;

  if (!self->drag.has_moved && !is_drag (self, offset_x, offset_y))
    return;

  self->drag.has_moved = TRUE;
  self->drag.point = GRAPHENE_POINT_INIT (CLAMP (point.x, 0.5F, last), CLAMP (point.y, 0.5F, last));
  ck_motion_clear (self->motion);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
send_home (CkBoard *self, CkBoardDrag drag)
{
  CkHop home = { *ck_table_get_shown (self->table), ck_table_get_taken (self->table),
                 .from = drag.square, .to = drag.square };

  self->drag = (CkBoardDrag){ 0 };

  if (drag.has_moved)
    ck_motion_add (self->motion, &home, &drag.point);
}

static void
on_drag_end (CkBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  float size = (float) ck_board_count_rows (self);
  const graphene_rect_t board = GRAPHENE_RECT_INIT (0, 0, size, size);
  graphene_point_t point = get_point (self, gesture, offset_x, offset_y);
  int square = ck_painter_get_square_at (&self->painter, point);
  CkBoardDrag drag = self->drag;

  if (drag.square == CK_NO_SQUARE)
    return;

  /* A click that slips over the edge of its square is still a click. */
  if (square == drag.square || !is_drag (self, offset_x, offset_y) ||
      !graphene_rect_contains_point (&board, &point))
    {
      send_home (self, drag);
      if (drag.was_selected && !drag.has_moved)
        ck_table_drop (self->table);
    }
  else if (ck_table_move_to (self->table, square))
    {
      gtk_widget_grab_focus (self->squares[square]);
      ck_board_announce_selection (self);
    }
  else
    {
      send_home (self, drag);
    }
}

void
ck_board_cancel_drag (CkBoard *self)
{
  if (self->drag.square != CK_NO_SQUARE)
    send_home (self, self->drag);
}

void
ck_board_init_pointer (CkBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (ck_board_cancel_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  /* A dialog that opens during a drag takes the focus, but not always the pointer. */
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (ck_board_cancel_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
