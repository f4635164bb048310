/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-judgement.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* A line is read this far: beyond it, a search's moves are too shallow to be believed. */
#define CK_MOTIF_HORIZON 16
/* A motif that begins later than this has too little to do with the line's first move. */
#define CK_MOTIF_LATEST_START 7

/* The pieces that the side to move is down in the captures that end the game so far. */
int ck_motif_count_owed (const CkGame *game);

/* A line that opens by taking back what is owed wins nothing by that. */
CkMotif ck_motif_find (const CkPosition *position, int owed, const CkLine *line, CkSide winner);

static inline int
ck_motif_get_gain (const CkMotif *motif)
{
  return motif->taken - motif->given;
}

static inline gboolean
ck_motif_is_shot (const CkMotif *motif)
{
  return motif->kind == CK_MOTIF_TWO_FOR_ONE || motif->kind == CK_MOTIF_SHOT;
}

G_END_DECLS
