/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-step.h"

static void
claim_clear (gpointer data)
{
  CkClaim *claim = data;

  g_free (claim->words);
  g_free (claim->opening);
}

static void
step_clear (gpointer data)
{
  CkStep *step = data;

  ck_document_unref (step->document);
  g_free (step->text);
  g_free (step->otherwise);
  g_array_unref (step->claims);
}

CkStep *
ck_step_new (CkTask task, CkDocument *document, CkNode *start)
{
  CkStep *step = g_rc_box_new0 (CkStep);

  step->task = task;
  step->document = ck_document_ref (document);
  step->start = start;
  step->side = start->position.turn;
  step->claims = g_array_new (FALSE, FALSE, sizeof (CkClaim));
  g_array_set_clear_func (step->claims, claim_clear);

  return step;
}

CkStep *
ck_step_copy (const CkStep *step)
{
  g_autoptr (CkDocument) document = ck_document_copy (step->document);
  CkStep *copy =
      ck_step_new (step->task, document, ck_document_get_node (document, step->start->ply));

  copy->side = step->side;
  copy->marks = step->marks;
  copy->text = g_strdup (step->text);
  copy->otherwise = g_strdup (step->otherwise);
  copy->accepts_any_move = step->accepts_any_move;
  copy->may_end_early = step->may_end_early;

  return copy;
}

CkStep *
ck_step_ref (CkStep *step)
{
  return g_rc_box_acquire (step);
}

void
ck_step_unref (CkStep *step)
{
  g_rc_box_release_full (step, step_clear);
}

gboolean
ck_step_is_played_out (const CkStep *step)
{
  return step->task == CK_TASK_WIN || step->task == CK_TASK_DRAW;
}

gboolean
ck_answer_is_wrong (const CkNode *answer)
{
  const char *sign = ck_node_get_sign (answer);

  return g_str_equal (sign, "?") || g_str_equal (sign, "??") ||
         (answer->judgement != NULL && answer->judgement->verdict >= CK_VERDICT_MISTAKE);
}

CkNode *
ck_answer_find_right (const CkNode *node)
{
  CkNode *answer = node->next;

  while (answer != NULL && ck_answer_is_wrong (answer))
    answer = answer->alternative;

  return answer;
}
