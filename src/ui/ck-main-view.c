/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ck-main-view.h"

#include "ui/ck-application.h"
#include "ui/common/ck-banner.h"
#include "ui/common/ck-compat.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-lazy-menu.h"
#include "ui/common/ck-switcher-title.h"
#include "ui/games/ck-games-page.h"
#include "ui/learn/ck-learn-page.h"
#include "ui/play/ck-play-page.h"
#include "ui/statistics/ck-statistics-page.h"

struct _CkMainView
{
  AdwBin parent_instance;

  AdwViewStack *stack;
  AdwViewSwitcherBar *switcher_bar;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkWidget *play_buttons;
  CkPlayPage *play_page;
};

G_DEFINE_FINAL_TYPE (CkMainView, ck_main_view, ADW_TYPE_BIN)

static GtkWidget *
make_page (const char *name)
{
  CkLibrary *library = ck_application_get_library (CK_APPLICATION_DEFAULT);

  if (g_str_equal (name, "games"))
    return g_object_new (CK_TYPE_GAMES_PAGE, "library", library, NULL);
  if (g_str_equal (name, "statistics"))
    return g_object_new (CK_TYPE_STATISTICS_PAGE, "library", library, NULL);

  return g_object_new (CK_TYPE_LEARN_PAGE, NULL);
}

static void
on_page_changed (CkMainView *self)
{
  GtkWidget *holder = adw_view_stack_get_visible_child (self->stack);
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  if (holder == NULL || name == NULL)
    return;

  if (adw_bin_get_child (ADW_BIN (holder)) == NULL)
    adw_bin_set_child (ADW_BIN (holder), make_page (name));

  gtk_widget_set_visible (self->play_buttons, g_str_equal (name, "play"));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The bar gets its buttons only when a narrow window needs them. */
static void
on_title_collapsed (CkMainView *self, GParamSpec *pspec, GObject *title)
{
  gboolean collapsed;

  g_object_get (title, "collapsed", &collapsed, NULL);

  if (collapsed)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->stack);

  adw_view_switcher_bar_set_reveal (self->switcher_bar, collapsed);
}

static gboolean
ck_main_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *page = ck_main_view_get_page (CK_MAIN_VIEW (widget));

  return gtk_widget_get_focus_child (page) != NULL || gtk_widget_grab_focus (page) ||
         gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
ck_main_view_dispose (GObject *object)
{
  CkMainView *self = CK_MAIN_VIEW (object);

  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);

  G_OBJECT_CLASS (ck_main_view_parent_class)->dispose (object);
}

static void
ck_main_view_class_init (CkMainViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_main_view_dispose;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_main_view_grab_focus;

  g_type_ensure (CK_TYPE_BANNER);
  g_type_ensure (CK_TYPE_PLAY_PAGE);
  g_type_ensure (CK_TYPE_SWITCHER_TITLE);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ck-main-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CkMainView, stack);
  gtk_widget_class_bind_template_child (widget_class, CkMainView, play_buttons);
  gtk_widget_class_bind_template_child (widget_class, CkMainView, play_page);
  gtk_widget_class_bind_template_child (widget_class, CkMainView, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, CkMainView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CkMainView, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_title_collapsed);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "game.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "game.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "game.hint",
                                       NULL);
}

static void
ck_main_view_init (CkMainView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ck_lazy_menu_attach (self->menu_button, self->main_menu);

  for (GtkWidget *holder = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); holder != NULL;
       holder = gtk_widget_get_next_sibling (holder))
    ck_compat_hide_while_unmapped (holder);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  ck_play_page_get_actions (self->play_page));
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
}

void
ck_main_view_show_page (CkMainView *self, const char *name)
{
  g_return_if_fail (CK_IS_MAIN_VIEW (self));

  if (adw_view_stack_get_child_by_name (self->stack, name) != NULL)
    adw_view_stack_set_visible_child_name (self->stack, name);

  gtk_widget_grab_focus (GTK_WIDGET (self));
}

GtkWidget *
ck_main_view_get_page (CkMainView *self)
{
  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->stack)));
}
