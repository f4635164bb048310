/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/ck-result-bar.h"

#include <glib/gi18n.h>

#include "ui/board/ck-board-settings.h"

/* At least 3:1 against the pieces of every theme. */
#define DRAWN_COLOUR 0x8C8C8C
#define BLACK 0x000000
#define WHITE 0xFFFFFF
#define TEXT_MARGIN_PX 2

struct _CkResultBar
{
  GtkWidget parent_instance;

  CkResults results;
  CkSide first;
};

G_DEFINE_FINAL_TYPE (CkResultBar, ck_result_bar, GTK_TYPE_WIDGET)

typedef struct
{
  guint n_games;
  CkColour fill;
  CkColour ink;
} Part;

/* The games' share of a whole, to the nearest. */
static int
get_share (CkResultBar *self, guint n_games, int whole)
{
  gint64 total = MAX (self->results.n_games, 1);

  return (int) (((gint64) n_games * whole + total / 2) / total);
}

static PangoLayout *
lay_out_percentage (CkResultBar *self, int percentage)
{
  /* Translators: a percentage */
  g_autofree char *text = g_strdup_printf (_ ("%d%%"), percentage);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static void
draw_part (CkResultBar *self, GtkSnapshot *snapshot, const Part *part, int x, int width)
{
  g_autoptr (PangoLayout) layout = lay_out_percentage (self, get_share (self, part->n_games, 100));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  GdkRGBA fill = ck_colour_to_rgba (part->fill, 1);
  GdkRGBA ink = ck_colour_to_rgba (part->ink, 1);
  int text_width, text_height, text_x, text_y;

  gtk_snapshot_append_color (snapshot, &fill, &GRAPHENE_RECT_INIT (x, 0, width, height));

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  if (text_width + 2 * TEXT_MARGIN_PX > width)
    return;

  text_x = x + (width - text_width) / 2;
  text_y = (height - text_height) / 2;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (text_x, text_y));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
ck_result_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CkResultBar *self = CK_RESULT_BAR (widget);
  const CkTheme *theme = ck_board_settings_get_theme (ck_board_settings_get_default ());
  const Part wins[CK_N_SIDES] = {
    { self->results.n_won[CK_SIDE_DARK], theme->pieces[CK_SIDE_DARK], WHITE },
    { self->results.n_won[CK_SIDE_LIGHT], theme->pieces[CK_SIDE_LIGHT], BLACK },
  };
  const Part parts[] = {
    wins[self->first],
    { self->results.n_drawn, DRAWN_COLOUR, BLACK },
    wins[ck_side_other (self->first)],
  };
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int width = gtk_widget_get_width (widget);
  guint n_games = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      int start = get_share (self, n_games, width);
      int end = get_share (self, n_games + parts[i].n_games, width);

      if (end > start)
        draw_part (self, snapshot, &parts[i], is_rtl ? width - end : start, end - start);
      n_games += parts[i].n_games;
    }
}

static void
ck_result_bar_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  g_autoptr (PangoLayout) layout = lay_out_percentage (CK_RESULT_BAR (widget), 100);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  *minimum = (orientation == GTK_ORIENTATION_HORIZONTAL ? width : height) + 2 * TEXT_MARGIN_PX;
  *natural = *minimum;
}

static void
ck_result_bar_class_init (CkResultBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = ck_result_bar_measure;
  widget_class->snapshot = ck_result_bar_snapshot;

  gtk_widget_class_set_css_name (widget_class, "resultbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ck_result_bar_init (CkResultBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (ck_board_settings_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
ck_result_bar_set_results (CkResultBar *self, const CkResults *results, CkSide first)
{
  self->first = first;
  self->results = *results;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
