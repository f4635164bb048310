/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

/* The jobs of a review. The result of each is a GArray of these. */
typedef struct
{
  guint ply;
  CkJudgement judgement;
} CkFinding;

/* Judges the last moves of its game. */
CkJob ck_review_job_for_moves (const CkRequest *request, guint n_moves);
/* Searches its game for the losing move. The judgements are those of all its moves, and are copied.
 */
CkJob
ck_review_job_for_losing_move (const CkRequest *request, const GPtrArray *judgements, CkSide loser);

G_END_DECLS
