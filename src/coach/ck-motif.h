/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-trail.h"
#include "game/ck-judgement.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* The plies of a line that are read at first, and if those show nothing. */
#define CK_MOTIF_HORIZON 16
#define CK_MOTIF_FAR_HORIZON 40
/* A motif that begins later than this has too little to do with the line's first move. */
#define CK_MOTIF_LATEST_START 7

/* The pieces that the side to move is down in the captures that end the game so far. */
int ck_motif_count_owed (const CkGame *game);

/* Pieces that are won for good, no move left, and a new king that survives. */
CkMotif ck_motif_find_gain (const CkTrail *trail);
CkMotif ck_motif_find_win (const CkTrail *trail);
CkMotif ck_motif_find_king (const CkTrail *trail);
/* The first of those three that a line shows. Taking back what is owed wins nothing. */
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

/* Whether pieces or the game are won so soon that one could see it through from the first move. */
static inline gboolean
ck_motif_is_combination (const CkMotif *motif)
{
  return motif->kind == CK_MOTIF_WIN
             ? motif->length <= CK_MOTIF_HORIZON
             : ck_motif_get_gain (motif) > 0 && motif->start <= CK_MOTIF_LATEST_START;
}

G_END_DECLS
