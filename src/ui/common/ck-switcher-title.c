/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-switcher-title.h"

#include <glib/gi18n.h>

#include "ui/compat/ck-compat.h"

/* The window decides, not the buttons beside it, so that the form holds from page to page. */
#define MIN_WINDOW_WIDTH 550
#define BUTTONS_WIDTH 280

struct _CkSwitcherTitle
{
  GtkWidget parent_instance;

  GtkWidget *switcher;
  GtkWidget *title;

  int wide_width; /* what the switcher needs with its labels beside its icons */
  AdwViewSwitcherPolicy policy;
  gboolean collapsed;
  guint settle_id;
};

G_DEFINE_FINAL_TYPE (CkSwitcherTitle, ck_switcher_title, GTK_TYPE_WIDGET)

enum
{
  PROP_STACK = 1,
  PROP_COLLAPSED,
};

static AdwViewSwitcherPolicy
get_policy (CkSwitcherTitle *self)
{
  return adw_view_switcher_get_policy (ADW_VIEW_SWITCHER (self->switcher));
}

static void
settle (gpointer user_data)
{
  CkSwitcherTitle *self = user_data;

  self->settle_id = 0;
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher), self->policy);
  g_object_notify (G_OBJECT (self), "collapsed");
}

static void
ck_switcher_title_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (widget);
  int window_width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget)));
  gboolean was_collapsed = self->collapsed;
  int minimum;
  int title_width;

  gtk_widget_measure (self->title, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &title_width, NULL, NULL);
  gtk_widget_measure (self->switcher, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  self->collapsed = window_width < MIN_WINDOW_WIDTH || minimum > width;
  self->policy = self->wide_width <= MIN (width, window_width - BUTTONS_WIDTH)
                     ? ADW_VIEW_SWITCHER_POLICY_WIDE
                     : ADW_VIEW_SWITCHER_POLICY_NARROW;

  gtk_widget_set_child_visible (self->switcher, !self->collapsed);
  /* Better no name than half of one. */
  gtk_widget_set_child_visible (self->title, self->collapsed && title_width <= width);
  gtk_widget_allocate (self->collapsed ? self->title : self->switcher, width, height, baseline,
                       NULL);

  /* Not during the layout, which both would change. */
  if ((self->collapsed != was_collapsed || self->policy != get_policy (self)) &&
      self->settle_id == 0)
    self->settle_id = g_idle_add_once (settle, self);
}

static void
ck_switcher_title_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (widget);
  int switcher_minimum;
  int switcher_natural;

  gtk_widget_measure (self->title, orientation, -1, minimum, natural, NULL, NULL);
  gtk_widget_measure (self->switcher, orientation, -1, &switcher_minimum, &switcher_natural, NULL,
                      NULL);
  *natural = MAX (*natural, switcher_natural);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = MAX (*minimum, switcher_minimum);
      return;
    }

  if (get_policy (self) == ADW_VIEW_SWITCHER_POLICY_WIDE)
    self->wide_width = switcher_natural;

  *natural = MAX (*natural, self->wide_width);
}

/* A window that opens narrow starts collapsed, so that its content does not slide into place. */
static void
ck_switcher_title_realize (GtkWidget *widget)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (widget);
  int width;
  int height;

  GTK_WIDGET_CLASS (ck_switcher_title_parent_class)->realize (widget);

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (widget)), &width, &height);
  self->collapsed = width < MIN_WINDOW_WIDTH;
  g_object_notify (G_OBJECT (self), "collapsed");
}

static void
ck_switcher_title_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COLLAPSED)
    g_value_set_boolean (value, CK_SWITCHER_TITLE (object)->collapsed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_switcher_title_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STACK)
    g_object_set_property (G_OBJECT (CK_SWITCHER_TITLE (object)->switcher), "stack", value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_switcher_title_dispose (GObject *object)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (object);

  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_clear_pointer (&self->switcher, gtk_widget_unparent);
  g_clear_pointer (&self->title, gtk_widget_unparent);

  G_OBJECT_CLASS (ck_switcher_title_parent_class)->dispose (object);
}

static void
ck_switcher_title_class_init (CkSwitcherTitleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_switcher_title_get_property;
  object_class->set_property = ck_switcher_title_set_property;
  object_class->dispose = ck_switcher_title_dispose;
  widget_class->realize = ck_switcher_title_realize;
  widget_class->measure = ck_switcher_title_measure;
  widget_class->size_allocate = ck_switcher_title_size_allocate;

  g_object_class_install_property (object_class, PROP_STACK,
                                   g_param_spec_object ("stack", NULL, NULL, ADW_TYPE_VIEW_STACK,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_COLLAPSED,
      g_param_spec_boolean ("collapsed", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
ck_switcher_title_init (CkSwitcherTitle *self)
{
  self->policy = ADW_VIEW_SWITCHER_POLICY_WIDE;
  self->switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", self->policy, "halign",
                                 GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->switcher), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Pages"), -1);
  gtk_widget_set_parent (self->switcher, GTK_WIDGET (self));
  ck_compat_hide_while_unmapped (self->switcher);

  self->title = adw_window_title_new (g_get_application_name (), "");
  gtk_widget_set_parent (self->title, GTK_WIDGET (self));
  ck_compat_hide_while_unmapped (self->title);
}
