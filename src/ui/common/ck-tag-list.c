/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-tag-list.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-reader.h"
#include "ui/common/ck-text.h"

#define MAX_ROWS (2 * CK_PDN_MAX_TAGS)
/* The more rows there are, the less of each is shown. */
#define MAX_VALUE_CHARACTERS 1000
#define MAX_LIST_CHARACTERS 30000

static const char *
translate_name (const char *name)
{
  static const char *const names[][2] = {
    { "Event", NC_ ("game detail", "Event") },
    { "Site", NC_ ("game detail", "Place") },
    { "Date", NC_ ("game detail", "Date") },
    { "Round", NC_ ("game detail", "Round") },
    { "Black", NC_ ("game detail", "Dark") },
    { "White", NC_ ("game detail", "Light") },
    { "Result", NC_ ("game detail", "Result") },
    { "Opening", NC_ ("game detail", "Opening") },
    { CK_PDN_RESULT_TEXT_TAG, NC_ ("game detail", "Result in the file") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (name, names[i][0]) == 0)
      return g_dpgettext2 (NULL, "game detail", names[i][1]);

  return name;
}

static GtkWidget *
create_label (const char *text, guint max_characters)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  ck_label_set_long_text (GTK_LABEL (label), text, max_characters);

  return label;
}

static GtkWidget *
create_row (const CkTag *tag, guint max_characters)
{
  GtkWidget *name = create_label (translate_name (tag->name), max_characters);
  GtkWidget *value = create_label (tag->value, max_characters);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                              "margin-top", 6, "margin-bottom", 6, "margin-start", 12, "margin-end",
                              12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (name, "caption");
  gtk_widget_add_css_class (name, "quiet");
  gtk_box_append (box, name);
  gtk_box_append (box, value);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                  value, NULL, -1);

  return row;
}

static gboolean
is_among (const char *name, const char *const *names)
{
  while (*names != NULL && g_ascii_strcasecmp (*names, name) != 0)
    names++;

  return *names != NULL;
}

GtkWidget *
ck_tag_list_new (const CkDocument *document, const char *const *skipped)
{
  guint n_rows = MIN (document->tags->len, MAX_ROWS);
  guint max_characters = MIN (MAX_LIST_CHARACTERS / MAX (n_rows, 1), MAX_VALUE_CHARACTERS);
  GtkWidget *list = NULL;

  for (guint i = 0; i < n_rows; i++)
    {
      const CkTag *tag = &g_array_index (document->tags, CkTag, i);

      if (!ck_tag_value_is_known (tag->value) || is_among (tag->name, skipped))
        continue;

      if (list == NULL)
        {
          list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                               GTK_ALIGN_START, NULL);
          gtk_widget_add_css_class (list, "boxed-list");
          gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                          _ ("Game Details"), -1);
        }

      gtk_list_box_append (GTK_LIST_BOX (list), create_row (tag, max_characters));
    }

  return list;
}
