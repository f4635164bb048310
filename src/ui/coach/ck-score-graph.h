/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ck-review.h"

G_BEGIN_DECLS

#define CK_TYPE_SCORE_GRAPH (ck_score_graph_get_type ())

/* Who stood better after each move: the more of a side's colour, the better it stood. It works as a
 * slider over the moves, and tells assistive tools in words what it shows at the chosen one.
 *
 * Property "flipped": Dark is at the bottom.
 * Signal "ply-chosen" (guint ply): answer with ck_score_graph_set_ply (). */
G_DECLARE_FINAL_TYPE (CkScoreGraph, ck_score_graph, CK, SCORE_GRAPH, GtkWidget)

/* Once, before it is shown. */
void ck_score_graph_set_review (CkScoreGraph *self, CkReview *review);
void ck_score_graph_set_ply (CkScoreGraph *self, guint ply);

G_END_DECLS
