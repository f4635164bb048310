/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CK_TYPE_BOARD_LAYOUT (ck_board_layout_get_type ())

/* Gives a board all the room that it can use, with a side column beside it or, in a narrow window,
 * below it. Each part is a property that holds a widget, and all but the board are optional:
 *
 *   "board"
 *   "top", "bottom"  strips along the board; in a low window, at the ends of the column
 *   "panel"          first in the column, always shown, at its natural height if there is room.
 *                    Keep its minimum height small and steady: below the board it costs board size.
 *   "moves"          next in the column, shown only if there is room to spare
 *   "controls"       last in the column, always shown
 */
G_DECLARE_FINAL_TYPE (CkBoardLayout, ck_board_layout, CK, BOARD_LAYOUT, GtkWidget)

G_END_DECLS
