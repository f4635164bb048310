/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/mistakes/ck-mistake-survey.h"
#include "model/mistakes/ck-review-queue.h"

G_BEGIN_DECLS

#define CK_TYPE_REVIEW_ROW (ck_review_row_get_type ())

/* Offers to review the games that a survey lacks, and shows how far that has got. It hides when it
 * has nothing to offer. */
G_DECLARE_FINAL_TYPE (CkReviewRow, ck_review_row, CK, REVIEW_ROW, AdwPreferencesRow)

void ck_review_row_set_queue (CkReviewRow *self, CkReviewQueue *queue);
void ck_review_row_set_survey (CkReviewRow *self, const CkMistakeSurvey *survey);

G_END_DECLS
