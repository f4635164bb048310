/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-learning-group.h"

#include <glib/gi18n.h>

#include "model/learn/ck-learner.h"
#include "ui/common/ck-properties.h"

struct _CkLearningGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *lessons_row;
  GtkProgressBar *lessons_bar;
  AdwActionRow *puzzles_row;
  GtkProgressBar *puzzles_bar;
  AdwActionRow *rating_row;
  GtkLabel *rating_label;
};

G_DEFINE_FINAL_TYPE (CkLearningGroup, ck_learning_group, ADW_TYPE_PREFERENCES_GROUP)

enum
{
  PROP_SUMMARY = 1,
};

static void
show_share (AdwActionRow *row, GtkProgressBar *bar, guint part, guint whole)
{
  /* Translators: lessons or puzzles that are done: “3 of 24”. */
  g_autofree char *text = g_strdup_printf (C_ ("done", "%1$u of %2$u"), part, whole);

  adw_action_row_set_subtitle (row, text);
  gtk_progress_bar_set_fraction (bar, (double) part / MAX (whole, 1));
}

static void
show (CkLearningGroup *self, const CkLearnerSummary *summary)
{
  g_autofree char *rating = g_strdup_printf ("%d", ck_rating_round (summary->puzzle_rating));

  show_share (self->lessons_row, self->lessons_bar, summary->n_lessons_done, summary->n_lessons);
  show_share (self->puzzles_row, self->puzzles_bar, summary->n_puzzles_solved, summary->n_puzzles);
  gtk_label_set_text (self->rating_label, rating);
  gtk_widget_set_visible (GTK_WIDGET (self->rating_row), summary->puzzle_rating.n_results > 0);
}

static void
ck_learning_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_SUMMARY);

  if (g_value_get_pointer (value) != NULL)
    show (CK_LEARNING_GROUP (object), g_value_get_pointer (value));
}

static void
ck_learning_group_class_init (CkLearningGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ck_learning_group_set_property;
  ck_class_install_data (klass, PROP_SUMMARY, "summary");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-learning-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, lessons_row);
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, lessons_bar);
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, puzzles_row);
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, puzzles_bar);
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, rating_row);
  gtk_widget_class_bind_template_child (widget_class, CkLearningGroup, rating_label);
}

static void
ck_learning_group_init (CkLearningGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
