/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-movegen.h"

G_BEGIN_DECLS

/* What a search fails to see, as chances from 0 to 1. With every member zero it sees everything. */
typedef struct
{
  double capture;   /* at any ply but the first, where the rules point it out */
  double sacrifice; /* a step that offers a piece, as a shot does; twice this at the second ply… */
  double last_ply;  /* of a line, so that depth can grow by less than a ply */

  /* Picks the blind spots. A move that is missed in one line is thus missed in all, as by a person,
   * and the search cannot hunt for a line in which it is lucky. */
  guint32 seed;
} CkOversight;

/* Whether the point of a move, so many plies ahead, goes unnoticed. */
gboolean
ck_oversight_misses (const CkOversight *self, const CkPosition *position, CkMove move, int ply);
/* Removes such moves from a list that is not empty. Of captures, none may be left. */
void ck_oversight_hide_moves (const CkOversight *self,
                              const CkPosition *position,
                              CkMoveList *legal,
                              int ply);
/* Whether a line that has come to this position ends without its last ply. */
gboolean ck_oversight_stops_short (const CkOversight *self, const CkPosition *position);

G_END_DECLS
