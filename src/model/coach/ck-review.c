/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-review.h"

#include "coach/ck-assess.h"

struct _CkReview
{
  GObject parent_instance;

  CkCursor *cursor;
  CkThinker *thinker;
  CkRequest request;

  GPtrArray *line; /* the nodes of the main line's moves */
  guint n_judged;  /* of them, before the first that is not */
  guint slide;

  gboolean is_started;
  gboolean is_running;
  CkNode *wanted; /* a move to judge before the others, or NULL */

  GCancellable *job;
  CkDocument *job_document;
  CkNode *job_node;
};

G_DEFINE_FINAL_TYPE (CkReview, ck_review, G_TYPE_OBJECT)

enum
{
  PROP_STARTED = 1,
  PROP_FINISHED,
  N_PROPS
};

enum
{
  CHANGED,
  JUDGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static double
get_outlook (CkReview *self, guint ply, CkSide side)
{
  int score = 0;

  ck_review_get_score (self, MIN (ply, self->n_judged), &score);

  return ck_score_get_outlook (side == CK_SIDE_DARK ? score : -score);
}

/* A search often sees the harm of a move only after the reply, so each is charged with both. */
static guint
find_slide (CkReview *self)
{
  guint length = self->n_judged;
  double largest_drop = 0;
  guint slide = 0;
  int score = 0;
  CkSide loser;

  ck_review_get_score (self, length, &score);
  loser = score > 0 ? CK_SIDE_LIGHT : CK_SIDE_DARK;

  if (ck_score_get_likely_result (score) == CK_SOLVED_DRAW ||
      ck_cursor_get_document (self->cursor)->outcome.result !=
          ck_result_win_for (ck_side_other (loser)))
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

static gpointer
judge (const CkThought *thought)
{
  g_autofree CkJudgement *judgement = g_new (CkJudgement, 1);
  guint ply = ck_game_get_length (thought->game) - 1;

  if (!ck_judge_move (thought->engine, thought->game, ply, ck_game_get_move (thought->game, ply),
                      &thought->request, judgement))
    return NULL;

  return g_steal_pointer (&judgement);
}

static void
end_job (CkReview *self)
{
  ck_clear_job (&self->job);
  g_clear_pointer (&self->job_document, ck_document_unref);
  self->job_node = NULL;
}

static void
on_judged (GObject *thinker, GAsyncResult *result, gpointer user_data)
{
  g_autofree CkJudgement *judgement = ck_thinker_run_finish (CK_THINKER (thinker), result, NULL);
  g_autoptr (CkReview) self = NULL;
  CkNode *node;

  if (judgement == NULL)
    return;

  self = g_object_ref (user_data);
  node = self->job_node;
  ck_node_set_judgement (node, judgement);

  if (node == self->wanted)
    self->wanted = NULL;

  end_job (self);
  ck_cursor_changed (self->cursor);
  g_signal_emit (self, signals[JUDGED], 0, node);
}

static void
judge_next (CkReview *self)
{
  CkNode *node = self->wanted;
  g_autoptr (CkGame) game = NULL;

  if (node == NULL && self->is_started && self->n_judged < self->line->len)
    node = g_ptr_array_index (self->line, self->n_judged);

  if (!self->is_running)
    node = NULL;

  if (node == self->job_node)
    return;

  end_job (self);

  if (node == NULL)
    return;

  game = ck_node_to_game (node);
  self->job = g_cancellable_new ();
  self->job_document = ck_document_ref (ck_cursor_get_document (self->cursor));
  self->job_node = node;
  ck_thinker_run_async (self->thinker, &(CkJob){ judge, g_free, self->request }, game, self->job,
                        on_judged, self);
}

static void
read_document (CkReview *self)
{
  const CkDocument *document = ck_cursor_get_document (self->cursor);

  g_ptr_array_set_size (self->line, 0);
  self->n_judged = 0;

  for (CkNode *node = document->root->next; node != NULL && !node->is_tentative; node = node->next)
    {
      if (node->judgement != NULL && self->n_judged == self->line->len)
        self->n_judged++;

      g_ptr_array_add (self->line, node);
    }

  if (document != self->job_document)
    self->wanted = NULL;

  self->is_started = self->line->len > 0 && (self->is_started || self->n_judged > 0);
  self->slide = ck_review_is_finished (self) ? find_slide (self) : 0;
  judge_next (self);

  for (guint id = PROP_STARTED; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
ck_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkReview *self = CK_REVIEW (object);

  if (id == PROP_STARTED)
    g_value_set_boolean (value, self->is_started);
  else if (id == PROP_FINISHED)
    g_value_set_boolean (value, ck_review_is_finished (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_review_finalize (GObject *object)
{
  CkReview *self = CK_REVIEW (object);

  end_job (self);
  g_clear_pointer (&self->line, g_ptr_array_unref);
  g_clear_object (&self->thinker);
  g_clear_object (&self->cursor);

  G_OBJECT_CLASS (ck_review_parent_class)->finalize (object);
}

static void
ck_review_class_init (CkReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_review_get_property;
  object_class->finalize = ck_review_finalize;

  properties[PROP_STARTED] = g_param_spec_boolean ("started", NULL, NULL, FALSE, flags);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", CK_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[JUDGED] = g_signal_new ("judged", CK_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ck_review_init (CkReview *self)
{
  self->line = g_ptr_array_new ();
  self->request.time_msec = CK_REVIEW_SEARCH_MSEC;
}

CkReview *
ck_review_new (CkCursor *cursor, CkThinker *thinker)
{
  CkReview *self = g_object_new (CK_TYPE_REVIEW, NULL);

  self->cursor = g_object_ref (cursor);
  self->thinker = g_object_ref (thinker);
  g_signal_connect_object (cursor, "changed", G_CALLBACK (read_document), self, G_CONNECT_SWAPPED);
  read_document (self);

  return self;
}

void
ck_review_set_limits (CkReview *self, CkRequest request)
{
  self->request = request;
}

void
ck_review_start (CkReview *self)
{
  g_return_if_fail (CK_IS_REVIEW (self));

  self->is_started = TRUE;
  read_document (self);
}

void
ck_review_reset (CkReview *self)
{
  g_return_if_fail (CK_IS_REVIEW (self));

  self->is_started = FALSE;
  self->wanted = NULL;
  end_job (self);
}

void
ck_review_set_running (CkReview *self, gboolean running)
{
  g_return_if_fail (CK_IS_REVIEW (self));

  self->is_running = running;
  judge_next (self);
}

void
ck_review_judge (CkReview *self, CkNode *node)
{
  g_return_if_fail (CK_IS_REVIEW (self) && node->parent != NULL);

  self->wanted = node;
  judge_next (self);
}

CkCursor *
ck_review_get_cursor (CkReview *self)
{
  return self->cursor;
}

gboolean
ck_review_is_started (CkReview *self)
{
  return self->is_started;
}

gboolean
ck_review_is_finished (CkReview *self)
{
  return self->is_started && self->n_judged == self->line->len;
}

guint
ck_review_get_length (CkReview *self)
{
  return self->line->len;
}

guint
ck_review_count_judged (CkReview *self)
{
  return self->n_judged;
}

const CkJudgement *
ck_review_get_judgement (CkReview *self, guint ply)
{
  return ply < self->n_judged ? ((CkNode *) g_ptr_array_index (self->line, ply))->judgement : NULL;
}

guint
ck_review_get_ply (CkReview *self)
{
  const CkNode *node = ck_cursor_get_node (self->cursor);

  while (node->ply > 0 &&
         (node->ply > self->line->len || g_ptr_array_index (self->line, node->ply - 1) != node))
    node = node->parent;

  return node->ply;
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

CkProof
ck_review_get_proof (CkReview *self, guint ply)
{
  const CkJudgement *judgement = ck_review_get_judgement (self, MAX (ply, 1) - 1);

  if (judgement == NULL)
    return CK_PROOF_NONE;

  return ply == 0 ? judgement->best.proof : judgement->played.proof;
}

guint
ck_review_count_verdicts (CkReview *self, CkSide side, CkVerdict verdict)
{
  guint count = 0;

  for (guint ply = 0; ply < self->n_judged; ply++)
    {
      const CkJudgement *judgement = ck_review_get_judgement (self, ply);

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
  int n_judged = (int) self->n_judged;

  for (int at = MIN ((int) ply, n_judged + 1) + direction; at >= 1 && at <= n_judged;
       at += direction)
    if ((guint) at == self->slide ||
        ck_review_get_judgement (self, (guint) at - 1)->verdict >= CK_VERDICT_MISTAKE)
      return (guint) at;

  return 0;
}
