/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-review-job.h"

#include "coach/ck-jury.h"
#include "coach/ck-losing-move.h"

typedef struct
{
  CkErrand errand;
  GPtrArray *judgements;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->judgements);
  g_free (work);
}

static gboolean
keep_judgement (guint ply, const CkJudgement *judgement, gpointer judgements)
{
  g_ptr_array_index ((GPtrArray *) judgements, ply) = g_memdup2 (judgement, sizeof *judgement);

  return TRUE;
}

static gpointer
judge (const CkThought *thought)
{
  const Work *work = thought->data;
  const CkErrand *errand = &work->errand;
  GPtrArray *judgements = work->judgements;
  CkRequest request = thought->request;
  int losing_ply;
  CkSide loser;

  request.threads = MIN (request.threads, CK_JURY_USUAL_SIZE);

  if (!ck_jury_judge (thought->engine, thought->game, errand->first_ply, errand->end_ply, &request,
                      keep_judgement, judgements))
    return NULL;
  if (!ck_outcome_get_loser (errand->outcome, &loser))
    return g_ptr_array_ref (judgements);

  request.threads = 1;

  if (!ck_losing_move_ensure (thought->engine, thought->game, judgements, loser, &request))
    return NULL;

  losing_ply = ck_losing_move_find (judgements, loser);

  for (guint ply = 0; ply < judgements->len; ply++)
    if ((ply < errand->first_ply || ply >= errand->end_ply) && (int) ply != losing_ply)
      g_clear_pointer (&g_ptr_array_index (judgements, ply), g_free);

  return g_ptr_array_ref (judgements);
}

CkJob
ck_review_job_new (const CkErrand *errand, const CkRequest *request)
{
  Work *work = g_new (Work, 1);
  CkSide loser;

  *work = (Work){ *errand, g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_set_size (work->judgements, (int) errand->last->ply);

  if (ck_outcome_get_loser (errand->outcome, &loser))
    for (const CkNode *node = errand->last; node->parent != NULL; node = node->parent)
      if (node->judgement != NULL)
        keep_judgement (node->ply - 1, node->judgement, work->judgements);

  return (CkJob){ judge, (GDestroyNotify) g_ptr_array_unref, *request, work, work_free };
}
