/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-dialog.h"

#include "ui/compat/ck-compat.h"

void
ck_dialog_present (GtkWidget *from, GtkWidget *content, const char *title, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (from));
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *header = adw_header_bar_new ();

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);

  if (!ck_compat_has_dialog (window))
    ck_compat_present_dialog (window, box, title, width, height);
}

void
ck_dialog_close (GtkWidget *content)
{
  ck_compat_close_dialog (content);
}
