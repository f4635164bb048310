/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-browser.h"

G_BEGIN_DECLS

#define CK_TYPE_QUERY_BAR (ck_query_bar_get_type ())

/* Edits a browser's query: a search entry, a player, and a menu of filters and orders.
 *
 * Property "buttons": a widget for the end of its first line.
 * Signal "changed": the query is another.
 * Signal "dismissed": Escape was pressed, with no search to clear. */
G_DECLARE_FINAL_TYPE (CkQueryBar, ck_query_bar, CK, QUERY_BAR, GtkBox)

/* Past games and opened ones have different things to be asked about. */
void ck_query_bar_set_up (CkQueryBar *self, CkBrowser *browser, gboolean is_for_past_games);

/* Clears the search and the filters, and then filters by that result. */
void ck_query_bar_reset (CkQueryBar *self, CkResultFilter result);

G_END_DECLS
