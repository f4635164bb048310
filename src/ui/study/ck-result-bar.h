/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ck-position-index.h"

G_BEGIN_DECLS

#define CK_TYPE_RESULT_BAR (ck_result_bar_get_type ())

/* Dark's wins, the draws and Light's wins as the parts of one bar, in the colours of the pieces.
 * A part gives its percentage if there is room. Games without a result leave the end empty. */
G_DECLARE_FINAL_TYPE (CkResultBar, ck_result_bar, CK, RESULT_BAR, GtkWidget)

void ck_result_bar_set_results (CkResultBar *self, const CkResults *results, CkSide first);

G_END_DECLS
