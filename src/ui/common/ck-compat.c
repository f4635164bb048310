/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-compat.h"

#include <glib/gi18n.h>

#include "ui/common/ck-banner.h"

#define RESPONSE_KEY "ck-response"

#if !GTK_CHECK_VERSION(4, 12, 0)

/* Screen readers would get the label twice, once with its underscore. */
static void
name_by_label (GtkButton *button)
{
  if (gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget))
    {
      name_by_label (widget);
      g_signal_handlers_disconnect_by_func (widget, name_by_label, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (name_by_label), NULL);
    }

  return TRUE;
}

#endif

void
ck_compat_init (void)
{
#if !GTK_CHECK_VERSION(4, 12, 0)
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                              NULL);
#endif
}

double
ck_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif

  return gtk_widget_get_scale_factor (widget);
}

gboolean
ck_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* Without an accessibility bus GTK uses this context, and announcing to it is a crash. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);

  return TRUE;
#else
  return FALSE;
#endif
}

static void
update_hidden_state (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
ck_compat_hide_while_unmapped (GtkWidget *widget)
{
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden_state), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden_state), NULL);
  update_hidden_state (widget);
}

static gboolean
drop_scroll (void)
{
  return GDK_EVENT_STOP;
}

static gboolean
resume_scrolling (GtkWidget *view, GdkFrameClock *clock, gpointer guard)
{
  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_NONE);

  return G_SOURCE_REMOVE;
}

static void
pause_scrolling (GtkEventController *guard)
{
  if (gtk_event_controller_get_propagation_phase (guard) == GTK_PHASE_NONE)
    gtk_widget_add_tick_callback (gtk_event_controller_get_widget (guard), resume_scrolling, guard,
                                  NULL);

  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
}

void
ck_compat_guard_scrolling (GtkListView *view)
{
  GtkEventController *guard =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_NONE);
  g_signal_connect (guard, "scroll", G_CALLBACK (drop_scroll), NULL);
  gtk_widget_add_controller (GTK_WIDGET (view), guard);

  g_signal_connect_object (view, "map", G_CALLBACK (pause_scrolling), guard, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_list_view_get_model (view), "items-changed",
                           G_CALLBACK (pause_scrolling), guard, G_CONNECT_SWAPPED);
}

gboolean
ck_compat_guard_flow_box (GtkWidget *box)
{
  if (gtk_widget_get_width (box) > 0)
    return GDK_EVENT_PROPAGATE;

  g_signal_stop_emission_by_name (box, "move-cursor");

  return GDK_EVENT_STOP;
}

void
ck_compat_guard_submenus (GtkPopover *menu)
{
  for (GtkWidget *part = gtk_popover_get_child (menu); part != NULL;
       part = gtk_widget_get_first_child (part))
    if (GTK_IS_STACK (part))
      gtk_stack_set_transition_type (GTK_STACK (part), GTK_STACK_TRANSITION_TYPE_NONE);
}

void
ck_compat_close_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
}

gboolean
ck_compat_can_slide (GtkWidget *widget)
{
  /* On X11, GTK 4.8 places a popup by the monitor under it, even if there is none. */
  return GTK_CHECK_VERSION (4, 22, 0) ||
         !g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_display (widget)), "GdkX11Display");
}

GtkWidget *
ck_compat_shortcut_label_new (const char *accelerators)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerators);
#else
  /* GTK 4.18 deprecated it before libadwaita had the successor. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (accelerators);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ALERT(function) adw_alert_dialog_##function

static void
present (gpointer dialog, GtkWindow *parent)
{
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

void
ck_compat_present_dialog (GtkWindow *parent,
                          GtkWidget *content,
                          const char *title,
                          int width,
                          int height)
{
  present (g_object_new (ADW_TYPE_DIALOG, "child", content, "title", title, "content-width", width,
                         "content-height", height, NULL),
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
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (parent)) != NULL;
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
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title, "default-width", width,
                    "default-height", height, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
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
  GList *windows = gtk_application_get_windows (gtk_window_get_application (parent));

  return g_list_length (windows) > 1;
}

void
ck_compat_watch_dialogs (GtkWindow *parent, GCallback callback, gpointer object)
{
}

#endif

void
ck_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), parent);
  va_end (properties);
}

static gboolean
activate_response (gpointer parent)
{
  gtk_widget_activate_action (parent, g_object_get_data (parent, RESPONSE_KEY), NULL);

  return G_SOURCE_REMOVE;
}

/* Not at once: the action may destroy the dialog, which is still in use. */
static void
on_alert_response (GObject *parent, const char *response)
{
  if (g_str_equal (response, "close"))
    return;

  g_object_set_data_full (parent, RESPONSE_KEY, g_strdup (response), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, activate_response, g_object_ref (parent),
                   g_object_unref);
}

GObject *
ck_compat_present_alert (GtkWindow *parent, const CkAlert *alert)
{
  gpointer dialog = g_object_new (ALERT_TYPE, "heading", alert->heading, "body", alert->body, NULL);

  ALERT (add_responses)
  (dialog, "close", _ ("_Cancel"), alert->lose_action, alert->lose_label, alert->keep_action,
   alert->keep_label, NULL);
  ALERT (set_response_appearance) (dialog, alert->lose_action, ADW_RESPONSE_DESTRUCTIVE);
  ALERT (set_response_appearance) (dialog, alert->keep_action, ADW_RESPONSE_SUGGESTED);
  ALERT (set_default_response) (dialog, alert->keep_action);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_alert_response), parent,
                           G_CONNECT_SWAPPED);
  present (dialog, parent);

  return dialog;
}

typedef struct
{
  gboolean saves;
  CkFileChosenFunc callback;
  gpointer user_data;
  GDestroyNotify free_data;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL)
    {
      ck_banner_clear (CK_PROBLEM_FAILURE);
      choice->callback (file, choice->user_data);
    }

  if (choice->free_data != NULL)
    choice->free_data (choice->user_data);

  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  Choice *choice = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file =
      choice->saves ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
                    : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (error != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    {
      /* Translators: %s is the cause. */
      g_autofree char *message =
          g_strdup_printf (_ ("Could not choose a file: %s"), error->message);

      ck_banner_add (CK_PROBLEM_FAILURE, message);
    }

  finish_choice (choice, file);
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters",
                                                   filters, "initial-name", save_name, NULL);

  if (choice->saves)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_chosen, choice);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, choice);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_choice (choice, file);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              Choice *choice)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, choice->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  if (choice->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ck_compat_choose_file (GtkWidget *from,
                       const char *title,
                       GtkFileFilter *filter,
                       const char *save_name,
                       CkFileChosenFunc callback,
                       gpointer user_data,
                       GDestroyNotify free_data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();
  Choice choice = { save_name != NULL, callback, user_data, free_data };

  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  g_list_store_append (filters, filter);
  g_list_store_append (filters, everything);

  show_chooser (GTK_WINDOW (gtk_widget_get_root (from)), title, G_LIST_MODEL (filters), save_name,
                g_memdup2 (&choice, sizeof choice));
}
