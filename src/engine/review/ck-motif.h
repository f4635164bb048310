/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-request.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* A line is read this far: beyond it, a search's moves are too shallow to be believed. */
#define CK_MOTIF_HORIZON 16
/* A motif that begins later than this has too little to do with the line's first move. */
#define CK_MOTIF_LATEST_START 7

typedef enum
{
  CK_MOTIF_NONE,
  CK_MOTIF_TWO_FOR_ONE,
  CK_MOTIF_SHOT,  /* any other sacrifice that wins more than it gives */
  CK_MOTIF_TRAP,  /* a piece with no safe move is captured */
  CK_MOTIF_PIECE, /* pieces are won in some other way */
  CK_MOTIF_WIN,   /* no piece is won, but the other side is left without a move */
  CK_MOTIF_KING,  /* no piece is won, but a man is crowned and survives */
} CkMotifKind;

/* What a line of play shows one side to gain. It is read from the moves alone, never from a score.
 */
typedef struct
{
  CkMotifKind kind;
  int start;  /* the ply at which it begins: earlier ones win nothing */
  int length; /* the plies from the start of the line that show it */
  int given;
  int taken;
  int square;     /* where the piece is trapped or crowned */
  CkPiece victim; /* if exactly one piece is taken and none given */
} CkMotif;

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
