/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

#define CK_TYPE_BROWSER_VIEW (ck_browser_view_get_type ())

/* Searches, lists, opens and exports games: past ones, or those of a collection.
 *
 * Signal "delete" (GPtrArray of CkGameItem): the user wants those past games deleted. */
G_DECLARE_FINAL_TYPE (CkBrowserView, ck_browser_view, CK, BROWSER_VIEW, GtkBox)

CkBrowserView *ck_browser_view_new (gboolean is_for_past_games);
/* The array is of CkGameItems, and must not change. */
void ck_browser_view_set_games (CkBrowserView *self, GPtrArray *games, guint n_faulty);
/* Exports the selection in selection mode, and otherwise every game. */
void ck_browser_view_export (CkBrowserView *self);

/* Shows a game in the viewer. */
void ck_game_item_present (GtkWidget *from, CkGameItem *item);

G_END_DECLS
