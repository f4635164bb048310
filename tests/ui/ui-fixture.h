/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ck-test.h"

G_BEGIN_DECLS

/* In place of g_test_init (). It starts an X server of the program's own, without animations, and
 * loads the app's style and icons. Where there is no Xvfb, it ends the program as skipped. */
void ck_ui_test_init (int *argc, char ***argv);

/* Shows the widget in a window with that much room, and waits for its layout. The window is for
 * gtk_window_destroy (). */
GtkWindow *ck_ui_test_show (gpointer widget, int width, int height);
void ck_ui_test_resize (GtkWindow *window, int width, int height);
/* Runs a few frames of the widget's window, and whatever is idle after them. */
void ck_ui_test_settle (gpointer widget);

/* These find the first such widget on show, or NULL. */
gpointer ck_ui_test_find (gpointer holder, GType type);
GtkLabel *ck_ui_test_find_label (gpointer holder, const char *text);

/* Where a widget is within another. */
GdkRectangle ck_ui_test_locate (gpointer widget, gpointer holder);
/* The colour at a point of the widget, as 0xAARRGGBB. */
guint32 ck_ui_test_get_pixel (gpointer widget, int x, int y);

/* Gives an accelerator such as "<Alt>Left" to the shortcuts of the focus and its ancestors. Returns
 * whether one took it. */
gboolean ck_ui_test_press (GtkWindow *window, const char *accelerator);

/* Adds one to the counter at each emission. */
void ck_ui_test_count (gpointer object, const char *signal, int *counter);

G_END_DECLS
