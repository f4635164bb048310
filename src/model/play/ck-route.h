/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-movegen.h"

G_BEGIN_DECLS

/* A route is the beginning of a move: its piece and its first hops. Several moves may share one. */
typedef struct
{
  CkMove move;
  int n_hops;
} CkRoute;

/* Those of the moves that begin with the route. */
void ck_route_filter (CkRoute route, const CkMoveList *moves, CkMoveList *kept);

/* How many different routes of the moves end on the square, after more than n_made hops and at most
 * max_hops: 0, 1, or 2 for any more. With one, it is put in route. */
int ck_route_find (const CkMoveList *moves, int square, int n_made, int max_hops, CkRoute *route);

G_END_DECLS
