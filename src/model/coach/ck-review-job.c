/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-review-job.h"

#include "coach/ck-jury.h"
#include "coach/ck-losing-move.h"

typedef struct
{
  GPtrArray *judgements;
  CkSide loser;
} Loss;

static gboolean
add_finding (guint ply, const CkJudgement *judgement, gpointer findings)
{
  g_array_append_vals (findings, &(CkFinding){ ply, *judgement }, 1);

  return TRUE;
}

static gpointer
judge_moves (const CkThought *thought)
{
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (CkFinding));
  guint length = ck_game_get_length (thought->game);
  CkRequest request = thought->request;

  request.threads = MIN (request.threads, CK_JURY_USUAL_SIZE);

  return ck_jury_judge (thought->engine, thought->game, length - GPOINTER_TO_UINT (thought->data),
                        length, &request, add_finding, findings)
             ? g_steal_pointer (&findings)
             : NULL;
}

CkJob
ck_review_job_for_moves (const CkRequest *request, guint n_moves)
{
  return (CkJob){ judge_moves, (GDestroyNotify) g_array_unref, *request,
                  GUINT_TO_POINTER (n_moves) };
}

static gpointer
search_losing_move (const CkThought *thought)
{
  const Loss *loss = thought->data;
  CkJudgement judgement;
  GArray *findings;
  int ply;

  if (!ck_losing_move_search (thought->engine, thought->game, loss->judgements, loss->loser,
                              &thought->request, &ply, &judgement))
    return NULL;

  findings = g_array_new (FALSE, FALSE, sizeof (CkFinding));
  if (ply >= 0)
    add_finding ((guint) ply, &judgement, findings);

  return findings;
}

static void
loss_free (gpointer data)
{
  Loss *loss = data;

  g_ptr_array_unref (loss->judgements);
  g_free (loss);
}

CkJob
ck_review_job_for_losing_move (const CkRequest *request, const GPtrArray *judgements, CkSide loser)
{
  Loss *loss = g_new (Loss, 1);

  *loss = (Loss){ g_ptr_array_new_full (judgements->len, g_free), loser };

  for (guint ply = 0; ply < judgements->len; ply++)
    g_ptr_array_add (loss->judgements, g_memdup2 (judgements->pdata[ply], sizeof (CkJudgement)));

  return (CkJob){ search_losing_move, (GDestroyNotify) g_array_unref, *request, loss, loss_free };
}
