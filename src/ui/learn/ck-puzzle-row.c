/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-puzzle-row.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"

struct _CkPuzzleRow
{
  AdwActionRow parent_instance;

  CkPuzzleSet set;
  GPtrArray *built_in;

  GtkWidget *count;
  GtkWidget *arrow;
};

G_DEFINE_FINAL_TYPE (CkPuzzleRow, ck_puzzle_row, ADW_TYPE_ACTION_ROW)

static char *
describe (CkPuzzleRow *self, GPtrArray *puzzles, CkProgress *progress)
{
  if (puzzles->len == 0)
    return g_strdup (C_ ("puzzles", "None"));

  if (self->set.kind == CK_PUZZLES_TO_RETRY)
    return g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", puzzles->len), puzzles->len);

  /* Translators: how many puzzles are solved, out of how many. */
  return g_strdup_printf (C_ ("puzzles", "%u of %u"), ck_puzzles_count_solved (puzzles, progress),
                          puzzles->len);
}

static void
update (CkPuzzleRow *self, CkProgress *progress)
{
  g_autoptr (GPtrArray) puzzles = ck_puzzle_set_list (self->set, self->built_in, progress);
  g_autofree char *count = describe (self, puzzles, progress);

  gtk_label_set_text (GTK_LABEL (self->count), count);
  ck_describe (GTK_WIDGET (self), count);

  /* An empty row stays sensitive, since it may have the focus. */
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), puzzles->len > 0);
  gtk_widget_set_visible (self->arrow, puzzles->len > 0);
}

static void
ck_puzzle_row_finalize (GObject *object)
{
  g_clear_pointer (&CK_PUZZLE_ROW (object)->built_in, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_puzzle_row_parent_class)->finalize (object);
}

static void
ck_puzzle_row_class_init (CkPuzzleRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_puzzle_row_finalize;
}

static void
ck_puzzle_row_init (CkPuzzleRow *self)
{
  self->count = gtk_label_new (NULL);
  gtk_widget_add_css_class (self->count, "quiet");
  gtk_widget_add_css_class (self->count, "numeric");
  self->arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->count);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->arrow);
}

GtkWidget *
ck_puzzle_row_new (CkPuzzleSet set,
                   const char *description,
                   GPtrArray *built_in,
                   CkProgress *progress)
{
  CkPuzzleRow *self = g_object_new (CK_TYPE_PUZZLE_ROW, "use-markup", FALSE, NULL);

  self->set = set;
  self->built_in = g_ptr_array_ref (built_in);
  g_object_set (self, "title", ck_puzzle_set_get_name (set), "subtitle",
                description != NULL ? description : "", NULL);

  g_signal_connect_object (progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, progress);

  return GTK_WIDGET (self);
}

CkPuzzleSet
ck_puzzle_row_get_set (CkPuzzleRow *self)
{
  return self->set;
}
