/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ck-table.h"

G_BEGIN_DECLS

#define CK_TYPE_LINE_PLAYER (ck_line_player_get_type ())

/* Plays moves on a table one after another, slowly enough to follow. */
G_DECLARE_FINAL_TYPE (CkLinePlayer, ck_line_player, CK, LINE_PLAYER, GObject)

CkLinePlayer *ck_line_player_new (CkTable *table);

/* The pause before each move. Tests set it to 0. */
void ck_line_player_set_pause_msec (CkLinePlayer *self, guint pause_msec);

/* The moves start from the table's position. Showing another position stops them. */
void ck_line_player_start (CkLinePlayer *self, const CkMove *moves, int n_moves);
void ck_line_player_stop (CkLinePlayer *self);
gboolean ck_line_player_is_playing (CkLinePlayer *self);

G_END_DECLS
