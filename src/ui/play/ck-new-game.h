/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-progress.h"
#include "model/play/ck-session.h"

G_BEGIN_DECLS

#define CK_TYPE_NEW_GAME (ck_new_game_get_type ())

G_DECLARE_FINAL_TYPE (CkNewGame, ck_new_game, CK, NEW_GAME, AdwBin)

/* Asks who plays and how, then starts the game and shows Play. The opening gives the
 * start and the moves that nobody chooses, as in a ballot; NULL is an ordinary game. */
void ck_new_game_present (GtkWidget *from,
                          CkSession *session,
                          CkProgress *progress,
                          const CkGame *opening);

G_END_DECLS
