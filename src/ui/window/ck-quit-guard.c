/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/ck-quit-guard.h"

#include <glib/gi18n.h>

#include "ui/common/ck-export-actions.h"
#include "ui/compat/ck-compat.h"

#define QUIT_ACTION "app.quit-anyway"

struct _CkQuitGuard
{
  GObject parent_instance;

  AdwApplicationWindow *window; /* weak */
  GObject *alert;               /* weak */
  CkDesk *desk;
  gboolean is_waiting;
  const char *chosen_action;
};

G_DEFINE_FINAL_TYPE (CkQuitGuard, ck_quit_guard, G_TYPE_OBJECT)

static guint
count_unsaved (CkQuitGuard *self)
{
  g_autoptr (GPtrArray) games = ck_desk_list_unsaved (self->desk);

  return games->len;
}

static void
export_and_quit (CkQuitGuard *self)
{
  g_autoptr (GPtrArray) games = ck_desk_list_unsaved (self->desk);
  GtkWidget *content = adw_application_window_get_content (self->window);

  /* There may be room again by now. */
  if (games->len == 0)
    gtk_widget_activate_action (content, QUIT_ACTION, NULL);
  else
    ck_export_items_before (adw_bin_get_child (ADW_BIN (content)), games, QUIT_ACTION);
}

static gboolean
activate_chosen (gpointer user_data)
{
  CkQuitGuard *self = user_data;

  if (self->window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->window), self->chosen_action, NULL);

  return G_SOURCE_REMOVE;
}

static void
on_response (CkQuitGuard *self, const char *response)
{
  g_clear_weak_pointer (&self->alert);
  if (g_str_equal (response, "close"))
    return;

  /* Not at once: the action may destroy the dialog, which is still in use. */
  self->chosen_action = g_str_equal (response, CK_ALERT_LOSE) ? QUIT_ACTION : "win.export-unsaved";
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, activate_chosen, g_object_ref (self), g_object_unref);
}

static void
ask (CkQuitGuard *self, guint n_games)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%'u Game Is Not Saved", "%'u Games Are Not Saved", n_games), n_games);
  g_autofree char *body = g_strconcat (
      ck_desk_get_failure (self->desk), "\n\n",
      _ ("What is not saved is lost when you quit. You can export it to another drive first."),
      NULL);
  CkAlert alert = { heading, body, _ ("_Quit Anyway"), _ ("_Export…") };

  g_set_weak_pointer (&self->alert, ck_compat_present_alert (GTK_WINDOW (self->window), &alert));
  g_signal_connect_object (self->alert, "response", G_CALLBACK (on_response), self,
                           G_CONNECT_SWAPPED);
}

static void
on_settled (CkQuitGuard *self)
{
  guint n_games;

  if (!self->is_waiting || self->window == NULL ||
      !gtk_widget_get_visible (GTK_WIDGET (self->window)))
    return;

  n_games = count_unsaved (self);
  self->is_waiting = n_games > 0 && !ck_desk_is_settled (self->desk);

  if (n_games == 0)
    gtk_widget_activate_action (GTK_WIDGET (self->window), QUIT_ACTION, NULL);
  else if (!self->is_waiting && self->alert == NULL)
    ask (self, n_games);
}

static void
ck_quit_guard_finalize (GObject *object)
{
  CkQuitGuard *self = CK_QUIT_GUARD (object);

  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->alert);
  g_clear_object (&self->desk);

  G_OBJECT_CLASS (ck_quit_guard_parent_class)->finalize (object);
}

static void
ck_quit_guard_class_init (CkQuitGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_quit_guard_finalize;
}

static void
ck_quit_guard_init (CkQuitGuard *self)
{
}

CkQuitGuard *
ck_quit_guard_new (AdwApplicationWindow *window, CkDesk *desk)
{
  CkQuitGuard *self = g_object_new (CK_TYPE_QUIT_GUARD, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("export-unsaved", NULL);

  g_set_weak_pointer (&self->window, window);
  self->desk = g_object_ref (desk);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  g_signal_connect_object (action, "activate", G_CALLBACK (export_and_quit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);

  return self;
}

gboolean
ck_quit_guard_allows (CkQuitGuard *self)
{
  ck_desk_flush (self->desk);
  self->is_waiting = count_unsaved (self) > 0;

  if (self->is_waiting)
    ck_desk_retry (self->desk);

  return !self->is_waiting;
}
