/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

#define CK_TYPE_REVIEW (ck_review_get_type ())

/* The judgements of a game's moves, which come in one by one, in order.
 *
 * Signal "judged" (guint ply): the move that is played from that ply has been judged.
 * Signal "shot-missed" (const CkGame *solution): it follows "judged". */
G_DECLARE_FINAL_TYPE (CkReview, ck_review, CK, REVIEW, GObject)

/* The game is copied. A NULL request is the app's own limits. */
CkReview *
ck_review_new (CkThinker *thinker, const CkGame *game, CkResult result, const CkRequest *request);

/* It judges only while it runs, which at first it does not, and goes on from where it stopped. */
void ck_review_set_running (CkReview *self, gboolean running);

CkThinker *ck_review_get_thinker (CkReview *self);
const CkRequest *ck_review_get_request (CkReview *self);
const CkGame *ck_review_get_game (CkReview *self);
guint ck_review_count_judged (CkReview *self);
gboolean ck_review_is_finished (CkReview *self);

/* NULL if the move from that ply has not been judged, or there is none. */
const CkJudgement *ck_review_get_judgement (CkReview *self, guint ply);
/* Dark's score after that many moves. FALSE if it is not known yet. */
gboolean ck_review_get_score (CkReview *self, guint ply, int *score);
guint ck_review_count_verdicts (CkReview *self, CkSide side, CkVerdict verdict);

/* Where a game that was lost with no clear mistake slipped most: the ply that the loser's move led
 * to. 0 for any other game, and until the review is finished. */
guint ck_review_get_slide (CkReview *self);
/* The nearest ply after (1) or before (-1) this one that a mistake, a blunder or the slide led to,
 * or 0. */
guint ck_review_find_turning_point (CkReview *self, guint ply, int direction);

G_END_DECLS
