/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/setup/ck-balance-bar.h"

#include <math.h>

#include "engine/master/ck-network.h"
#include "ui/board/ck-board-settings.h"

struct _CkBalanceBar
{
  GtkWidget parent_instance;

  int dark_score;
};

G_DEFINE_FINAL_TYPE (CkBalanceBar, ck_balance_bar, GTK_TYPE_WIDGET)

static void
ck_balance_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const CkTheme *theme = ck_board_settings_get_theme (ck_board_settings_get_default ());
  GdkRGBA dark = ck_colour_to_rgba (theme->pieces[CK_SIDE_DARK], 1);
  GdkRGBA light = ck_colour_to_rgba (theme->pieces[CK_SIDE_LIGHT], 1);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double odds = exp (CK_BALANCE_BAR (widget)->dark_score / (double) CK_SCORE_SCALE);
  int dark_width = (int) round (width * odds / (1 + odds));
  int dark_x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - dark_width : 0;

  gtk_snapshot_append_color (snapshot, &light, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gtk_snapshot_append_color (snapshot, &dark, &GRAPHENE_RECT_INIT (dark_x, 0, dark_width, height));
}

static void
ck_balance_bar_class_init (CkBalanceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ck_balance_bar_snapshot;

  gtk_widget_class_set_css_name (widget_class, "balancebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ck_balance_bar_init (CkBalanceBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (ck_board_settings_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
ck_balance_bar_set_score (CkBalanceBar *self, int dark_score)
{
  self->dark_score = dark_score;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
