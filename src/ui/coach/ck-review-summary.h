/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ck-review.h"

G_BEGIN_DECLS

#define CK_TYPE_REVIEW_SUMMARY (ck_review_summary_get_type ())

/* A table of how many moves of each verdict each side played. */
G_DECLARE_FINAL_TYPE (CkReviewSummary, ck_review_summary, CK, REVIEW_SUMMARY, GtkGrid)

/* Once. The names, of Dark and Light, are plain text. */
void ck_review_summary_set_review (CkReviewSummary *self,
                                   CkReview *review,
                                   const char *const names[CK_N_SIDES]);

G_END_DECLS
