/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-games-page.h"

#include <glib/gi18n.h>

#include "model/library/ck-library.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-properties.h"
#include "ui/games/ck-browser-view.h"
#include "ui/games/ck-collections-bar.h"
#include "ui/games/ck-undo.h"

struct _CkGamesPage
{
  AdwBin parent_instance;

  CkLibrary *library;
  CkBookcase *bookcase;
  CkBrowser *browser;

  AdwBin *drafts_bin;
  AdwBin *collections_bin;
  GtkStack *stack;
  CkBrowserView *view;
};

G_DEFINE_FINAL_TYPE (CkGamesPage, ck_games_page, ADW_TYPE_BIN)

enum
{
  PROP_LIBRARY = 1,
  PROP_BOOKCASE,
  PROP_DRAFTS,
};

static void
restore (gpointer library, gpointer items, GtkWidget *from)
{
  ck_library_restore (library, items);
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_undo_latest (CK_GAMES_PAGE (widget)->library, widget);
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

  ck_library_remove (self->library, items);
  ck_undo_offer (self->library, GTK_WIDGET (self), text, restore, g_ptr_array_ref (items),
                 (GDestroyNotify) g_ptr_array_unref);
}

static void
update (CkGamesPage *self)
{
  GPtrArray *games = ck_library_get_games (self->library);

  if (games == NULL)
    return;

  if (self->view == NULL && games->len > 0)
    {
      self->view = ck_browser_view_new (self->browser, self->bookcase, NULL);
      g_signal_connect_swapped (self->view, "delete", G_CALLBACK (on_delete), self);
      gtk_stack_add_named (self->stack, GTK_WIDGET (self->view), "games");
    }

  ck_browser_set_games (self->browser, games);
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

  switch (id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_BOOKCASE:
      self->bookcase = g_value_dup_object (value);
      break;
    case PROP_DRAFTS:
      adw_bin_set_child (self->drafts_bin, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_games_page_constructed (GObject *object)
{
  CkGamesPage *self = CK_GAMES_PAGE (object);

  G_OBJECT_CLASS (ck_games_page_parent_class)->constructed (object);

  adw_bin_set_child (self->collections_bin, ck_collections_bar_new (self->bookcase));
  g_signal_connect_object (self->library, "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
ck_games_page_finalize (GObject *object)
{
  CkGamesPage *self = CK_GAMES_PAGE (object);

  g_clear_object (&self->library);
  g_clear_object (&self->bookcase);
  g_clear_object (&self->browser);

  G_OBJECT_CLASS (ck_games_page_parent_class)->finalize (object);
}

static void
ck_games_page_class_init (CkGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_games_page_set_property;
  object_class->constructed = ck_games_page_constructed;
  object_class->finalize = ck_games_page_finalize;
  widget_class->map = ck_games_page_map;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_games_page_grab_focus;

  ck_class_install_model (klass, PROP_LIBRARY, "library", CK_TYPE_LIBRARY);
  ck_class_install_model (klass, PROP_BOOKCASE, "bookcase", CK_TYPE_BOOKCASE);
  g_object_class_install_property (object_class, PROP_DRAFTS,
                                   g_param_spec_object ("drafts", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "games.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_games);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "games.undo",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkGamesPage, drafts_bin);
  gtk_widget_class_bind_template_child (widget_class, CkGamesPage, collections_bin);
  gtk_widget_class_bind_template_child (widget_class, CkGamesPage, stack);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
ck_games_page_init (CkGamesPage *self)
{
  self->browser = ck_browser_new ();
  ck_browser_set_query (self->browser, &(CkQuery){ .order = CK_ORDER_NEWEST });
  gtk_widget_init_template (GTK_WIDGET (self));
}
