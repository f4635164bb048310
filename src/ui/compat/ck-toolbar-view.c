/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/ck-toolbar-view.h"

#include "ui/compat/ck-compat-private.h"

struct _CkToolbarView
{
  AdwBin parent_instance;

  gpointer view;
  gpointer holder; /* of the content */
};

static void ck_toolbar_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CkToolbarView,
                               ck_toolbar_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      ck_toolbar_view_buildable_init))

enum
{
  PROP_CONTENT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

#if ADW_CHECK_VERSION(1, 4, 0)

#define get_held adw_toolbar_view_get_content
#define set_held adw_toolbar_view_set_content

static void
create_view (CkToolbarView *self)
{
  self->view = self->holder = adw_toolbar_view_new ();
}

void
ck_toolbar_view_add_top_bar (CkToolbarView *self, GtkWidget *bar)
{
  adw_toolbar_view_add_top_bar (self->view, bar);
}

void
ck_toolbar_view_add_bottom_bar (CkToolbarView *self, GtkWidget *bar)
{
  adw_toolbar_view_add_bottom_bar (self->view, bar);
}

#else

#define get_held adw_bin_get_child
#define set_held adw_bin_set_child

static void
create_view (CkToolbarView *self)
{
  self->view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->holder = g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->holder, "toolbar-box");
  gtk_box_append (self->view, self->holder);
}

void
ck_toolbar_view_add_top_bar (CkToolbarView *self, GtkWidget *bar)
{
  GtkWidget *header = ck_compat_find_part (bar, ADW_TYPE_HEADER_BAR);

  if (header != NULL)
    gtk_widget_add_css_class (header, "flat");

  gtk_box_insert_child_after (self->view, bar, gtk_widget_get_prev_sibling (self->holder));
}

void
ck_toolbar_view_add_bottom_bar (CkToolbarView *self, GtkWidget *bar)
{
  gtk_box_append (self->view, bar);
}

#endif

static void
ck_toolbar_view_add_child (GtkBuildable *buildable,
                           GtkBuilder *builder,
                           GObject *child,
                           const char *type)
{
  GtkBuildableIface *parent_iface =
      g_type_interface_peek_parent (GTK_BUILDABLE_GET_IFACE (buildable));
  CkToolbarView *self = CK_TOOLBAR_VIEW (buildable);

  if (g_strcmp0 (type, "top") == 0)
    ck_toolbar_view_add_top_bar (self, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "bottom") == 0)
    ck_toolbar_view_add_bottom_bar (self, GTK_WIDGET (child));
  else if (type == NULL && GTK_IS_WIDGET (child))
    ck_toolbar_view_set_content (self, GTK_WIDGET (child));
  else
    parent_iface->add_child (buildable, builder, child, type);
}

static void
ck_toolbar_view_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = ck_toolbar_view_add_child;
}

static void
ck_toolbar_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    g_value_set_object (value, ck_toolbar_view_get_content (CK_TOOLBAR_VIEW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_toolbar_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    ck_toolbar_view_set_content (CK_TOOLBAR_VIEW (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_toolbar_view_class_init (CkToolbarViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_toolbar_view_get_property;
  object_class->set_property = ck_toolbar_view_set_property;

  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ck_toolbar_view_init (CkToolbarView *self)
{
  create_view (self);
  adw_bin_set_child (ADW_BIN (self), self->view);
}

GtkWidget *
ck_toolbar_view_get_content (CkToolbarView *self)
{
  g_return_val_if_fail (CK_IS_TOOLBAR_VIEW (self), NULL);

  return get_held (self->holder);
}

void
ck_toolbar_view_set_content (CkToolbarView *self, GtkWidget *content)
{
  g_return_if_fail (CK_IS_TOOLBAR_VIEW (self));

  if (content == get_held (self->holder))
    return;

  set_held (self->holder, content);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONTENT]);
}
