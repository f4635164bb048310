/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-move-cell.h"

#include <glib/gi18n.h>

#include "ui/common/ck-words.h"

struct _CkMoveItem
{
  GObject parent_instance;

  guint number;
  CkSide side;
  char *text;
  char *mark;
  const char *style_class;
  char *description;
};

G_DEFINE_FINAL_TYPE (CkMoveItem, ck_move_item, G_TYPE_OBJECT)

static guint marked_signal;

static void
ck_move_item_finalize (GObject *object)
{
  CkMoveItem *self = CK_MOVE_ITEM (object);

  g_free (self->text);
  g_free (self->mark);
  g_free (self->description);

  G_OBJECT_CLASS (ck_move_item_parent_class)->finalize (object);
}

static void
ck_move_item_class_init (CkMoveItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_move_item_finalize;

  marked_signal = g_signal_new ("marked", CK_TYPE_MOVE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ck_move_item_init (CkMoveItem *self)
{
}

CkMoveItem *
ck_move_item_new (guint number, CkSide side, const char *text)
{
  CkMoveItem *self = g_object_new (CK_TYPE_MOVE_ITEM, NULL);

  self->number = number;
  self->side = side;
  self->text = g_strdup (text);

  return self;
}

const char *
ck_move_item_get_text (CkMoveItem *self)
{
  return self->text;
}

void
ck_move_item_set_mark (CkMoveItem *self,
                       const char *mark,
                       const char *style_class,
                       const char *description)
{
  g_free (self->mark);
  g_free (self->description);
  self->mark = g_strdup (mark);
  self->description = g_strdup (description);
  self->style_class = g_intern_string (style_class);

  g_signal_emit (self, marked_signal, 0);
}

char *
ck_move_item_dup_name (CkMoveItem *self)
{
  g_autofree char *name = self->text != NULL
                              ? ck_words_name_move (self->number, self->side, self->text)
                              : g_strdup (_ ("Start"));

  return g_strjoin (", ", name, self->description, NULL);
}

static void
fill_cell (GtkListItem *list_item)
{
  CkMoveItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *box = gtk_list_item_get_child (list_item);
  GtkWidget *number = gtk_widget_get_first_child (box);
  GtkWidget *move = gtk_widget_get_next_sibling (number);
  GtkWidget *mark = gtk_widget_get_last_child (box);
  g_autofree char *number_text = g_strdup_printf ("%u", item->number);
  g_autofree char *name = ck_move_item_dup_name (item);

  gtk_label_set_text (GTK_LABEL (number), number_text);
  gtk_widget_set_visible (number, item->side == CK_SIDE_DARK);
  gtk_label_set_text (GTK_LABEL (move), item->text != NULL ? item->text : "…");
  gtk_label_set_text (GTK_LABEL (mark), item->mark != NULL ? item->mark : "");
  gtk_widget_set_css_classes (mark, (const char *[]){ "heading", item->style_class, NULL });

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
set_up_cell (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (number, "quiet");
  gtk_box_append (box, number);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (box, gtk_label_new (NULL));
  gtk_list_item_set_child (list_item, GTK_WIDGET (box));
}

static void
bind_cell (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  g_signal_connect_swapped (gtk_list_item_get_item (list_item), "marked", G_CALLBACK (fill_cell),
                            list_item);
  fill_cell (list_item);
}

static void
unbind_cell (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (list_item), list_item);
}

GtkListItemFactory *
ck_move_cell_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cell), NULL);

  return factory;
}
