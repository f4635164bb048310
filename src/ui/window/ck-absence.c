/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/ck-absence.h"

#include "ui/compat/ck-compat.h"

#define PLAY_KEY "ck-absence-play"

static GdkSurface *
get_surface (GtkWidget *page)
{
  return gtk_native_get_surface (gtk_widget_get_native (page));
}

static void
update (GtkWidget *page)
{
  ck_play_set_away (g_object_get_data (G_OBJECT (page), PLAY_KEY),
                    !gtk_widget_get_mapped (page) ||
                        ck_compat_has_dialog (GTK_WINDOW (gtk_widget_get_root (page))) ||
                        ck_compat_is_out_of_sight (GDK_TOPLEVEL (get_surface (page))));
}

static void
on_map (GtkWidget *page)
{
  g_signal_connect_swapped (get_surface (page), "notify::state", G_CALLBACK (update), page);
  update (page);
}

static void
on_unmap (GtkWidget *page)
{
  g_signal_handlers_disconnect_by_func (get_surface (page), update, page);
  update (page);
}

void
ck_absence_watch (GtkWindow *window, GtkWidget *page, CkPlay *play)
{
  g_object_set_data_full (G_OBJECT (page), PLAY_KEY, g_object_ref (play), g_object_unref);
  g_signal_connect_after (page, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect_after (page, "unmap", G_CALLBACK (on_unmap), NULL);
  ck_compat_watch_dialogs (window, G_CALLBACK (update), page);
}
