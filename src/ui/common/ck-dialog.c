/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-dialog.h"

#include "ui/compat/ck-compat.h"

void
ck_dialog_present (GtkWidget *from, GtkWidget *content, const char *title, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (from));
  g_autoptr (GtkWidget) owned = g_object_ref_sink (content);

  if (!ck_compat_has_dialog (window))
    ck_compat_present_dialog (window, owned, title, width, height);
}

void
ck_dialog_close (GtkWidget *content)
{
  ck_compat_close_dialog (content);
}
