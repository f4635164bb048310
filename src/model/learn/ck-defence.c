/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-defence.h"

#include "engine/ck-solver.h"
#include "rules/ck-movegen.h"

#define SEARCH_MSEC 200

/* A position with a piece too many is solved all the same if every move captures. */
static gboolean
solve_by_moves (const CkEndings *endings, const CkGame *game, CkSolvedResult *best)
{
  CkMoveList moves;
  CkSolvedResult result;

  ck_generate_moves (ck_game_get_position (game), &moves);
  *best = CK_SOLVED_LOSS;

  for (int i = 0; i < moves.length; i++)
    {
      if (!ck_solve_move (endings, game, moves.moves[i], &result))
        return FALSE;

      *best = MAX (*best, result);
    }

  return TRUE;
}

static gpointer
find_defence (const CkThought *thought)
{
  const CkEndings *endings = ck_engine_get_endings (thought->engine);
  guint length = ck_game_get_length (thought->game);
  g_autoptr (CkGame) before = length > 0 ? ck_game_copy_to_ply (thought->game, length - 1) : NULL;
  g_autofree CkDefence *defence = g_new0 (CkDefence, 1);

  if (!ck_engine_choose (thought->engine, CK_LEVEL_MASTER, thought->game, &thought->request,
                         &defence->reply))
    return NULL;

  defence->was_solved = before != NULL && solve_by_moves (endings, before, &defence->before);
  defence->is_solved = ck_solve_game (endings, thought->game, &defence->after);
  defence->after = -defence->after;

  return g_steal_pointer (&defence);
}

CkJob
ck_defence_make_job (guint64 nodes)
{
  return (CkJob){
    .think = find_defence,
    .free_result = g_free,
    .request = { .time_msec = nodes == 0 ? SEARCH_MSEC : 0, .nodes = nodes },
  };
}
