/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-tally-row.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-record-words.h"
#include "ui/statistics/ck-tally-bar.h"

struct _CkTallyRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title_label;
  GtkLabel *scores_label;
  CkTallyBar *bar;
  GtkLabel *assisted_label;
};

G_DEFINE_FINAL_TYPE (CkTallyRow, ck_tally_row, GTK_TYPE_LIST_BOX_ROW)

static void
ck_tally_row_class_init (CkTallyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CK_TYPE_TALLY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-tally-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CkTallyRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, CkTallyRow, scores_label);
  gtk_widget_class_bind_template_child (widget_class, CkTallyRow, bar);
  gtk_widget_class_bind_template_child (widget_class, CkTallyRow, assisted_label);
}

static void
ck_tally_row_init (CkTallyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_tally_row_set_tally (CkTallyRow *self, const char *title, const CkTally *tally)
{
  gboolean has_assisted = ck_scores_sum (tally->assisted) > 0;
  g_autofree char *scores = ck_words_list_scores (tally->games);
  g_autofree char *assisted_scores = ck_words_list_scores (tally->assisted);
  /* Translators: a level or an opening, then its results: “Hard: 3 won, 1 drawn, 2 lost”. */
  g_autofree char *name = g_strdup_printf (C_ ("results", "%1$s: %2$s"), title, scores);
  /* Translators: games with a hint or a move taken back. %s is like “1 won, 0 drawn, 2 lost”. */
  g_autofree char *assisted = g_strdup_printf (_ ("Of these, assisted: %s"), assisted_scores);

  gtk_label_set_label (self->title_label, title);
  gtk_label_set_label (self->scores_label,
                       ck_scores_sum (tally->games) > 0 ? scores : _ ("No games yet"));
  gtk_label_set_label (self->assisted_label, assisted);
  gtk_widget_set_visible (GTK_WIDGET (self->assisted_label), has_assisted);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), ck_scores_sum (tally->games) > 0);
  ck_tally_bar_set_tally (self->bar, tally);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ck_describe (GTK_WIDGET (self), has_assisted ? assisted : "");
}
