/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Prints a line for each label on show in the widget, popovers included, that cannot be read in
 * full on a screen of that width, and for each window or popover that is too wide. */
void ck_print_cut_text (GtkWidget *widget, int screen_width, const char *place);

G_END_DECLS
