/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ck-review.h"

G_BEGIN_DECLS

#define CK_TYPE_SCORE_GRAPH (ck_score_graph_get_type ())

/* Who stood better after each move: the more of a side's colour, the better it stood. It works as a
 * slider over the moves, and tells assistive tools in words what it shows at the chosen one.
 *
 * Properties: "review", which is set once, and "flipped": Dark is at the bottom.
 * Signal "ply-chosen" (guint ply): the user asks for the position after that many moves. */
G_DECLARE_FINAL_TYPE (CkScoreGraph, ck_score_graph, CK, SCORE_GRAPH, GtkWidget)

G_END_DECLS
