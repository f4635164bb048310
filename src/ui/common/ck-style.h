/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

static inline void
ck_widget_set_class (GtkWidget *widget, const char *style_class, gboolean is_on)
{
  if (is_on)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

G_END_DECLS
