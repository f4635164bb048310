/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-encoding-bar.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-dialog.h"
#include "ui/common/ck-text.h"

#define GUESSED_ENCODING "Windows-1252"
#define MAX_NAME_CHARACTERS 40

struct _CkEncodingBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  gboolean is_announced;
};

G_DEFINE_FINAL_TYPE (CkEncodingBar, ck_encoding_bar, ADW_TYPE_BIN)

static void
finish (CkEncodingBar *self, GtkWidget *row, const char *text)
{
  g_autofree char *encoding = g_strstrip (ck_shorten_text (text, MAX_NAME_CHARACTERS));

  if (*encoding == '\0')
    return;

  ck_dialog_close (row);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.reopen-collection", "s", encoding);
}

static void
on_row_activated (CkEncodingBar *self, AdwActionRow *row)
{
  finish (self, GTK_WIDGET (row), adw_action_row_get_subtitle (row));
}

static void
on_name_entered (CkEncodingBar *self, GtkEditable *row)
{
  finish (self, GTK_WIDGET (row), gtk_editable_get_text (row));
}

static AdwPreferencesGroup *
create_list (CkEncodingBar *self)
{
  static const char *const encodings[][2] = {
    { NC_ ("encoding", "Western European"), GUESSED_ENCODING },
    { NC_ ("encoding", "Central European"), "Windows-1250" },
    { NC_ ("encoding", "Cyrillic"), "Windows-1251" },
    { NC_ ("encoding", "Cyrillic"), "KOI8-R" },
    { NC_ ("encoding", "Cyrillic"), "CP866" },
    { NC_ ("encoding", "Baltic"), "Windows-1257" },
    { NC_ ("encoding", "Turkish"), "Windows-1254" },
    { NC_ ("encoding", "Western European"), "CP850" },
    { NC_ ("encoding", "Unicode"), "UTF-8" },
  };
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *other = g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title",
                                   /* Translators: the user types a name such as “ISO-8859-7”. */
                                   _ ("Another Encoding"), "show-apply-button", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      const char *script = g_dpgettext2 (NULL, "encoding", encodings[i][0]);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", script,
                                     "subtitle", encodings[i][1], "activatable", TRUE, NULL);

      g_signal_connect_object (row, "activated", G_CALLBACK (on_row_activated), self,
                               G_CONNECT_SWAPPED);
      adw_preferences_group_add (group, row);
    }

  g_signal_connect_object (other, "apply", G_CALLBACK (on_name_entered), self, G_CONNECT_SWAPPED);
  adw_preferences_group_add (group, other);

  return group;
}

static void
choose (CkEncodingBar *self)
{
  GtkWidget *page = adw_preferences_page_new ();

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), create_list (self));
  ck_dialog_present (GTK_WIDGET (self), page, _ ("Encoding"), 360, 620);
}

static void
ck_encoding_bar_map (GtkWidget *widget)
{
  CkEncodingBar *self = CK_ENCODING_BAR (widget);

  GTK_WIDGET_CLASS (ck_encoding_bar_parent_class)->map (widget);

  if (!self->is_announced)
    ck_announce (widget, gtk_label_get_text (self->label));
  self->is_announced = TRUE;
}

static void
ck_encoding_bar_class_init (CkEncodingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = ck_encoding_bar_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-encoding-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CkEncodingBar, label);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
ck_encoding_bar_init (CkEncodingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

char *
ck_collection_describe_encoding (CkCollection *collection)
{
  const char *encoding = ck_collection_get_encoding (collection);

  if (encoding == NULL && !ck_collection_has_guessed_encoding (collection))
    return NULL;

  /* Translators: %s is the name of a file's encoding, such as “Windows-1252”. */
  return g_strdup_printf (_ ("Read as %s"), encoding != NULL ? encoding : GUESSED_ENCODING);
}

GtkWidget *
ck_encoding_bar_new (const char *description)
{
  CkEncodingBar *self = g_object_new (CK_TYPE_ENCODING_BAR, NULL);

  gtk_label_set_text (self->label, description);

  return GTK_WIDGET (self);
}
