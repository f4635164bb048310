/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

#define CK_TYPE_FORM_CHART (ck_form_chart_get_type ())

/* The latest games as columns: up for a win, down for a loss, and the longer the stronger the
 * opponent. Its accessible description tells the same in words. */
G_DECLARE_FINAL_TYPE (CkFormChart, ck_form_chart, CK, FORM_CHART, GtkWidget)

void ck_form_chart_set_games (CkFormChart *self, const CkRecentGame *games, guint n_games);

G_END_DECLS
