/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-review.h"

#include "coach/ck-assess.h"
#include "model/coach/ck-judge-job.h"

struct _CkReview
{
  GObject parent_instance;

  CkThinker *thinker;
  CkRequest request;
  CkGame *game;
  CkResult result;
  GPtrArray *judgements;
  guint slide;

  gboolean running;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (CkReview, ck_review, G_TYPE_OBJECT)

enum
{
  JUDGED,
  SHOT_MISSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void judge_next (CkReview *self);

static double
get_outlook (CkReview *self, guint ply, CkSide side)
{
  int score = 0;

  ck_review_get_score (self, MIN (ply, self->judgements->len), &score);

  return ck_score_get_outlook (side == CK_SIDE_DARK ? score : -score);
}

/* A search often sees the harm of a move only after the reply, so each is charged with both. */
static guint
find_slide (CkReview *self)
{
  guint length = self->judgements->len;
  double largest_drop = 0;
  guint slide = 0;
  int score = 0;
  CkSide loser;

  ck_review_get_score (self, length, &score);
  loser = score > 0 ? CK_SIDE_LIGHT : CK_SIDE_DARK;

  if (ck_score_get_likely_result (score) == CK_SOLVED_DRAW ||
      self->result != ck_result_win_for (ck_side_other (loser)))
    return 0;

  for (guint ply = 0; ply < length; ply++)
    {
      const CkJudgement *judgement = ck_review_get_judgement (self, ply);
      double drop = get_outlook (self, ply, loser) - get_outlook (self, ply + 2, loser);

      if (judgement->position.turn != loser || judgement->verdict == CK_VERDICT_FORCED ||
          judgement->best.score <= -CK_SCORE_WINNING)
        continue;
      if (judgement->verdict >= CK_VERDICT_MISTAKE)
        return 0;

      if (drop > largest_drop)
        {
          largest_drop = drop;
          slide = ply + 1;
        }
    }

  return slide;
}

static void
on_judged (GObject *thinker, GAsyncResult *result, gpointer user_data)
{
  CkJudgement *judgement = ck_thinker_judge_finish (CK_THINKER (thinker), result);
  g_autoptr (CkReview) self = NULL;
  g_autoptr (CkGame) shot = NULL;

  if (judgement == NULL)
    return;

  self = g_object_ref (user_data);
  shot = ck_judgement_dup_missed_shot (judgement);
  g_ptr_array_add (self->judgements, judgement);
  g_clear_object (&self->job);
  judge_next (self);

  if (ck_review_is_finished (self))
    self->slide = find_slide (self);

  g_signal_emit (self, signals[JUDGED], 0, self->judgements->len - 1);
  if (shot != NULL)
    g_signal_emit (self, signals[SHOT_MISSED], 0, shot);
}

static void
judge_next (CkReview *self)
{
  guint ply = self->judgements->len;

  if (!self->running || ck_review_is_finished (self))
    return;

  self->job = g_cancellable_new ();
  ck_thinker_judge_async (self->thinker, self->game, ply, ck_game_get_move (self->game, ply),
                          &self->request, self->job, on_judged, self);
}

static void
ck_review_finalize (GObject *object)
{
  CkReview *self = CK_REVIEW (object);

  ck_clear_job (&self->job);
  g_clear_pointer (&self->judgements, g_ptr_array_unref);
  g_clear_pointer (&self->game, ck_game_free);
  g_clear_object (&self->thinker);

  G_OBJECT_CLASS (ck_review_parent_class)->finalize (object);
}

static void
ck_review_class_init (CkReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_review_finalize;

  signals[JUDGED] = g_signal_new ("judged", CK_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SHOT_MISSED] = g_signal_new ("shot-missed", CK_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ck_review_init (CkReview *self)
{
  self->judgements = g_ptr_array_new_with_free_func (g_free);
  self->request.time_msec = CK_REVIEW_SEARCH_MSEC;
}

CkReview *
ck_review_new (CkThinker *thinker, const CkGame *game, CkResult result, const CkRequest *request)
{
  CkReview *self = g_object_new (CK_TYPE_REVIEW, NULL);

  self->thinker = g_object_ref (thinker);
  self->game = ck_game_copy (game);
  self->result = result;
  if (request != NULL)
    self->request = *request;

  return self;
}

void
ck_review_set_running (CkReview *self, gboolean running)
{
  g_return_if_fail (CK_IS_REVIEW (self));

  if (self->running == running)
    return;

  self->running = running;
  ck_clear_job (&self->job);
  judge_next (self);
}

CkThinker *
ck_review_get_thinker (CkReview *self)
{
  return self->thinker;
}

const CkRequest *
ck_review_get_request (CkReview *self)
{
  return &self->request;
}

const CkGame *
ck_review_get_game (CkReview *self)
{
  return self->game;
}

guint
ck_review_count_judged (CkReview *self)
{
  return self->judgements->len;
}

gboolean
ck_review_is_finished (CkReview *self)
{
  return self->judgements->len == ck_game_get_length (self->game);
}

const CkJudgement *
ck_review_get_judgement (CkReview *self, guint ply)
{
  return ply < self->judgements->len ? g_ptr_array_index (self->judgements, ply) : NULL;
}

gboolean
ck_review_get_score (CkReview *self, guint ply, int *score)
{
  const CkJudgement *judgement = ck_review_get_judgement (self, MAX (ply, 1) - 1);

  if (judgement == NULL)
    return FALSE;

  *score = ply == 0 ? judgement->best.score : judgement->played.score;
  if (judgement->position.turn == CK_SIDE_LIGHT)
    *score = -*score;

  return TRUE;
}

guint
ck_review_count_verdicts (CkReview *self, CkSide side, CkVerdict verdict)
{
  guint count = 0;

  for (guint ply = 0; ply < self->judgements->len; ply++)
    {
      const CkJudgement *judgement = g_ptr_array_index (self->judgements, ply);

      count += judgement->position.turn == side && judgement->verdict == verdict;
    }

  return count;
}

guint
ck_review_get_slide (CkReview *self)
{
  return self->slide;
}

guint
ck_review_find_turning_point (CkReview *self, guint ply, int direction)
{
  int n_judged = (int) self->judgements->len;

  for (int at = MIN ((int) ply, n_judged + 1) + direction; at >= 1 && at <= n_judged;
       at += direction)
    if ((guint) at == self->slide ||
        ck_review_get_judgement (self, (guint) at - 1)->verdict >= CK_VERDICT_MISTAKE)
      return (guint) at;

  return 0;
}
