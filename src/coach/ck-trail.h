/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-line.h"

G_BEGIN_DECLS

/* A line with the positions along it, read for what one side, the winner, gains. */
typedef struct
{
  CkSide winner;
  CkSide loser;
  const CkMove *moves;
  int length;
  int head_start; /* the winner's, in an exchange that began before the line */
  CkPosition positions[CK_MAX_LINE + 1]; /* before each move, and after the last */
} CkTrail;

/* The line must outlive it. For what is owed, see ck_motif_count_owed (). */
void ck_trail_init (CkTrail *self,
                    const CkPosition *position,
                    int owed,
                    const CkLine *line,
                    CkSide winner);

int ck_trail_count_lost (const CkTrail *self, CkSide side, int from_ply, int to_ply);
/* The winner's, in pieces, from the start. */
int ck_trail_count_gain (const CkTrail *self, int ply);
gboolean ck_trail_is_capture_pending (const CkTrail *self, int ply);
/* Where pieces that stand on these squares at a ply stood at the start. */
CkSquares ck_trail_trace_back (const CkTrail *self, int ply, CkSquares pieces);

/* Where they stand after a move, unless it captures them. */
CkSquares ck_pieces_follow (CkSquares pieces, CkMove move);

G_END_DECLS
