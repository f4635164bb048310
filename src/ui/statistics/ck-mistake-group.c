/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-mistake-group.h"

#include <glib/gi18n.h>

#include "ui/statistics/ck-mistake-row.h"
#include "ui/statistics/ck-review-row.h"

#define N_FIRST_KINDS 5

struct _CkMistakeGroup
{
  AdwPreferencesGroup parent_instance;

  char *person;
  CkVariant variant;
  GCancellable *job;
  CkMistakeRanking ranking;
  gboolean shows_all;

  GtkWidget *all_button;
  GtkListBox *list;
  CkReviewRow *review_row;
  GtkWidget *faultless_row;
  /* A kind keeps its row, and with it the focus, as the order changes. NULL until it is shown. */
  CkMistakeRow *rows[CK_N_MISTAKE_KINDS];
};

G_DEFINE_FINAL_TYPE (CkMistakeGroup, ck_mistake_group, ADW_TYPE_PREFERENCES_GROUP)

static void
show_description (CkMistakeGroup *self)
{
  guint n_games = self->ranking.n_games;
  g_autofree char *games = g_strdup_printf (
      ngettext ("In %u reviewed game", "In the last %u reviewed games", n_games), n_games);
  g_autofree char *markup =
      self->variant != CK_VARIANT_ENGLISH && self->ranking.n_kinds > 0
          ? g_markup_printf_escaped ("%s\n%s", games,
                                     _ ("The lessons and puzzles are played by English rules"))
          : g_markup_escape_text (games, -1);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), n_games > 0 ? markup : NULL);
}

/* GTK does not restyle a row that is sorted to or from the end, so its corners would be wrong. */
static void
sort_boxed_list (GtkListBox *list)
{
  gtk_list_box_invalidate_sort (list);
  gtk_widget_remove_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
}

static void
show_kinds (CkMistakeGroup *self)
{
  const CkMistakeRanking *ranking = &self->ranking;
  guint n_shown = self->shows_all ? ranking->n_kinds : MIN (ranking->n_kinds, N_FIRST_KINDS);
  gboolean is_shown[CK_N_MISTAKE_KINDS] = { FALSE };

  for (guint place = 0; place < n_shown; place++)
    {
      CkMistakeKind kind = ranking->ranks[place].kind;

      if (self->rows[kind] == NULL)
        {
          self->rows[kind] = ck_mistake_row_new (kind);
          gtk_list_box_append (self->list, GTK_WIDGET (self->rows[kind]));
        }

      ck_mistake_row_set_rank (self->rows[kind], &ranking->ranks[place], place);
      is_shown[kind] = TRUE;
    }

  for (CkMistakeKind kind = 0; kind < CK_N_MISTAKE_KINDS; kind++)
    if (self->rows[kind] != NULL)
      gtk_widget_set_visible (GTK_WIDGET (self->rows[kind]), is_shown[kind]);

  sort_boxed_list (self->list);
  gtk_widget_set_visible (self->faultless_row, ranking->n_games > 0 && ranking->n_kinds == 0);
  gtk_widget_set_visible (self->all_button, n_shown < ranking->n_kinds);
}

static void
on_all_clicked (CkMistakeGroup *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->rows[self->ranking.ranks[N_FIRST_KINDS - 1].kind]),
                          GTK_DIR_TAB_FORWARD);
  self->shows_all = TRUE;
  show_kinds (self);
}

static void
on_surveyed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (CkMistakeSurvey) survey = ck_mistake_survey_finish (result);
  CkMistakeGroup *self = user_data;

  if (survey == NULL)
    return;

  self->ranking = survey->ranking;
  show_description (self);
  show_kinds (self);
  ck_review_row_set_survey (self->review_row, survey);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->ranking.n_games > 0 || survey->unreviewed->len > 0);
}

static void
ck_mistake_group_dispose (GObject *object)
{
  CkMistakeGroup *self = CK_MISTAKE_GROUP (object);

  ck_clear_job (&self->job);
  g_clear_pointer (&self->person, g_free);

  G_OBJECT_CLASS (ck_mistake_group_parent_class)->dispose (object);
}

static void
ck_mistake_group_class_init (CkMistakeGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_mistake_group_dispose;

  g_type_ensure (CK_TYPE_REVIEW_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-mistake-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CkMistakeGroup, all_button);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeGroup, list);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeGroup, review_row);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeGroup, faultless_row);
  gtk_widget_class_bind_template_callback (widget_class, on_all_clicked);
}

static void
ck_mistake_group_init (CkMistakeGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->list, ck_mistake_row_compare, NULL, NULL);
}

void
ck_mistake_group_set_queue (CkMistakeGroup *self, CkReviewQueue *queue)
{
  ck_review_row_set_queue (self->review_row, queue);
}

void
ck_mistake_group_count (CkMistakeGroup *self,
                        GPtrArray *games,
                        const char *person,
                        CkVariant variant)
{
  ck_clear_job (&self->job);

  /* Older figures may stand until the new ones come, but not somebody else's. */
  if (g_strcmp0 (person, self->person) != 0 || variant != self->variant)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  g_free (self->person);
  self->person = g_strdup (person);
  self->variant = variant;

  if (person == NULL)
    return;

  self->job = g_cancellable_new ();
  ck_mistake_survey_async (games, person, variant, self->job, on_surveyed, self);
}
