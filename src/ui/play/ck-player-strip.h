/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/play/ck-play.h"

G_BEGIN_DECLS

#define CK_TYPE_PLAYER_STRIP (ck_player_strip_get_type ())

/* Who plays a side, what they have taken, and whether it is their turn.
 *
 * Properties: "play", "scoreboard" and "side" (CkSide). The template binds "has-turn" and
 * "n-taken". */
G_DECLARE_FINAL_TYPE (CkPlayerStrip, ck_player_strip, CK, PLAYER_STRIP, GtkBox)

G_END_DECLS
