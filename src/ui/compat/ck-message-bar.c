/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/ck-message-bar.h"

#include <glib/gi18n.h>

#include "ui/compat/ck-compat-private.h"

#define MAX_LINES 4

struct _CkMessageBar
{
  AdwBin parent_instance;

  char *text;
  GtkWidget *bar;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (CkMessageBar, ck_message_bar, ADW_TYPE_BIN)

enum
{
  PROP_TEXT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint dismissed_signal;

static void
on_button_clicked (CkMessageBar *self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

#if ADW_CHECK_VERSION(1, 4, 0)

static void
create_bar (CkMessageBar *self)
{
  self->bar =
      g_object_new (ADW_TYPE_BANNER, "use-markup", FALSE, "button-label", _ ("Dismiss"), NULL);
  self->label = ck_compat_find_part (self->bar, GTK_TYPE_LABEL);
  g_signal_connect_swapped (self->bar, "button-clicked", G_CALLBACK (on_button_clicked), self);
}

static void
show_text (CkMessageBar *self)
{
  adw_banner_set_title (ADW_BANNER (self->bar), self->text);
}

#else

static void
create_bar (CkMessageBar *self)
{
  self->bar = g_object_new (GTK_TYPE_INFO_BAR, "message-type", GTK_MESSAGE_WARNING,
                            "show-close-button", TRUE, "revealed", FALSE, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_info_bar_add_child (GTK_INFO_BAR (self->bar), GTK_WIDGET (self->label));
  G_GNUC_END_IGNORE_DEPRECATIONS

  gtk_accessible_update_property (ck_compat_find_part (self->bar, GTK_TYPE_BUTTON),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Dismiss"), -1);
  g_signal_connect_swapped (self->bar, "response", G_CALLBACK (on_button_clicked), self);
}

static void
show_text (CkMessageBar *self)
{
  gtk_label_set_text (self->label, self->text);
}

#endif

static void
ensure_bar (CkMessageBar *self)
{
  if (self->bar != NULL)
    return;

  create_bar (self);

  /* The cause comes last, after a file's name of any length. */
  gtk_label_set_ellipsize (self->label, PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_lines (self->label, MAX_LINES);
  adw_bin_set_child (ADW_BIN (self), self->bar);
}

static void
ck_message_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    g_value_set_string (value, CK_MESSAGE_BAR (object)->text);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_message_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    ck_message_bar_set_text (CK_MESSAGE_BAR (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_message_bar_finalize (GObject *object)
{
  g_free (CK_MESSAGE_BAR (object)->text);

  G_OBJECT_CLASS (ck_message_bar_parent_class)->finalize (object);
}

static void
ck_message_bar_class_init (CkMessageBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_message_bar_get_property;
  object_class->set_property = ck_message_bar_set_property;
  object_class->finalize = ck_message_bar_finalize;

  properties[PROP_TEXT] = g_param_spec_string (
      "text", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  dismissed_signal = g_signal_new ("dismissed", CK_TYPE_MESSAGE_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
ck_message_bar_init (CkMessageBar *self)
{
  self->text = g_strdup ("");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

const char *
ck_message_bar_get_text (CkMessageBar *self)
{
  g_return_val_if_fail (CK_IS_MESSAGE_BAR (self), NULL);

  return self->text;
}

void
ck_message_bar_set_text (CkMessageBar *self, const char *text)
{
  gboolean has_text = text != NULL && *text != '\0';

  g_return_if_fail (CK_IS_MESSAGE_BAR (self));

  if (g_str_equal (has_text ? text : "", self->text))
    return;

  g_free (self->text);
  self->text = g_strdup (has_text ? text : "");
  ensure_bar (self);

  /* The last text stays while the bar slides away. */
  if (has_text)
    show_text (self);

  g_object_set (self->bar, "revealed", has_text, NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, !has_text, -1);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}
