/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

/* A game of that many king's steps, with no position twice, that ends in the position of the FEN.
 * Both sides need a king with room to move. */
CkGame *ck_test_quiet_game (const char *fen, guint n_plies);

G_END_DECLS
