/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the content under a header bar, over the window that holds the widget, unless a dialog is
 * open already. The content should scroll: a small window cuts the dialog down to its own size. */
void
ck_dialog_present (GtkWidget *from, GtkWidget *content, const char *title, int width, int height);
void ck_dialog_close (GtkWidget *content);

G_END_DECLS
