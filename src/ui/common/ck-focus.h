/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The focus () of a widget with one child and a grab_focus () of its own. GTK's would enter it
 * through grab_focus (), so that Tab could never reach the controls before that one. */
static inline gboolean
ck_focus_through_child (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

G_END_DECLS
