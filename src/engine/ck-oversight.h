/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-movegen.h"

G_BEGIN_DECLS

/* What a search fails to see, as chances from 0 to 1. With every member zero it sees everything. */
typedef struct
{
  double capture;   /* that is the next move; twice this for the move after, and so on */
  double sacrifice; /* a step that offers a piece, which is how a shot begins */
  double last_ply;  /* of a line, so that depth can grow by less than a ply */
} CkOversight;

gboolean ck_oversight_is_none (const CkOversight *oversight);

/* In these two the seed picks the blind spots. A search keeps to one, so that a move which it
 * misses in one line is missed in all, as by a person, and it cannot hunt for a line where it is
 * lucky. */

/* Removes the moves that go unnoticed so many plies ahead. Of captures, none may be left. */
void ck_oversight_hide_moves (const CkOversight *oversight,
                              guint32 seed,
                              const CkPosition *position,
                              int ply,
                              CkMoveList *legal);
gboolean
ck_oversight_stops_short (const CkOversight *oversight, guint32 seed, const CkPosition *position);

G_END_DECLS
