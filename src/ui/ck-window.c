/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ck-window.h"

#include <glib/gi18n.h>

#include "rules/ck-fen.h"
#include "ui/ck-application.h"
#include "ui/ck-import.h"
#include "ui/ck-main-view.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-banner.h"
#include "ui/common/ck-compat.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-toast.h"
#include "ui/games/ck-collection-page.h"
#include "ui/games/ck-export-actions.h"
#include "ui/play/ck-new-game.h"
#include "ui/study/ck-ballot-page.h"
#include "ui/study/ck-setup-page.h"

struct _CkWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *navigation;
  CkMainView *main_view;

  GSettings *settings;
  CkSession *session;
  AdwToast *deferred_toast; /* weak */
  char *condition;
  guint refocus_id;
};

G_DEFINE_FINAL_TYPE (CkWindow, ck_window, ADW_TYPE_APPLICATION_WINDOW)

static void
go_to_page (CkWindow *self, const char *name)
{
  ck_banner_clear (CK_PROBLEM_FAILURE);
  ck_navigation_pop_all (CK_NAVIGATION (self->navigation));
  ck_main_view_show_page (self->main_view, name);
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_page (user_data, g_variant_get_string (parameter, NULL));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  CkWindow *self = user_data;

  go_to_page (self, "play");
  ck_session_start_game (self->session, ck_session_get_options (self->session), NULL);
}

static void
choose_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ck_new_game_present (CK_WINDOW (user_data)->navigation, NULL);
}

static void
play_from (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  CkWindow *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (CkGame) opening = NULL;
  CkPosition start;

  if (!ck_fen_parse (g_variant_get_string (parameter, NULL), &start, &error))
    {
      ck_show_problem (self->navigation, error->message);
      return;
    }

  opening = ck_game_new (&start);
  ck_new_game_present (self->navigation, opening);
}

static void
set_up_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ck_setup_page_open (CK_WINDOW (user_data)->navigation, NULL);
}

static void
start_ballot (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ck_ballot_page_open (CK_WINDOW (user_data)->navigation);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ck_import_choose_file (CK_WINDOW (user_data)->navigation);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  if (!ck_compat_has_dialog (user_data))
    ck_import_paste (CK_WINDOW (user_data)->navigation);
}

/* A page with games of its own has the action "page.export"; other tabs give the game in play. */
static void
export_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  CkWindow *self = user_data;
  GtkWidget *subpage = ck_navigation_get_subpage (CK_NAVIGATION (self->navigation));

  if (subpage != NULL)
    gtk_widget_activate_action (subpage, "page.export", NULL);
  else if (!gtk_widget_activate_action (ck_main_view_get_page (self->main_view), "page.export",
                                        NULL))
    ck_export_record_to_file (self->navigation,
                              ck_play_get_record (ck_session_get_play (self->session)));
}

static void
on_options_changed (CkWindow *self, gboolean are_deferred)
{
  if (!are_deferred)
    {
      if (self->deferred_toast != NULL)
        adw_toast_dismiss (self->deferred_toast);
      return;
    }

  /* Preferences says so itself. */
  if (ck_compat_has_dialog (GTK_WINDOW (self)))
    {
      ck_announce (self->navigation, _ ("Applies from the next game"));
      return;
    }

  g_set_weak_pointer (
      &self->deferred_toast,
      ck_toast_offer (self->navigation, _ ("Applies from the next game"), _ ("_Start Now")));
  adw_toast_set_action_name (self->deferred_toast, "win.new-game");
}

static void
on_move_chosen (CkWindow *self)
{
  ck_banner_clear (CK_PROBLEM_FAILURE);
}

static void
refocus (gpointer user_data)
{
  CkWindow *self = user_data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->refocus_id = 0;

  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (self->navigation);
}

/* GTK drops the focus when the control that has it is hidden or disabled. */
static void
on_focus_changed (CkWindow *self)
{
  if (self->refocus_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    self->refocus_id = g_idle_add_once (refocus, self);
}

static void
follow_style (CkWindow *self, GParamSpec *pspec, AdwStyleManager *manager)
{
  static const char *const names[] = { "dark", "high-contrast" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gboolean is_on;

      g_object_get (manager, names[i], &is_on, NULL);

      if (is_on)
        gtk_widget_add_css_class (GTK_WIDGET (self), names[i]);
      else
        gtk_widget_remove_css_class (GTK_WIDGET (self), names[i]);
    }
}

static void
ck_window_constructed (GObject *object)
{
  CkWindow *self = CK_WINDOW (object);

  G_OBJECT_CLASS (ck_window_parent_class)->constructed (object);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MAX (g_settings_get_int (self->settings, "window-width"), 1),
                               MAX (g_settings_get_int (self->settings, "window-height"), 1));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
ck_window_unmap (GtkWidget *widget)
{
  CkWindow *self = CK_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  ck_compat_close_menu (GTK_WINDOW (self));
  GTK_WIDGET_CLASS (ck_window_parent_class)->unmap (widget);
  g_clear_handle_id (&self->refocus_id, g_source_remove);
  g_clear_weak_pointer (&self->deferred_toast);
}

static void
ck_window_finalize (GObject *object)
{
  g_free (CK_WINDOW (object)->condition);

  G_OBJECT_CLASS (ck_window_parent_class)->finalize (object);
}

static void
ck_window_class_init (CkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = ck_window_constructed;
  G_OBJECT_CLASS (klass)->finalize = ck_window_finalize;
  widget_class->unmap = ck_window_unmap;

  g_type_ensure (CK_TYPE_ANNOUNCER);
  g_type_ensure (CK_TYPE_MAIN_VIEW);
  g_type_ensure (CK_TYPE_NAVIGATION);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ck-window.ui");
  gtk_widget_class_bind_template_child (widget_class, CkWindow, navigation);
  gtk_widget_class_bind_template_child (widget_class, CkWindow, main_view);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
}

static void
ck_window_init (CkWindow *self)
{
  static const GActionEntry actions[] = {
    { "choose-game", choose_game },
    { "export", export_game },
    { "new-game", new_game },
    { "open", open_file },
    { "paste", paste },
    { "play-from", play_from, "s" },
    { "set-up-position", set_up_position },
    { "show-page", show_page, "s" },
    { "start-ballot", start_ballot },
  };
  AdwStyleManager *style_manager = adw_style_manager_get_default ();

  self->settings = ck_application_get_settings (CK_APPLICATION_DEFAULT);
  self->session = ck_application_get_session (CK_APPLICATION_DEFAULT);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  ck_compat_guard_focus (GTK_WINDOW (self));
  ck_import_accept_drops (self->navigation);

  g_signal_connect_object (self->session, "options-changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ck_play_get_table (ck_session_get_play (self->session)), "chosen",
                           G_CALLBACK (on_move_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style_manager, "notify", G_CALLBACK (follow_style), self,
                           G_CONNECT_SWAPPED);
  follow_style (self, NULL, style_manager);

  gtk_widget_grab_focus (self->navigation);
}

GtkWidget *
ck_window_new (GtkApplication *application)
{
  return g_object_new (CK_TYPE_WINDOW, "application", application, NULL);
}

void
ck_window_open_file (CkWindow *self, GFile *file)
{
  g_return_if_fail (CK_IS_WINDOW (self));

  ck_collection_page_open_file (self->navigation, file);
}

void
ck_window_show_problem (CkWindow *self, const char *message)
{
  g_return_if_fail (CK_IS_WINDOW (self));

  ck_banner_add (CK_PROBLEM_NOTICE, message);
  ck_announce (self->navigation, message);
}

void
ck_window_show_condition (CkWindow *self, const char *message)
{
  g_return_if_fail (CK_IS_WINDOW (self));

  /* Once dismissed, it stays so for as long as it holds. */
  if (g_strcmp0 (message, self->condition) == 0)
    return;

  g_free (self->condition);
  self->condition = g_strdup (message);
  ck_banner_clear (CK_PROBLEM_CONDITION);

  if (message != NULL)
    {
      ck_banner_add (CK_PROBLEM_CONDITION, message);
      ck_announce (self->navigation, message);
    }
}
