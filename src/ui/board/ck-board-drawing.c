/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-board-private.h"

#include "ui/board/ck-board-settings.h"
#include "ui/board/ck-numbers.h"
#include "ui/compat/ck-compat.h"

#define DRAG_MAGNIFICATION 1.12F

static void
draw_last_move (CkBoard *self, GtkSnapshot *snapshot, CkNumbers *numbers)
{
  const CkMove *move = ck_table_get_last_move (self->table);
  CkSquares landings = 0;

  if (move == NULL || ck_table_is_locked (self->table))
    return;

  for (int n_hops = 0; n_hops <= ck_move_count_hops (*move); n_hops++)
    landings |= ck_square_set (ck_move_get_landing (*move, n_hops));

  numbers->on_wash |= landings;
  ck_painter_draw_on (&self->painter, snapshot, CK_SPRITE_LAST_MOVE, landings);
  ck_painter_draw_on (&self->painter, snapshot, CK_SPRITE_LEFT_BRACKET,
                      landings & ~numbers->at_left);
  ck_painter_draw_on (&self->painter, snapshot, CK_SPRITE_RIGHT_BRACKET,
                      landings & ~numbers->at_right);
  ck_painter_draw_on (&self->painter, snapshot, CK_SPRITE_CAPTURED,
                      move->captured & ~ck_table_get_destinations (self->table));
}

/* What the player can do. It belongs to the position that a running animation ends in. */
static void
draw_choices (CkBoard *self, GtkSnapshot *snapshot, CkNumbers *numbers)
{
  CkPainter *painter = &self->painter;
  CkSquares hinted = ck_table_get_hinted (self->table);
  int square = ck_table_get_selected (self->table);
  CkSquares selected = square != CK_NO_SQUARE ? ck_square_set (square) : 0;

  numbers->on_wash |= hinted | selected;
  ck_painter_draw_on (painter, snapshot, CK_SPRITE_MOVABLE,
                      ck_table_get_movable (self->table) & ~hinted);
  ck_painter_draw_on (painter, snapshot, CK_SPRITE_HINT, hinted);
  ck_painter_draw_on (painter, snapshot, CK_SPRITE_SELECTED, selected);
  ck_painter_draw_on (painter, snapshot, CK_SPRITE_DESTINATION,
                      ck_table_get_destinations (self->table));
}

static void
draw_pieces_at_rest (CkBoard *self, GtkSnapshot *snapshot)
{
  const CkPosition *position = ck_table_get_shown (self->table);
  CkSquares taken = ck_table_get_taken (self->table);
  CkSquares lifted = self->drag.has_moved ? ck_square_set (self->drag.square) : 0;
  CkPiece dragged = ck_position_get_piece (position, self->drag.square);
  int n_arrows;
  const CkMove *arrows = ck_table_get_arrows (self->table, &n_arrows);

  ck_painter_draw_taken (&self->painter, snapshot, position, taken, 1);
  ck_painter_draw_pieces (&self->painter, snapshot, position, ~(taken | lifted));

  for (int i = 0; i < n_arrows; i++)
    ck_painter_draw_arrow (&self->painter, snapshot, arrows[i]);

  if (self->drag.has_moved)
    ck_painter_draw_at (&self->painter, snapshot, dragged, self->drag.point, DRAG_MAGNIFICATION);
}

static void
set_up_numbers (CkBoard *self, CkNumbers *numbers)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int n_arrows;
  const CkMove *arrows = ck_table_get_arrows (self->table, &n_arrows);

  if (!ck_board_settings_get_show_numbers (ck_board_settings_get_default ()) &&
      !gtk_widget_has_css_class (widget, "numbered"))
    return;

  ck_numbers_set_up (numbers, &self->painter, gtk_widget_get_pango_context (widget));
  ck_numbers_avoid_arrows (numbers, &self->painter, arrows, n_arrows);
}

/* GTK hides its focus marks after a few seconds, which is less than a player thinks for. */
static gboolean
is_cursor_visible (CkBoard *self)
{
  return gtk_widget_get_state_flags (self->squares[self->cursor]) &
         (self->uses_keys ? GTK_STATE_FLAG_FOCUSED : GTK_STATE_FLAG_FOCUS_VISIBLE);
}

void
ck_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CkBoard *self = CK_BOARD (widget);
  CkBoardSettings *settings = ck_board_settings_get_default ();
  CkPainter *painter = &self->painter;
  gboolean is_moving = ck_motion_is_running (self->motion);
  float size = (float) ck_board_count_rows (self) * painter->square_size;
  g_auto (CkNumbers) numbers = { 0 };
  GskRoundedRect outline;

  ck_painter_set_up (painter, ck_board_settings_get_theme (settings), painter->square_size,
                     ck_compat_get_scale (widget));
  set_up_numbers (self, &numbers);

  /* The radius is the one that the style sheet gives the shadow. */
  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (0, 0, size, size), 6);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  ck_painter_draw_squares (painter, snapshot);
  draw_last_move (self, snapshot, &numbers);
  if (!is_moving)
    draw_choices (self, snapshot, &numbers);
  gtk_snapshot_pop (snapshot);

  /* Under the pieces, so that one that slides or is dragged passes over them. */
  ck_numbers_draw (&numbers, painter, snapshot);

  if (is_cursor_visible (self))
    ck_painter_draw_cursor (painter, snapshot, self->cursor);

  if (is_moving)
    ck_motion_draw (self->motion, painter, snapshot);
  else
    draw_pieces_at_rest (self, snapshot);
}
