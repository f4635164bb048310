/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/collection/ck-bookcase.h"

G_BEGIN_DECLS

#define CK_TYPE_BROWSER_VIEW (ck_browser_view_get_type ())

/* Searches, lists, opens and exports games: past ones, or those of a collection.
 *
 * Signal "delete" (GPtrArray of CkGameItem): the user wants those games deleted. */
G_DECLARE_FINAL_TYPE (CkBrowserView, ck_browser_view, CK, BROWSER_VIEW, GtkBox)

/* The browser has the games of the open collection or, if that is given as NULL, past ones. */
CkBrowserView *
ck_browser_view_new (CkBrowser *browser, CkBookcase *bookcase, CkCollection *collection);
/* Exports the selection in selection mode, and otherwise every game. */
void ck_browser_view_export (CkBrowserView *self);

/* Shows a past game, or an entry of the open collection. */
void ck_game_item_present (GtkWidget *from, CkGameItem *item);

G_END_DECLS
