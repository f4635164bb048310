/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ck-board.h"

G_BEGIN_DECLS

/* Gives a page actions on whatever its board shows: position.flip (F), position.copy (Ctrl+C),
 * position.save-picture and position.play-on. */
void ck_position_actions_add (CkBoard *board, GtkWidget *page);

/* Those four with "Square Numbers", as sections to append to a page's menu. */
void ck_position_actions_append_to_menu (GMenu *menu);

G_END_DECLS
