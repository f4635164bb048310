/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-browser.h"

G_BEGIN_DECLS

#define CK_TYPE_GAME_LIST (ck_game_list_get_type ())

/* The rows of a browser, with a selection mode and a context menu. The menu and the Delete key use
 * the "games" actions of an ancestor.
 *
 * Signal "activated" (CkGameItem). Signal "selection-changed". */
G_DECLARE_FINAL_TYPE (CkGameList, ck_game_list, CK, GAME_LIST, GtkWidget)

void ck_game_list_set_browser (CkGameList *self, CkBrowser *browser);
void ck_game_list_scroll_to_top (CkGameList *self);

void ck_game_list_set_selecting (CkGameList *self, gboolean is_selecting);
void ck_game_list_select_all (CkGameList *self, gboolean is_selected);
/* What the actions apply to: in selection mode the selected games that are listed, and otherwise
 * the one that the menu or key was used on. */
GPtrArray *ck_game_list_dup_targets (CkGameList *self);

G_END_DECLS
