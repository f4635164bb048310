/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-board-private.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-words.h"

/* Squares as they are drawn, counted from 0 at the top left. */
static int
get_place (CkBoard *self, int square)
{
  graphene_point_t centre = ck_painter_get_centre (&self->painter, square);

  return (int) centre.y * ck_board_get_grid (self)->row_length + (int) centre.x / 2;
}

static int
get_square (CkBoard *self, int place)
{
  int square = 1;

  while (get_place (self, square) != place)
    square++;

  return square;
}

static void
put_cursor (CkBoard *self, int place)
{
  self->uses_keys = TRUE;
  ck_board_set_cursor (self, get_square (self, place));
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkBoard *self = CK_BOARD (widget);
  const CkGrid *grid = ck_board_get_grid (self);
  int place = get_place (self, self->cursor);
  int rows;
  int columns;
  int row;
  int column;

  g_variant_get (args, "(ii)", &rows, &columns);
  row = CLAMP (place / grid->row_length + rows, 0, grid->size - 1);
  column = CLAMP (place % grid->row_length + columns, 0, grid->row_length - 1);
  put_cursor (self, row * grid->row_length + column);

  return TRUE;
}

static gboolean
pick (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkBoard *self = CK_BOARD (widget);

  self->uses_keys = TRUE;
  ck_board_activate_square (self, self->cursor);

  return TRUE;
}

static gboolean
drop (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkTable *table = CK_BOARD (widget)->table;

  return ck_table_drop (table) || ck_table_is_locked (table);
}

/* To the next destination of the picked piece or, with none picked, the next piece that can move.
 */
static gboolean
go_to_choice (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkBoard *self = CK_BOARD (widget);
  CkSquares destinations = ck_table_get_destinations (self->table);
  CkSquares choices = destinations != 0 ? destinations : ck_table_get_movable (self->table);
  int n_squares = ck_board_get_grid (self)->n_squares;
  int step = g_variant_get_int32 (args);
  int place = get_place (self, self->cursor);

  if (choices == 0)
    {
      ck_announce (widget, ck_refusal_describe (CK_REFUSAL_NOT_NOW));
      return TRUE;
    }

  do
    place = (place + step + n_squares) % n_squares;
  while (!ck_squares_contain (choices, get_square (self, place)));

  put_cursor (self, place);

  return TRUE;
}

static gboolean
say_last_move (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkBoard *self = CK_BOARD (widget);
  const CkMove *move = ck_table_get_last_move (self->table);
  g_autofree char *text = NULL;

  if (move != NULL)
    text = ck_words_describe_move (ck_table_get_position (self->table), *move,
                                   self->last_move_crowned);

  ck_announce (widget, text != NULL ? text : _ ("No move has been made yet."));

  return TRUE;
}

static gboolean
say_position (GtkWidget *widget, GVariant *args, gpointer unused)
{
  CkTable *table = CK_BOARD (widget)->table;
  g_autofree char *text =
      ck_words_describe_position (ck_table_get_shown (table), ck_table_get_taken (table));

  ck_announce (widget, text);

  return TRUE;
}

void
ck_board_class_init_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint keys[2];
    int rows;
    int columns;
  } arrows[] = {
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, -1, 0 },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, 1, 0 },
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, 0, -1 },
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, 0, 1 },
  };
  static const guint pick_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                     GDK_KEY_space, GDK_KEY_KP_Space };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    for (guint j = 0; j < G_N_ELEMENTS (arrows[i].keys); j++)
      gtk_widget_class_add_binding (widget_class, arrows[i].keys[j], 0, move_cursor, "(ii)",
                                    arrows[i].rows, arrows[i].columns);

  for (guint i = 0; i < G_N_ELEMENTS (pick_keys); i++)
    gtk_widget_class_add_binding (widget_class, pick_keys[i], 0, pick, NULL);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, drop, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_n, 0, go_to_choice, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_n, GDK_SHIFT_MASK, go_to_choice, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_l, 0, say_last_move, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_p, 0, say_position, NULL);
}
