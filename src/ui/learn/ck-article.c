/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-article.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-toast.h"

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);

  return label;
}

/* Everything is in a row, so that the arrow keys and a screen reader can go through the text. */
static GtkWidget *
make_row (GtkWidget *child, const char *name, const char *description)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ck_describe (row, description);

  return row;
}

static GtkWidget *
make_entry (const CkBlock *block)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_box_append (GTK_BOX (box), make_label (block->name, "heading"));
  gtk_box_append (GTK_BOX (box), make_label (block->text, "prose"));

  return make_row (box, block->name, block->text);
}

static void
copy_folder (GtkWidget *button, const char *name)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), name);
  ck_toast_show_text (button, _ ("Location copied"));
}

static GtkWidget *
make_folder (const char *folder)
{
  g_autofree char *name = g_filename_display_name (folder);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = make_label (name, "monospace");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Copy Location"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Copy Location"), -1);
  g_signal_connect (button, "clicked", G_CALLBACK (copy_folder),
                    (gpointer) gtk_label_get_text (GTK_LABEL (label)));
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), button);

  return make_row (box, name, "");
}

static GtkWidget *
make_block (const CkBlock *block, const char *folder)
{
  switch (block->kind)
    {
    case CK_BLOCK_HEADING:
      return make_row (make_label (block->text, "title-3"), block->text, "");
    case CK_BLOCK_PARAGRAPH:
      return make_row (make_label (block->text, "prose"), block->text, "");
    case CK_BLOCK_ENTRY:
      return make_entry (block);
    default:
      return make_folder (folder);
    }
}

/* The arrow keys carry on from one list into the next. */
static gboolean
on_keynav_failed (GtkWidget *list, GtkDirectionType direction)
{
  GtkWidget *next = gtk_widget_get_next_sibling (list);
  GtkWidget *previous = gtk_widget_get_prev_sibling (list);

  if (direction == GTK_DIR_DOWN && next != NULL)
    return gtk_widget_grab_focus (gtk_widget_get_first_child (next));
  if (direction == GTK_DIR_UP && previous != NULL)
    return gtk_widget_grab_focus (gtk_widget_get_last_child (previous));

  return FALSE;
}

static GtkWidget *
make_text (const CkLesson *article, const char *folder)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *list = NULL;

  for (guint i = 0; i < article->blocks->len; i++)
    {
      const CkBlock *block = article->blocks->pdata[i];
      gboolean is_boxed = block->kind == CK_BLOCK_ENTRY || block->kind == CK_BLOCK_FOLDER;
      const char *css_class = is_boxed ? "boxed-list" : "paragraphs";

      if (list == NULL || !gtk_widget_has_css_class (list, css_class))
        {
          list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
          gtk_widget_add_css_class (list, css_class);
          g_signal_connect (list, "keynav-failed", G_CALLBACK (on_keynav_failed), NULL);
          gtk_box_append (GTK_BOX (box), list);
        }

      gtk_list_box_append (GTK_LIST_BOX (list), make_block (block, folder));
    }

  gtk_widget_add_css_class (box, "article");

  return box;
}

void
ck_article_open (GtkWidget *from, const CkLesson *article, const char *data_folder)
{
  GtkWidget *text = make_text (article, data_folder);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", text, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "focusable",
                                      FALSE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  ck_navigation_push (
      from, g_object_new (CK_TYPE_SUBPAGE, "title", article->title, "content", scroller, NULL));
  gtk_widget_grab_focus (gtk_widget_get_first_child (gtk_widget_get_first_child (text)));
}
