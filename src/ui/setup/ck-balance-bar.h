/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CK_TYPE_BALANCE_BAR (ck_balance_bar_get_type ())

/* The share of the points that each side can expect, in the colours of its pieces. It is only a
 * picture: say the same in words beside it. */
G_DECLARE_FINAL_TYPE (CkBalanceBar, ck_balance_bar, CK, BALANCE_BAR, GtkWidget)

void ck_balance_bar_set_score (CkBalanceBar *self, int dark_score);

G_END_DECLS
