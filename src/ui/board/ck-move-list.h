/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/ck-game.h"

G_BEGIN_DECLS

#define CK_TYPE_MOVE_LIST (ck_move_list_get_type ())

/* A game's moves in two columns, with the one that led to the shown position selected.
 *
 * Signal "ply-chosen" (guint ply): the user asks for the position after that many moves. Answer
 * with ck_move_list_set_ply (). */
G_DECLARE_FINAL_TYPE (CkMoveList, ck_move_list, CK, MOVE_LIST, AdwBin)

/* Moves that were there before keep their marks. */
void ck_move_list_set_game (CkMoveList *self, const CkGame *game);
void ck_move_list_set_ply (CkMoveList *self, guint ply);

/* Puts a short mark, such as "??", after the move that is played from a ply. The description is for
 * screen readers. Each may be NULL. */
void ck_move_list_set_mark (CkMoveList *self,
                            guint ply,
                            const char *mark,
                            const char *style_class,
                            const char *description);

/* Gives a page the actions moves.first, moves.previous, moves.next and moves.last, which
 * CkStepButtons uses, on Home, Page Up, Page Down and End, and on Left and Right wherever the
 * focus has no use for them. They work also while the list is hidden. */
void ck_move_list_add_actions (CkMoveList *self, GtkWidget *page);

G_END_DECLS
