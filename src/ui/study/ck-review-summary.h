/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

#define CK_TYPE_REVIEW_SUMMARY (ck_review_summary_get_type ())

/* A table of how many moves of each verdict each side played. */
G_DECLARE_FINAL_TYPE (CkReviewSummary, ck_review_summary, CK, REVIEW_SUMMARY, GtkGrid)

/* Once. */
void ck_review_summary_follow (CkReviewSummary *self, CkStudy *study);

G_END_DECLS
