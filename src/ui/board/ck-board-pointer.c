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

static void
on_drag_begin (CkBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  int square = ck_painter_get_square_at (&self->painter, get_point (self, gesture, 0, 0));
  gboolean was_selected = square == ck_table_get_selected (self->table);

  self->uses_keys = FALSE;

  if (square == CK_NO_SQUARE)
    {
      ck_table_drop (self->table);
      return;
    }

  gtk_widget_grab_focus (self->squares[square]);

  /* A press on the selected piece may start a drag, so only its release puts the piece down. */
  if (!was_selected)
    ck_board_activate_square (self, square);

  if (ck_table_get_selected (self->table) == square)
    {
      self->drag = (CkBoardDrag){ .square = square, .was_selected = was_selected };
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    }
}

static void
on_drag_update (CkBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  graphene_point_t point = get_point (self, gesture, offset_x, offset_y);

  if (self->drag.square == CK_NO_SQUARE)
    return;

  if (!self->drag.has_moved &&
      !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) offset_x, (int) offset_y))
    return;

  self->drag.has_moved = TRUE;
  self->drag.point = GRAPHENE_POINT_INIT (CLAMP (point.x, 0.5F, CK_BOARD_SIZE - 0.5F),
                                          CLAMP (point.y, 0.5F, CK_BOARD_SIZE - 0.5F));
  ck_motion_clear (self->motion);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (CkBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  graphene_point_t point = get_point (self, gesture, offset_x, offset_y);
  int square = ck_painter_get_square_at (&self->painter, point);
  CkBoardDrag drag = self->drag;

  if (drag.square == CK_NO_SQUARE)
    return;

  if (ck_squares_contain (ck_table_get_destinations (self->table), square))
    {
      gtk_widget_grab_focus (self->squares[square]);
      ck_board_activate_square (self, square);
      return;
    }

  ck_board_cancel_drag (self);

  /* An empty square is picked too, so that the table says why the piece cannot go there. */
  if (drag.has_moved
          ? square != CK_NO_SQUARE &&
                ck_position_get_piece (ck_table_get_shown (self->table), square) == CK_PIECE_NONE
          : drag.was_selected)
    ck_table_pick (self->table, drag.has_moved ? square : drag.square);
}

void
ck_board_cancel_drag (CkBoard *self)
{
  CkBoardDrag drag = self->drag;

  self->drag = (CkBoardDrag){ 0 };

  if (drag.has_moved)
    {
      CkHop home = { *ck_table_get_shown (self->table), .from = drag.square, .to = drag.square };

      ck_motion_add (self->motion, &home, &drag.point);
    }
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
