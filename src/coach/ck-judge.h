/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-motif.h"
#include "engine/ck-engine.h"

G_BEGIN_DECLS

/* For each search of a review: a game of 60 plies then takes under ten seconds. */
#define CK_REVIEW_SEARCH_MSEC 50

/* Judges a legal move in the game's position at a ply. It takes one or two searches within the
 * request's limits and, to confirm a mistake, two of twice the size. FALSE if it was cancelled. */
gboolean ck_judge_move (CkEngine *engine,
                        const CkGame *game,
                        guint ply,
                        CkMove move,
                        const CkRequest *request,
                        CkJudgement *judgement);

/* Sets the fault from the position and the two lines, and cuts the lines. */
void ck_judgement_find_fault (CkJudgement *self);

/* The line that the fault was read from. */
const CkLine *ck_judgement_get_evidence (const CkJudgement *judgement);
/* The shot that was there to be played, from its position, if it makes a fair puzzle; or NULL. */
CkGame *ck_judgement_dup_missed_shot (const CkJudgement *judgement);

/* For scores of the best and the played move in a position that is not solved. */
CkVerdict ck_verdict_from_scores (int best, int played);
G_END_DECLS
