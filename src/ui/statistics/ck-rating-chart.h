/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

#define CK_TYPE_RATING_CHART (ck_rating_chart_get_type ())

/* A person's rating from game to game, as a line among those of the nearest levels. Its accessible
 * description tells the same in words. */
G_DECLARE_FINAL_TYPE (CkRatingChart, ck_rating_chart, CK, RATING_CHART, GtkWidget)

/* Of CkRatingSteps, at least one. */
void ck_rating_chart_set_steps (CkRatingChart *self, GArray *steps);

G_END_DECLS
