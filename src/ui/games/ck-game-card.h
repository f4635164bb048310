/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

#define CK_TYPE_GAME_CARD (ck_game_card_get_type ())

#define CK_GAME_CARD_DIAGRAM_PX 64
#define CK_GAME_CARD_LINES 3

/* A game's last position, caption and result. */
G_DECLARE_FINAL_TYPE (CkGameCard, ck_game_card, CK, GAME_CARD, GtkBox)

void
ck_game_card_set_item (CkGameCard *self, CkGameItem *item, gboolean has_check, gboolean is_checked);
/* The one that resumes an abandoned game, or NULL. */
GtkWidget *ck_game_card_get_button (CkGameCard *self);

G_END_DECLS
