/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-judge-job.h"

static gpointer
judge (const CkThought *thought)
{
  g_autofree CkJudgement *judgement = g_new (CkJudgement, 1);
  const CkMove *move = thought->data;

  if (!ck_judge_move (thought->engine, thought->game, ck_game_get_length (thought->game), *move,
                      &thought->request, judgement))
    return NULL;

  return g_steal_pointer (&judgement);
}

void
ck_thinker_judge_async (CkThinker *thinker,
                        const CkGame *game,
                        guint ply,
                        CkMove move,
                        const CkRequest *request,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (CkGame) before = ck_game_copy_to_ply (game, ply);
  CkJob job = {
    .think = judge,
    .free_result = g_free,
    .request = *request,
    .data = g_memdup2 (&move, sizeof move),
    .free_data = g_free,
  };

  ck_thinker_run_async (thinker, &job, before, cancellable, callback, user_data);
}

CkJudgement *
ck_thinker_judge_finish (CkThinker *thinker, GAsyncResult *result)
{
  return ck_thinker_run_finish (thinker, result, NULL);
}
