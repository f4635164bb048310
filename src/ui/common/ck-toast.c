/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-toast.h"

#include "ui/common/ck-announce.h"
#include "ui/common/ck-banner.h"

#define TEXT_KEY "ck-text"

AdwToast *
ck_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  g_object_set_data_full (G_OBJECT (toast), TEXT_KEY, g_strdup (text), g_free);

  return toast;
}

void
ck_toast_show (GtkWidget *from, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (from, ADW_TYPE_TOAST_OVERLAY);
  const char *text = g_object_get_data (G_OBJECT (toast), TEXT_KEY);

  /* The page that asked may have closed while its work went on. */
  if (overlay == NULL)
    {
      g_object_unref (toast);
      return;
    }

  if (text != NULL)
    ck_announce (overlay, text);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
ck_toast_show_text (GtkWidget *from, const char *text)
{
  AdwToast *toast = ck_toast_new (text);

  adw_toast_set_timeout (toast, 3);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  ck_toast_show (from, toast);
}

void
ck_show_problem (GtkWidget *from, const char *text)
{
  ck_banner_add_problem (text);
  ck_announce (from, text);
}
