/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-reading-bar.h"

#include "ui/common/ck-announce.h"

struct _CkReadingBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;
  gboolean is_announced;
};

G_DEFINE_FINAL_TYPE (CkReadingBar, ck_reading_bar, ADW_TYPE_BIN)

static void
announce (CkReadingBar *self)
{
  if (self->is_announced || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->label));
  self->is_announced = TRUE;
}

static void
ck_reading_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_reading_bar_parent_class)->map (widget);

  announce (CK_READING_BAR (widget));
}

static void
ck_reading_bar_class_init (CkReadingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = ck_reading_bar_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-reading-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CkReadingBar, label);
  gtk_widget_class_bind_template_child (widget_class, CkReadingBar, button);
}

static void
ck_reading_bar_init (CkReadingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ck_reading_bar_new (const char *button_label, const char *action)
{
  CkReadingBar *self = g_object_new (CK_TYPE_READING_BAR, "visible", FALSE, NULL);

  gtk_button_set_label (self->button, button_label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);

  return GTK_WIDGET (self);
}

void
ck_reading_bar_set_text (CkReadingBar *self, const char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (self->label)) == 0)
    return;

  self->is_announced = FALSE;
  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  announce (self);
}
