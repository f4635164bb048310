/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-walkthrough.h"

#include "model/coach/ck-judge-job.h"

struct _CkWalkthrough
{
  GObject parent_instance;

  CkReview *review;
  CkTable *table;
  CkLinePlayer *player;

  guint ply;
  CkScene scene;
  CkGame *shown;
  CkJudgement attempt;
  gboolean shows_attempt;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (CkWalkthrough, ck_walkthrough, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_scene (CkWalkthrough *self, CkScene scene)
{
  self->scene = scene;
  if (scene != CK_SCENE_WHY)
    self->shows_attempt = scene == CK_SCENE_TRIED;

  ck_table_set_interactive (self->table, scene == CK_SCENE_TRYING);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_ply (CkWalkthrough *self, guint ply)
{
  const CkGame *game = ck_review_get_game (self->review);

  ck_clear_job (&self->job);
  ck_line_player_stop (self->player);

  /* The table may play the move that leads here, which is not to be noted a second time. */
  g_clear_pointer (&self->shown, ck_game_free);
  ck_table_show_game (self->table, game, ply);
  self->shown = ck_game_copy_to_ply (game, ply);
}

static void
on_played (CkWalkthrough *self, const CkPosition *before, const CkMove *move)
{
  if (self->shown != NULL)
    ck_game_push (self->shown, *move);
}

static void
show_attempt (CkWalkthrough *self, const CkJudgement *attempt)
{
  self->attempt = *attempt;

  if (attempt->fault != CK_FAULT_NONE && attempt->fault != CK_FAULT_MISSES)
    ck_line_player_start (self->player, attempt->played.moves + 1, attempt->played.length - 1);

  set_scene (self, CK_SCENE_TRIED);
}

static void
on_attempt_judged (GObject *thinker, GAsyncResult *result, gpointer user_data)
{
  g_autofree CkJudgement *attempt = ck_thinker_judge_finish (CK_THINKER (thinker), result);

  if (attempt != NULL)
    show_attempt (user_data, attempt);
}

/* The two moves that the review has spoken of keep their verdicts, whatever a new search says. */
static void
on_chosen (CkWalkthrough *self, const CkMove *move)
{
  const CkJudgement *known = ck_walkthrough_get_judgement (self);

  if (ck_move_equal (*move, known->played.moves[0]))
    {
      show_attempt (self, known);
    }
  else if (ck_move_equal (*move, known->best.moves[0]))
    {
      show_attempt (self, &(CkJudgement){ .position = known->position,
                                          .verdict = CK_VERDICT_BEST,
                                          .played = known->best,
                                          .best = known->best });
    }
  else
    {
      self->job = g_cancellable_new ();
      ck_thinker_judge_async (
          ck_review_get_thinker (self->review), ck_review_get_game (self->review), self->ply - 1,
          *move, ck_review_get_request (self->review), self->job, on_attempt_judged, self);
      set_scene (self, CK_SCENE_CHECKING);
    }
}

static void
on_judged (CkWalkthrough *self, guint ply)
{
  if (ply + 1 == self->ply || ck_walkthrough_is_at_slide (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
ck_walkthrough_finalize (GObject *object)
{
  CkWalkthrough *self = CK_WALKTHROUGH (object);

  ck_clear_job (&self->job);
  g_clear_pointer (&self->shown, ck_game_free);
  g_clear_object (&self->player);
  g_clear_object (&self->table);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (ck_walkthrough_parent_class)->finalize (object);
}

static void
ck_walkthrough_class_init (CkWalkthroughClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_walkthrough_finalize;

  changed_signal = g_signal_new ("changed", CK_TYPE_WALKTHROUGH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ck_walkthrough_init (CkWalkthrough *self)
{
  self->table = ck_table_new ();
  self->player = ck_line_player_new (self->table);

  g_signal_connect_object (self->table, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
}

CkWalkthrough *
ck_walkthrough_new (CkReview *review)
{
  CkWalkthrough *self = g_object_new (CK_TYPE_WALKTHROUGH, NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  show_ply (self, 0);
  set_scene (self, CK_SCENE_GAME);

  return self;
}

CkTable *
ck_walkthrough_get_table (CkWalkthrough *self)
{
  return self->table;
}

CkLinePlayer *
ck_walkthrough_get_player (CkWalkthrough *self)
{
  return self->player;
}

CkScene
ck_walkthrough_get_scene (CkWalkthrough *self)
{
  return self->scene;
}

const CkGame *
ck_walkthrough_get_shown (CkWalkthrough *self)
{
  return self->shown;
}

guint
ck_walkthrough_get_ply (CkWalkthrough *self)
{
  return self->ply;
}

void
ck_walkthrough_go_to (CkWalkthrough *self, guint ply)
{
  g_return_if_fail (CK_IS_WALKTHROUGH (self));

  ply = MIN (ply, ck_game_get_length (ck_review_get_game (self->review)));
  if (ply == self->ply && self->scene == CK_SCENE_GAME)
    return;

  self->ply = ply;
  show_ply (self, ply);
  set_scene (self, CK_SCENE_GAME);
}

const CkJudgement *
ck_walkthrough_get_judgement (CkWalkthrough *self)
{
  return self->ply > 0 ? ck_review_get_judgement (self->review, self->ply - 1) : NULL;
}

const CkJudgement *
ck_walkthrough_get_attempt (CkWalkthrough *self)
{
  return self->shows_attempt ? &self->attempt : NULL;
}

gboolean
ck_walkthrough_is_at_slide (CkWalkthrough *self)
{
  return self->ply > 0 && self->ply == ck_review_get_slide (self->review);
}

gboolean
ck_walkthrough_is_at_fault (CkWalkthrough *self)
{
  const CkJudgement *judgement = ck_walkthrough_get_judgement (self);

  return judgement != NULL && judgement->verdict >= CK_VERDICT_INACCURACY;
}

void
ck_walkthrough_show_why (CkWalkthrough *self)
{
  const CkLine *line;

  if (!ck_walkthrough_is_at_fault (self))
    return;

  self->shows_attempt = self->shows_attempt && self->attempt.verdict >= CK_VERDICT_INACCURACY;
  line = ck_judgement_get_evidence (self->shows_attempt ? &self->attempt
                                                        : ck_walkthrough_get_judgement (self));
  show_ply (self, self->ply - 1);
  ck_line_player_start (self->player, line->moves, line->length);
  set_scene (self, CK_SCENE_WHY);
}

void
ck_walkthrough_show_better (CkWalkthrough *self)
{
  if (!ck_walkthrough_is_at_fault (self))
    return;

  show_ply (self, self->ply - 1);
  ck_table_set_hint (self->table, 0, &ck_walkthrough_get_judgement (self)->best.moves[0]);
  set_scene (self, CK_SCENE_BETTER);
}

void
ck_walkthrough_try_again (CkWalkthrough *self)
{
  if (!ck_walkthrough_is_at_fault (self))
    return;

  show_ply (self, self->ply - 1);
  set_scene (self, CK_SCENE_TRYING);
}
