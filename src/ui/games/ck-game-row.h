/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

#define CK_TYPE_GAME_ROW (ck_game_row_get_type ())

/* A game in a list. A list view binds some two hundred rows to show a dozen, so a row fills itself
 * in only when it comes into sight, and in a way that never changes its size. */
G_DECLARE_FINAL_TYPE (CkGameRow, ck_game_row, CK, GAME_ROW, GtkBox)

/* The item may be NULL. */
void ck_game_row_set_item (CkGameRow *self, CkGameItem *item);
CkGameItem *ck_game_row_get_item (CkGameRow *self);
void ck_game_row_set_check (CkGameRow *self, gboolean is_shown, gboolean is_checked);

G_END_DECLS
