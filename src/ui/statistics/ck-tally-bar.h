/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

#define CK_TYPE_TALLY_BAR (ck_tally_bar_get_type ())

/* Wins, draws and losses as the parts of one bar. Each part carries its number, and is striped for
 * as much of it as was assisted. */
G_DECLARE_FINAL_TYPE (CkTallyBar, ck_tally_bar, CK, TALLY_BAR, GtkWidget)

void ck_tally_bar_set_tally (CkTallyBar *self, const CkTally *tally);

/* The style class that colours a score: "won", "drawn" or "lost". */
const char *ck_score_get_css_class (CkScore score);

G_END_DECLS
