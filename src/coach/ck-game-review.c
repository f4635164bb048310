/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/ck-game-review.h"

#include "coach/ck-losing-move.h"

typedef struct
{
  gboolean is_lost;
  CkSide loser;
  GPtrArray *judgements;
  guint n_reported;
  CkJudgedFunc func;
  gpointer user_data;
} Review;

static gboolean
report (Review *review, guint end_ply)
{
  for (; review->n_reported < end_ply; review->n_reported++)
    if (!review->func (review->n_reported,
                       g_ptr_array_index (review->judgements, review->n_reported),
                       review->user_data))
      return FALSE;

  return TRUE;
}

static gboolean
on_judged (guint ply, const CkJudgement *judgement, gpointer user_data)
{
  Review *review = user_data;

  g_ptr_array_add (review->judgements, g_memdup2 (judgement, sizeof *judgement));

  return report (review, review->is_lost
                             ? ck_losing_move_get_earliest (review->judgements, review->loser)
                             : ply + 1);
}

gboolean
ck_review_game (CkEngine *engine,
                const CkGame *game,
                CkOutcome outcome,
                const CkRequest *request,
                CkJudgedFunc func,
                gpointer user_data)
{
  g_autoptr (GPtrArray) judgements = g_ptr_array_new_with_free_func (g_free);
  Review review = { .judgements = judgements, .func = func, .user_data = user_data };

  review.is_lost = ck_outcome_get_loser (outcome, &review.loser);

  return ck_jury_judge (engine, game, 0, ck_game_get_length (game), request, on_judged, &review) &&
         (!review.is_lost ||
          ck_losing_move_ensure (engine, game, judgements, review.loser, request)) &&
         report (&review, judgements->len);
}
