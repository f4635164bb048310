/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-tally-row.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-record-words.h"
#include "ui/common/ck-text.h"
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

static char *
describe_assisted (const CkTally *tally, char *(*describe) (const guint *counts))
{
  g_autofree char *scores = ck_scores_sum (tally->assisted) > 0 ? describe (tally->assisted) : NULL;

  /* Translators: games with a hint or a move taken back. %s is like “1 won, 2 lost”. */
  return scores != NULL ? g_strdup_printf (_ ("Of these, assisted: %s"), scores) : NULL;
}

void
ck_tally_row_set_tally (CkTallyRow *self, const char *title, const CkTally *tally)
{
  g_autofree char *record = ck_words_describe_record (tally);
  g_autofree char *scores = ck_words_list_scores (tally->games);
  /* Translators: an opponent or an opening, then its results: “Hard: 3 won, 1 drawn, 2 lost”. */
  g_autofree char *name = g_strdup_printf (C_ ("results", "%1$s: %2$s"), title, scores);
  g_autofree char *assisted = describe_assisted (tally, ck_words_describe_scores);
  g_autofree char *description = describe_assisted (tally, ck_words_list_scores);

  gtk_label_set_label (self->title_label, title);
  gtk_label_set_label (self->scores_label, record != NULL ? record : _ ("No games yet"));
  ck_label_set_text_or_hide (self->assisted_label, assisted);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), ck_scores_sum (tally->games) > 0);
  ck_tally_bar_set_tally (self->bar, tally);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ck_describe (GTK_WIDGET (self), description != NULL ? description : "");
}
