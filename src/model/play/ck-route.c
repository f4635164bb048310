/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-route.h"

static gboolean
begins_with (CkMove move, CkRoute route)
{
  if (ck_move_count_hops (move) < route.n_hops)
    return FALSE;

  for (int n_hops = 0; n_hops <= route.n_hops; n_hops++)
    if (ck_move_get_landing (move, n_hops) != ck_move_get_landing (route.move, n_hops))
      return FALSE;

  return TRUE;
}

/* After how many hops the move next lands on the square, or 0 if it does not. */
static int
find_landing (CkMove move, int square, int n_made, int max_hops)
{
  for (int n_hops = n_made + 1; n_hops <= MIN (ck_move_count_hops (move), max_hops); n_hops++)
    if (ck_move_get_landing (move, n_hops) == square)
      return n_hops;

  return 0;
}

void
ck_route_filter (CkRoute route, const CkMoveList *moves, CkMoveList *kept)
{
  kept->length = 0;

  for (int i = 0; i < moves->length; i++)
    if (begins_with (moves->moves[i], route))
      kept->moves[kept->length++] = moves->moves[i];
}

int
ck_route_find (const CkMoveList *moves, int square, int n_made, int max_hops, CkRoute *route)
{
  int n_routes = 0;

  for (int i = 0; i < moves->length; i++)
    {
      CkMove move = moves->moves[i];
      int n_hops = find_landing (move, square, n_made, max_hops);

      if (n_hops == 0)
        continue;
      if (n_routes > 0 && !begins_with (move, *route))
        return 2;

      *route = (CkRoute){ move, n_hops };
      n_routes = 1;
    }

  return n_routes;
}
