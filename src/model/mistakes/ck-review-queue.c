/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/mistakes/ck-review-queue.h"

#include "model/study/ck-study.h"

struct _CkReviewQueue
{
  GObject parent_instance;

  CkDesk *desk;
  CkThinker *thinker;
  CkProgress *progress;

  GStrv ids;
  guint n_begun;
  CkStudy *study; /* NULL unless it runs */
};

G_DEFINE_FINAL_TYPE (CkReviewQueue, ck_review_queue, G_TYPE_OBJECT)

enum
{
  CHANGED,
  COMPLETED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void go_on (CkReviewQueue *self);

static void
emit_changed (CkReviewQueue *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
leave_game (CkReviewQueue *self)
{
  g_autoptr (CkStudy) study = g_steal_pointer (&self->study);

  if (study == NULL)
    return;

  g_signal_handlers_disconnect_by_data (ck_study_get_review (study), self);
  ck_study_set_in_view (study, FALSE);
}

/* It may have been deleted, opened or reviewed while it waited. */
static void
begin_game (CkReviewQueue *self, const char *id)
{
  CkGameItem *item = ck_library_find (ck_desk_get_library (self->desk), id);
  g_autoptr (CkSheet) sheet = NULL;
  g_autoptr (CkStudy) study = NULL;
  CkReview *review;

  if (item == NULL || ck_desk_has_sheet (self->desk, id))
    return;

  sheet = ck_desk_open_item (self->desk, item);
  study = ck_study_new (sheet, self->thinker, self->progress);
  review = ck_study_get_review (study);
  ck_review_start (review);

  if (!ck_review_is_started (review) || ck_review_is_finished (review))
    return;

  ck_study_set_in_view (study, TRUE);
  g_signal_connect_object (review, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "completed", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
  self->study = g_steal_pointer (&study);
}

static void
go_on (CkReviewQueue *self)
{
  leave_game (self);

  while (self->study == NULL && self->ids[self->n_begun] != NULL)
    begin_game (self, self->ids[self->n_begun++]);

  emit_changed (self);

  if (self->study == NULL)
    g_signal_emit (self, signals[COMPLETED], 0);
}

/* Two reviews of one document would undo what is asked of the other, such as its removal. */
static void
on_sheet_shared (CkReviewQueue *self, CkSheet *sheet)
{
  if (self->study != NULL && sheet == ck_study_get_sheet (self->study))
    go_on (self);
}

static void
ck_review_queue_dispose (GObject *object)
{
  leave_game (CK_REVIEW_QUEUE (object));

  G_OBJECT_CLASS (ck_review_queue_parent_class)->dispose (object);
}

static void
ck_review_queue_finalize (GObject *object)
{
  CkReviewQueue *self = CK_REVIEW_QUEUE (object);

  g_clear_pointer (&self->ids, g_strfreev);
  g_clear_object (&self->progress);
  g_clear_object (&self->thinker);
  g_clear_object (&self->desk);

  G_OBJECT_CLASS (ck_review_queue_parent_class)->finalize (object);
}

static void
ck_review_queue_class_init (CkReviewQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ck_review_queue_dispose;
  G_OBJECT_CLASS (klass)->finalize = ck_review_queue_finalize;

  signals[CHANGED] = g_signal_new ("changed", CK_TYPE_REVIEW_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[COMPLETED] = g_signal_new ("completed", CK_TYPE_REVIEW_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
ck_review_queue_init (CkReviewQueue *self)
{
}

CkReviewQueue *
ck_review_queue_new (CkDesk *desk, CkThinker *thinker, CkProgress *progress)
{
  CkReviewQueue *self = g_object_new (CK_TYPE_REVIEW_QUEUE, NULL);

  self->desk = g_object_ref (desk);
  self->thinker = g_object_ref (thinker);
  self->progress = g_object_ref (progress);
  g_signal_connect_object (desk, "shared", G_CALLBACK (on_sheet_shared), self, G_CONNECT_SWAPPED);

  return self;
}

void
ck_review_queue_start (CkReviewQueue *self, const char *const *ids)
{
  g_return_if_fail (CK_IS_REVIEW_QUEUE (self) && ids != NULL);

  g_strfreev (self->ids);
  self->ids = g_strdupv ((GStrv) ids);
  self->n_begun = 0;
  go_on (self);
}

void
ck_review_queue_stop (CkReviewQueue *self)
{
  g_return_if_fail (CK_IS_REVIEW_QUEUE (self));

  leave_game (self);
  emit_changed (self);
}

gboolean
ck_review_queue_is_running (CkReviewQueue *self)
{
  return self->study != NULL;
}

guint
ck_review_queue_get_length (CkReviewQueue *self)
{
  return g_strv_length (self->ids);
}

guint
ck_review_queue_get_number (CkReviewQueue *self)
{
  return self->n_begun;
}

double
ck_review_queue_get_fraction (CkReviewQueue *self)
{
  CkReview *review = ck_study_get_review (self->study);
  double of_game = (double) ck_review_count_judged (review) / ck_review_get_length (review);

  return (self->n_begun - 1 + of_game) / ck_review_queue_get_length (self);
}
