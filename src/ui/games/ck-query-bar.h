/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-query.h"

G_BEGIN_DECLS

#define CK_TYPE_QUERY_BAR (ck_query_bar_get_type ())

/* A search entry, and a menu of filters and orders.
 *
 * Signal "changed": the query is another.
 * Signal "dismissed": Escape was pressed, with no search to clear. */
G_DECLARE_FINAL_TYPE (CkQueryBar, ck_query_bar, CK, QUERY_BAR, GtkBox)

/* Past games and opened ones have different things to be asked about. */
void ck_query_bar_set_up (CkQueryBar *self, gboolean is_for_past_games);

/* Its search is borrowed from the entry. */
CkQuery ck_query_bar_get_query (CkQueryBar *self);
/* Clears the search and the filters, and then filters by that result. */
void ck_query_bar_reset (CkQueryBar *self, CkResultFilter result);

G_END_DECLS
