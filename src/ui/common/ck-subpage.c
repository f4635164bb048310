/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-subpage.h"

#include <glib/gi18n.h>

#include "ui/common/ck-banner.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-text.h"

typedef struct
{
  GtkWidget *box;
  AdwHeaderBar *header;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *back_button;
  AdwBin *content;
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

static gboolean
ck_subpage_grab_focus (GtkWidget *widget)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (CK_SUBPAGE (widget));
  GtkWidget *content = adw_bin_get_child (priv->content);

  if (content != NULL &&
      (gtk_widget_grab_focus (content) || gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD)))
    return TRUE;

  return gtk_widget_grab_focus (priv->back_button);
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
      adw_bin_set_child (priv->content, g_value_get_object (value));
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

  g_clear_pointer (&priv->box, gtk_widget_unparent);

  G_OBJECT_CLASS (ck_subpage_parent_class)->dispose (object);
}

static void
ck_subpage_class_init (CkSubpageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags),
    [PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_HEADER_END] = g_param_spec_object ("header-end", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = ck_subpage_set_property;
  object_class->dispose = ck_subpage_dispose;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_subpage_grab_focus;

  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  g_signal_new ("closed", CK_TYPE_SUBPAGE, G_SIGNAL_RUN_LAST,
                G_STRUCT_OFFSET (CkSubpageClass, closed), NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* Not an AdwWindowTitle, which cannot wrap: a narrow header bar has room for only two words. */
static GtkLabel *
add_title_line (GtkBox *box, const char *style_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "lines", 2,
                    "ellipsize", PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);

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

  priv->back_button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic", "tooltip-text",
                    _ ("Back"), "action-name", "navigation.back", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->back_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Back"), -1);

  priv->title = add_title_line (titles, "title");
  priv->subtitle = add_title_line (titles, "subtitle");
  priv->header = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", titles, NULL);
  adw_header_bar_pack_start (priv->header, priv->back_button);
  gtk_widget_add_css_class (GTK_WIDGET (priv->header), "flat");

  priv->content = g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL);

  priv->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (priv->box), GTK_WIDGET (priv->header));
  gtk_box_append (GTK_BOX (priv->box), g_object_new (CK_TYPE_BANNER, NULL));
  gtk_box_append (GTK_BOX (priv->box), GTK_WIDGET (priv->content));
  gtk_widget_set_parent (priv->box, GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "background");
}

void
ck_subpage_set_title (CkSubpage *self, const char *title)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  title = title != NULL ? title : "";
  ck_label_set_text_or_hide (priv->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
ck_subpage_set_subtitle (CkSubpage *self, const char *subtitle)
{
  CkSubpagePrivate *priv = ck_subpage_get_instance_private (self);

  ck_label_set_text_or_hide (priv->subtitle, subtitle);
}
