/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-subpage.h"

#include "ui/common/ck-banner.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-text.h"
#include "ui/compat/ck-compat.h"
#include "ui/compat/ck-page-view.h"
#include "ui/compat/ck-toolbar-view.h"

typedef struct
{
  CkToolbarView *view;
  AdwHeaderBar *header;
  GtkLabel *title;
  GtkLabel *subtitle;
} CkSubpagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (CkSubpage, ck_subpage, GTK_TYPE_WIDGET)

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CONTENT,
  PROP_HEADER_END,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
ck_subpage_grab_focus (GtkWidget *widget)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (CK_SUBPAGE (widget));
  GtkWidget *content = ck_toolbar_view_get_content (priv->view);

  if (content != NULL &&
      (gtk_widget_grab_focus (content) || gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD)))
    return TRUE;

  return gtk_widget_get_focus_child (GTK_WIDGET (priv->header)) != NULL ||
         gtk_widget_child_focus (GTK_WIDGET (priv->header), GTK_DIR_TAB_FORWARD);
}

static void
ck_subpage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkSubpage *self = CK_SUBPAGE (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, ck_subpage_get_title (self));
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, ck_subpage_get_subtitle (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_subpage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkSubpage *self = CK_SUBPAGE (object);
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  switch (id)
    {
    case PROP_TITLE:
      ck_subpage_set_title (self, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      ck_subpage_set_subtitle (self, g_value_get_string (value));
      break;
    case PROP_CONTENT:
      ck_toolbar_view_set_content (priv->view, g_value_get_object (value));
      break;
    case PROP_HEADER_END:
      gtk_widget_set_valign (g_value_get_object (value), GTK_ALIGN_CENTER);
      adw_header_bar_pack_end (priv->header, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_subpage_dispose (GObject *object)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (CK_SUBPAGE (object));

  if (priv->view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&priv->view)));

  priv->title = priv->subtitle = NULL;

  G_OBJECT_CLASS (ck_subpage_parent_class)->dispose (object);
}

static void
ck_subpage_class_init (CkSubpageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_subpage_get_property;
  object_class->set_property = ck_subpage_set_property;
  object_class->dispose = ck_subpage_dispose;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_subpage_grab_focus;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", CK_PARAM_STATE);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", CK_PARAM_STATE);
  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_HEADER_END] =
      g_param_spec_object ("header-end", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("closed", CK_TYPE_SUBPAGE, G_SIGNAL_RUN_LAST,
                G_STRUCT_OFFSET (CkSubpageClass, closed), NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

/* Not an AdwWindowTitle, which cannot wrap: a narrow header bar has room for only two words. */
static GtkLabel *
add_title_line (GtkBox *box, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                   "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);

  ck_compat_ellipsize_wrapped (GTK_LABEL (label));
  gtk_widget_add_css_class (label, style_class);
  gtk_box_append (box, label);

  return GTK_LABEL (label);
}

static void
ck_subpage_init (CkSubpage *self)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);
  GtkBox *titles = g_object_new (GTK_TYPE_BOX, "css-name", "windowtitle", "orientation",
                                 GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);

  priv->title = add_title_line (titles, "title");
  priv->subtitle = add_title_line (titles, "subtitle");
  priv->header = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", titles, NULL);
  ck_page_view_add_back_button (priv->header);

  priv->view = g_object_new (CK_TYPE_TOOLBAR_VIEW, NULL);
  ck_toolbar_view_add_top_bar (priv->view, GTK_WIDGET (priv->header));
  ck_toolbar_view_add_top_bar (priv->view, ck_banner_new ());
  gtk_widget_set_parent (GTK_WIDGET (priv->view), GTK_WIDGET (self));
}

/* The labels go when the page is disposed, and a binding may outlive that. */
static const char *
get_line (GtkLabel *label)
{
  return label != NULL ? gtk_label_get_text (label) : "";
}

static void
set_line (CkSubpage *self, GtkLabel *label, const char *text, guint property)
{
  if (label == NULL || g_str_equal (text != NULL ? text : "", get_line (label)))
    return;

  ck_label_set_text_or_hide (label, text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

const char *
ck_subpage_get_title (CkSubpage *self)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  return get_line (priv->title);
}

void
ck_subpage_set_title (CkSubpage *self, const char *title)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  set_line (self, priv->title, title, PROP_TITLE);
}

const char *
ck_subpage_get_subtitle (CkSubpage *self)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  return get_line (priv->subtitle);
}

void
ck_subpage_set_subtitle (CkSubpage *self, const char *subtitle)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  set_line (self, priv->subtitle, subtitle, PROP_SUBTITLE);
}
