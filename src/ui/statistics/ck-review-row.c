/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-review-row.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-style.h"

struct _CkReviewRow
{
  AdwPreferencesRow parent_instance;

  CkReviewQueue *queue;
  GPtrArray *unreviewed;
  gboolean has_reviewed;

  GtkLabel *subtitle;
  GtkButton *button;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (CkReviewRow, ck_review_row, ADW_TYPE_PREFERENCES_ROW)

static void
show_words (CkReviewRow *self, const char *title, const char *subtitle, const char *button)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_button_set_label (self->button, button);
}

static void
show_progress (CkReviewRow *self)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Reviewing Game %1$u of %2$u…"), ck_review_queue_get_number (self->queue),
                       ck_review_queue_get_length (self->queue));

  show_words (self, title, _ ("You can play in the meantime"), _ ("_Stop"));
  gtk_progress_bar_set_fraction (self->bar, ck_review_queue_get_fraction (self->queue));
}

static void
show_offer (CkReviewRow *self)
{
  guint n_games = self->unreviewed->len;
  g_autofree char *subtitle = g_strdup_printf (
      self->has_reviewed ? ngettext ("Add %u game that has no review yet",
                                     "Add %u games that have no review yet", n_games)
                         : ngettext ("Look for mistakes in %u game",
                                     "Look for mistakes in your last %u games", n_games),
      n_games);

  show_words (self, self->has_reviewed ? _ ("Review More Games") : _ ("Find Out What to Practise"),
              subtitle, _ ("_Review"));
}

static void
update (CkReviewRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_running = ck_review_queue_is_running (self->queue);
  gboolean is_needed = is_running || self->unreviewed->len > 0;

  if (is_running)
    show_progress (self);
  else
    show_offer (self);

  /* Left to the window, the focus would go to the top of the page. */
  if (!is_needed && gtk_widget_is_focus (GTK_WIDGET (self->button)))
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)), GTK_DIR_TAB_FORWARD);

  ck_widget_set_class (GTK_WIDGET (self->button), "suggested-action",
                       !is_running && !self->has_reviewed);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), is_running);
  gtk_widget_set_visible (widget, is_needed);
}

static void
on_clicked (CkReviewRow *self)
{
  if (ck_review_queue_is_running (self->queue))
    ck_review_queue_stop (self->queue);
  else
    ck_review_queue_start (self->queue, (const char *const *) self->unreviewed->pdata);
}

static void
on_completed (CkReviewRow *self)
{
  ck_announce (gtk_widget_get_parent (GTK_WIDGET (self)), _ ("The games have been reviewed"));
}

static void
ck_review_row_finalize (GObject *object)
{
  CkReviewRow *self = CK_REVIEW_ROW (object);

  g_clear_object (&self->queue);
  g_clear_pointer (&self->unreviewed, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_review_row_parent_class)->finalize (object);
}

static void
ck_review_row_class_init (CkReviewRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_review_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-review-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CkReviewRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, CkReviewRow, button);
  gtk_widget_class_bind_template_child (widget_class, CkReviewRow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ck_review_row_init (CkReviewRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_review_row_set_queue (CkReviewRow *self, CkReviewQueue *queue)
{
  g_return_if_fail (self->queue == NULL);

  self->queue = g_object_ref (queue);
  g_signal_connect_object (queue, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "completed", G_CALLBACK (on_completed), self, G_CONNECT_SWAPPED);
}

void
ck_review_row_set_survey (CkReviewRow *self, const CkMistakeSurvey *survey)
{
  g_clear_pointer (&self->unreviewed, g_ptr_array_unref);
  self->unreviewed = g_ptr_array_ref (survey->unreviewed);
  self->has_reviewed = survey->ranking.n_games > 0;
  update (self);
}
