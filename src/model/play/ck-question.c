/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ck-question.h"

#include <glib/gi18n.h>

#include "engine/ck-solver.h"

static gpointer
find_hint (const CkThought *thought)
{
  return ck_advice_find_hint (thought->engine, thought->game, &thought->request);
}

static gpointer
find_warning (const CkThought *thought)
{
  return ck_advice_find_warning (thought->engine, thought->game, &thought->request);
}

static gpointer
find_refutation (const CkThought *thought)
{
  return ck_advice_find_refutation (thought->engine, thought->game, &thought->request);
}

static gpointer
find_defence (const CkThought *thought)
{
  g_autoptr (CkAdvice) advice = g_new0 (CkAdvice, 1);
  CkSolvedResult result;

  if (!ck_engine_choose (thought->engine, CK_LEVEL_MASTER, thought->game, &thought->request,
                         &advice->line))
    return NULL;

  advice->line.length = 1;

  if (ck_solve_game (ck_engine_get_endings (thought->engine), thought->game, &result) &&
      result != CK_SOLVED_LOSS)
    advice->sentence = g_strdup (
        result == CK_SOLVED_DRAW ? _ ("That lets the win go: now your opponent can hold a draw.")
                                 : _ ("That turns the game round: now your opponent can win."));

  return g_steal_pointer (&advice);
}

CkJob
ck_question_make_job (CkQuestion question, guint64 nodes)
{
  static const struct
  {
    CkThinkFunc think;
    gint64 time_msec;
  } jobs[] = {
    [CK_QUESTION_HINT] = { find_hint, 400 },
    [CK_QUESTION_WARNING] = { find_warning, 80 },
    [CK_QUESTION_REFUTATION] = { find_refutation, 200 },
    [CK_QUESTION_DEFENCE] = { find_defence, 200 },
  };

  return (CkJob){
    .think = jobs[question].think,
    .free_result = (GDestroyNotify) ck_advice_free,
    .request = { .time_msec = nodes == 0 ? jobs[question].time_msec : 0, .nodes = nodes },
  };
}
