/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-endings.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* The exact result, for the side to move, of the game's last position: with best play, both draw
 * rules and the game's history. A game that has ended has the result that the rules give it.
 * Returns FALSE if there are no endings or they do not hold the position. */
gboolean ck_solve_game (const CkEndings *endings, const CkGame *game, CkSolvedResult *result);

/* The same after a legal move, for the side that plays it. Whoever always plays a move that keeps
 * the result gets that result. */
gboolean
ck_solve_move (const CkEndings *endings, const CkGame *game, CkMove move, CkSolvedResult *result);

G_END_DECLS
