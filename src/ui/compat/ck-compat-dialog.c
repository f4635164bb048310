/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/ck-compat.h"

#include <glib/gi18n.h>

#include "ui/compat/ck-compat-private.h"
#include "ui/compat/ck-toolbar-view.h"

static GtkWidget *
put_under_header (GtkWidget *content)
{
  GtkWidget *view = g_object_new (CK_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  ck_toolbar_view_add_top_bar (CK_TOOLBAR_VIEW (view), adw_header_bar_new ());

  return view;
}

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ALERT(function) adw_alert_dialog_##function

static void
allow_input (GtkWidget *page)
{
  g_object_set (page, "can-target", TRUE, "can-focus", TRUE, NULL);
}

static void
refuse_input (GtkWidget *page)
{
  g_object_set (page, "can-target", FALSE, "can-focus", FALSE, NULL);
}

/* A click or the focus could reach the page that is leaving, and open the new one twice. */
static void
guard_pages (GtkWidget *view)
{
  for (GtkWidget *page = gtk_widget_get_first_child (view); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    if (ADW_IS_NAVIGATION_PAGE (page))
      g_object_connect (page, "signal::showing", allow_input, NULL, "signal::shown", allow_input,
                        NULL, "signal::hiding", refuse_input, NULL, NULL);
}

/* About leaves an idle callback behind if its licence is shown twice in quick succession. */
static void
outlive_idle_callbacks (AdwDialog *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present (gpointer dialog, GtkWindow *parent)
{
  for (GtkWidget *part = adw_dialog_get_child (dialog); part != NULL;
       part = gtk_widget_get_first_child (part))
    if (ADW_IS_NAVIGATION_VIEW (part))
      guard_pages (part);

  g_signal_connect (dialog, "closed", G_CALLBACK (outlive_idle_callbacks), NULL);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

void
ck_compat_present_dialog (GtkWindow *parent,
                          GtkWidget *content,
                          const char *title,
                          int width,
                          int height)
{
  present (g_object_new (ADW_TYPE_DIALOG, "child", put_under_header (content), "title", title,
                         "content-width", width, "content-height", height, NULL),
           parent);
}

void
ck_compat_close_dialog (GtkWidget *inside)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (inside, ADW_TYPE_DIALOG)));
}

gboolean
ck_compat_has_dialog (GtkWindow *parent)
{
  return ADW_IS_APPLICATION_WINDOW (parent) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (parent)) != NULL;
}

void
ck_compat_watch_dialogs (GtkWindow *parent, GCallback callback, gpointer object)
{
  g_signal_connect_object (parent, "notify::visible-dialog", callback, object, G_CONNECT_SWAPPED);
}

#else

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ALERT(function) adw_message_dialog_##function

/* The dialog is a window of its own here, which must not outgrow a small screen. */
static void
present (gpointer dialog, GtkWindow *parent)
{
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (height < 0)
    gtk_widget_measure (dialog, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);

  gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (height, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  ck_compat_guard_focus (dialog);
  gtk_window_set_application (dialog, gtk_window_get_application (parent));
  gtk_window_present (dialog);
}

void
ck_compat_present_dialog (GtkWindow *parent,
                          GtkWidget *content,
                          const char *title,
                          int width,
                          int height)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", put_under_header (content), "title",
                                    title, "default-width", width, "default-height", height,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  present (dialog, parent);
}

void
ck_compat_close_dialog (GtkWidget *inside)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (inside)));
}

gboolean
ck_compat_has_dialog (GtkWindow *parent)
{
  GtkApplication *application = gtk_window_get_application (parent);

  return application != NULL && g_list_length (gtk_application_get_windows (application)) > 1;
}

void
ck_compat_watch_dialogs (GtkWindow *parent, GCallback callback, gpointer object)
{
  GApplication *application = g_application_get_default ();

  g_signal_connect_object (application, "window-added", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (application, "window-removed", callback, object, G_CONNECT_SWAPPED);
}

#endif

void
ck_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;
  gpointer dialog;

  va_start (properties, first_property);
  dialog = g_object_new_valist (ABOUT_TYPE, first_property, properties);
  va_end (properties);

  ck_compat_guard_own_toasts (dialog);
  present (dialog, parent);
}

GObject *
ck_compat_present_alert (GtkWindow *parent, const CkAlert *alert)
{
  gpointer dialog = g_object_new (ALERT_TYPE, "heading", alert->heading, "body", alert->body, NULL);

  ALERT (add_response) (dialog, "close", _ ("_Cancel"));
  ALERT (add_response) (dialog, CK_ALERT_LOSE, alert->lose_label);
  ALERT (set_response_appearance) (dialog, CK_ALERT_LOSE, ADW_RESPONSE_DESTRUCTIVE);
  if (alert->keep_label != NULL)
    {
      ALERT (add_response) (dialog, CK_ALERT_KEEP, alert->keep_label);
      ALERT (set_response_appearance) (dialog, CK_ALERT_KEEP, ADW_RESPONSE_SUGGESTED);
    }

  ALERT (set_default_response) (dialog, alert->keep_label != NULL ? CK_ALERT_KEEP : "close");
  present (dialog, parent);

  return dialog;
}
