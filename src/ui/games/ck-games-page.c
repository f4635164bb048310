/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-games-page.h"

#include <glib/gi18n.h>

#include "model/library/ck-library.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-toast.h"
#include "ui/games/ck-browser-view.h"

struct _CkGamesPage
{
  AdwBin parent_instance;

  CkLibrary *library;
  GPtrArray *deletions; /* the games of each, the latest last */
  AdwToast *undo_toast; /* weak */

  GtkStack *stack;
  CkBrowserView *view;
};

G_DEFINE_FINAL_TYPE (CkGamesPage, ck_games_page, ADW_TYPE_BIN)

enum
{
  PROP_LIBRARY = 1,
};

static void
undo_deletion (CkGamesPage *self)
{
  g_autoptr (GPtrArray) items = NULL;

  if (self->deletions->len == 0)
    return;

  if (self->undo_toast != NULL)
    {
      /* Its button works for a moment longer, and must not undo an earlier deletion too. */
      g_signal_handlers_disconnect_by_data (self->undo_toast, self);
      adw_toast_dismiss (self->undo_toast);
    }

  items = g_ptr_array_steal_index (self->deletions, self->deletions->len - 1);
  ck_library_restore (self->library, items);
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  undo_deletion (CK_GAMES_PAGE (widget));
}

static void
export_games (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkGamesPage *self = CK_GAMES_PAGE (widget);

  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->view))
    ck_browser_view_export (self->view);
}

static void
on_delete (CkGamesPage *self, GPtrArray *items)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%'u game deleted; statistics updated",
                                 "%'u games deleted; statistics updated", items->len),
                       items->len);

  g_ptr_array_add (self->deletions, g_ptr_array_ref (items));
  ck_library_remove (self->library, items);

  g_set_weak_pointer (&self->undo_toast, ck_toast_offer (GTK_WIDGET (self), text, _ ("_Undo")));
  g_signal_connect_object (self->undo_toast, "button-clicked", G_CALLBACK (undo_deletion), self,
                           G_CONNECT_SWAPPED);
}

static void
update (CkGamesPage *self)
{
  GPtrArray *games = ck_library_get_games (self->library);

  if (games == NULL)
    return;

  if (self->view == NULL && games->len > 0)
    {
      self->view = ck_browser_view_new (TRUE);
      g_signal_connect_swapped (self->view, "delete", G_CALLBACK (on_delete), self);
      gtk_stack_add_named (self->stack, GTK_WIDGET (self->view), "games");
    }

  if (self->view != NULL)
    ck_browser_view_set_games (self->view, games, 0);

  gtk_stack_set_visible_child_name (self->stack, games->len > 0 ? "games" : "empty");
}

static void
on_library_changed (CkGamesPage *self)
{
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  update (self);
  if (gtk_stack_get_visible_child (self->stack) != shown)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ck_games_page_map (GtkWidget *widget)
{
  update (CK_GAMES_PAGE (widget));

  GTK_WIDGET_CLASS (ck_games_page_parent_class)->map (widget);
}

static gboolean
ck_games_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = gtk_stack_get_visible_child (CK_GAMES_PAGE (widget)->stack);

  return gtk_widget_grab_focus (child) || gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD);
}

static void
ck_games_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkGamesPage *self = CK_GAMES_PAGE (object);

  g_return_if_fail (id == PROP_LIBRARY);

  self->library = g_value_dup_object (value);
  g_signal_connect_object (self->library, "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
ck_games_page_finalize (GObject *object)
{
  CkGamesPage *self = CK_GAMES_PAGE (object);

  g_clear_object (&self->library);
  g_clear_pointer (&self->deletions, g_ptr_array_unref);
  g_clear_weak_pointer (&self->undo_toast);

  G_OBJECT_CLASS (ck_games_page_parent_class)->finalize (object);
}

static void
ck_games_page_class_init (CkGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_games_page_set_property;
  object_class->finalize = ck_games_page_finalize;
  widget_class->map = ck_games_page_map;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_games_page_grab_focus;

  g_object_class_install_property (
      object_class, PROP_LIBRARY,
      g_param_spec_object ("library", NULL, NULL, CK_TYPE_LIBRARY,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "games.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_games);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "games.undo",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkGamesPage, stack);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
ck_games_page_init (CkGamesPage *self)
{
  self->deletions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}
