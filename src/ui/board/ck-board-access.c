/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-board-private.h"

#include <glib/gi18n.h>

#include "rules/ck-notation.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-words.h"

/* A square draws nothing. It is there to hold the focus and a name. */
#define CK_TYPE_BOARD_SQUARE (ck_board_square_get_type ())

G_DECLARE_FINAL_TYPE (CkBoardSquare, ck_board_square, CK, BOARD_SQUARE, GtkWidget)

struct _CkBoardSquare
{
  GtkWidget parent_instance;

  char *name;
};

G_DEFINE_FINAL_TYPE (CkBoardSquare, ck_board_square, GTK_TYPE_WIDGET)

static void
ck_board_square_finalize (GObject *object)
{
  g_free (CK_BOARD_SQUARE (object)->name);

  G_OBJECT_CLASS (ck_board_square_parent_class)->finalize (object);
}

static void
ck_board_square_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GtkWidget *board = gtk_widget_get_parent (widget);

  GTK_WIDGET_CLASS (ck_board_square_parent_class)->state_flags_changed (widget, previous);

  if (board != NULL && (previous ^ gtk_widget_get_state_flags (widget)) &
                           (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (board);
}

static void
ck_board_square_class_init (CkBoardSquareClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_board_square_finalize;
  widget_class->state_flags_changed = ck_board_square_state_flags_changed;

  gtk_widget_class_set_css_name (widget_class, "square");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
ck_board_square_init (CkBoardSquare *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static char *
make_name (CkTable *table, int square)
{
  const CkPosition *shown = ck_table_get_shown (table);
  GString *name = g_string_new (NULL);

  /* Translators: a square, such as "11" or "c3", and what is on it: "Square 11, dark man" */
  g_string_printf (name, _ ("Square %s, %s"), ck_square_get_name (shown->variant, square),
                   ck_words_for_piece (ck_position_get_piece (shown, square)));

  if (ck_squares_contain (ck_table_get_taken (table), square))
    /* Translators: said of a piece that has been jumped, and stays until the move ends */
    g_string_append_printf (name, ", %s", C_ ("of a square", "taken"));
  if (ck_squares_contain (ck_table_get_movable (table), square))
    g_string_append_printf (name, ", %s", C_ ("of a square", "can move"));
  if (ck_table_get_selected (table) == square)
    g_string_append_printf (name, ", %s", C_ ("of a square", "selected"));
  if (ck_squares_contain (ck_table_get_destinations (table), square))
    g_string_append_printf (name, ", %s", C_ ("of a square", "destination"));

  return g_string_free (name, FALSE);
}

void
ck_board_name_squares (CkBoard *self)
{
  for (int square = 1; square <= ck_board_get_grid (self)->n_squares; square++)
    {
      CkBoardSquare *cell = CK_BOARD_SQUARE (self->squares[square]);
      g_autofree char *name = make_name (self->table, square);
      gboolean can_move = ck_squares_contain (ck_table_get_movable (self->table), square);
      gboolean is_target = ck_squares_contain (ck_table_get_destinations (self->table), square);

      if (g_strcmp0 (name, cell->name) == 0)
        continue;

      gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_accessible_update_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_SELECTED,
                                   ck_table_get_selected (self->table) == square, -1);
      gtk_widget_set_cursor (GTK_WIDGET (cell), can_move || is_target ? self->hand : NULL);

      g_free (cell->name);
      cell->name = g_steal_pointer (&name);
    }
}

void
ck_board_number_cells (CkBoard *self)
{
  for (int square = 1; square <= ck_board_get_grid (self)->n_squares; square++)
    {
      graphene_point_t centre = ck_painter_get_centre (&self->painter, square);

      gtk_accessible_update_relation (
          GTK_ACCESSIBLE (self->squares[square]), GTK_ACCESSIBLE_RELATION_ROW_INDEX,
          (int) centre.y + 1, GTK_ACCESSIBLE_RELATION_COL_INDEX, (int) centre.x / 2 + 1, -1);
    }
}

void
ck_board_fit_cells (CkBoard *self)
{
  const CkGrid *grid = ck_board_get_grid (self);

  for (int square = 1; square <= grid->n_squares; square++)
    if (self->squares[square] == NULL)
      {
        self->squares[square] = g_object_new (CK_TYPE_BOARD_SQUARE, NULL);
        gtk_widget_set_parent (self->squares[square], GTK_WIDGET (self));
      }

  /* First, so that the focus is not on a cell that goes. */
  ck_board_reset_cursor (self);

  for (int square = grid->n_squares + 1; square <= CK_MAX_SQUARES; square++)
    g_clear_pointer (&self->squares[square], gtk_widget_unparent);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_COUNT,
                                  grid->size, GTK_ACCESSIBLE_RELATION_COL_COUNT, grid->row_length,
                                  -1);
  ck_board_number_cells (self);
}

void
ck_board_announce_selection (CkBoard *self)
{
  CkSquares destinations = ck_table_get_destinations (self->table);
  g_autofree char *text = ck_words_describe_destinations (self->painter.variant, destinations);

  if (destinations != 0 && ck_table_get_refusal (self->table) == CK_REFUSAL_NONE)
    ck_announce (GTK_WIDGET (self), text);
}

static void
announce_captures (CkBoard *self)
{
  g_autofree char *text = ck_words_describe_captures (ck_table_get_position (self->table));

  if (text != NULL)
    ck_announce (GTK_WIDGET (self), text);
}

static void
on_table_played (CkBoard *self, const CkPosition *before, const CkMove *move)
{
  CkPosition after = ck_position_after (before, *move);
  g_autofree char *text = NULL;

  self->last_move_crowned = ck_move_crowns (before, *move);
  text = ck_words_describe_move (&after, *move, self->last_move_crowned);
  ck_announce (GTK_WIDGET (self), text);
  announce_captures (self);
}

static void
on_table_refused (CkBoard *self)
{
  CkRefusal refusal = ck_table_get_refusal (self->table);

  if (refusal != CK_REFUSAL_NONE && refusal != CK_REFUSAL_MUST_CAPTURE)
    ck_announce (GTK_WIDGET (self), ck_table_explain_refusal (self->table));
  if (ck_refusal_asks_for_capture (refusal) && !ck_table_is_locked (self->table))
    announce_captures (self);
}

void
ck_board_connect_access (CkBoard *self)
{
  g_signal_connect_swapped (self->table, "played", G_CALLBACK (on_table_played), self);
  g_signal_connect_swapped (self->table, "refused", G_CALLBACK (on_table_refused), self);
}

void
ck_board_init_access (CkBoard *self)
{
  self->hand = gdk_cursor_new_from_name ("pointer", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  ck_board_fit_cells (self);
}
