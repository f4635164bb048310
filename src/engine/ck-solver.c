/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables know no draw rule, but the rules can only turn a win into a draw, and only before the
 * next capture or move of a man: after that every win fits into forty moves. The quickest way to
 * such a move passes no position twice, so the third occurrence matters only for the positions that
 * have stood twice already. What is left is to find whether the winner can force that move in
 * time, and without meeting one of them. */

#include "engine/ck-solver.h"

#include "engine/ck-endings-format.h"
#include "rules/ck-movegen.h"

/* What is known of a position, by the quiet plies that are left. */
typedef struct
{
  int too_few;
  int enough;
} Bounds;

typedef struct
{
  const CkEndings *endings;
  CkSide winner;
  GHashTable *bounds;
  /* The plies to the end from the nearest position that has stood twice. */
  int nearest_repetition;
} Solver;

typedef struct
{
  CkPosition position;
  int plies;
} Successor;

/* The plies in which the winner wins by the tables, or -1 if it does not. */
static int
get_plies_to_win (const Solver *solver, const CkPosition *position)
{
  CkSolvedResult wanted = position->turn == solver->winner ? CK_SOLVED_WIN : CK_SOLVED_LOSS;
  CkSolved solved;

  if (!ck_endings_probe (solver->endings, position, &solved) || solved.result != wanted)
    return -1;

  return solved.plies;
}

static Bounds *
get_bounds (Solver *solver, const CkPosition *position)
{
  gpointer key = GSIZE_TO_POINTER (ck_endings_get_index (position) * CK_N_SIDES + position->turn);
  Bounds *bounds = g_hash_table_lookup (solver->bounds, key);

  if (bounds == NULL)
    {
      bounds = g_new (Bounds, 1);
      *bounds = (Bounds){ .too_few = 0, .enough = G_MAXINT };
      g_hash_table_insert (solver->bounds, key, bounds);
    }

  return bounds;
}

static int
compare_successors (const void *a, const void *b)
{
  return ((const Successor *) a)->plies - ((const Successor *) b)->plies;
}

static gboolean wins_in_time (Solver *solver, const Successor *successor, int plies_left);

static gboolean
wins_by_moves (Solver *solver, const CkPosition *position, int plies_left)
{
  gboolean is_winners_turn = position->turn == solver->winner;
  Successor quiet[CK_ENDINGS_MAX_PIECES * CK_N_DIRECTIONS];
  int n_quiet = 0;
  CkMoveList legal;

  ck_generate_moves (position, &legal);

  for (int i = 0; i < legal.length; i++)
    {
      CkPosition next = ck_position_after (position, legal.moves[i]);
      int plies = get_plies_to_win (solver, &next);

      if (plies < 0)
        continue;

      if (ck_move_is_reversible (position, legal.moves[i]))
        quiet[n_quiet++] = (Successor){ next, plies };
      else if (is_winners_turn)
        return TRUE;
    }

  qsort (quiet, n_quiet, sizeof (Successor), compare_successors);

  /* Each side tries its most promising move first. */
  for (int i = 0; i < n_quiet; i++)
    if (wins_in_time (solver, &quiet[is_winners_turn ? i : n_quiet - 1 - i], plies_left - 1) ==
        is_winners_turn)
      return is_winners_turn;

  return !is_winners_turn;
}

static gboolean
wins_in_time (Solver *solver, const Successor *successor, int plies_left)
{
  Bounds *bounds;

  if (successor->plies <= plies_left && successor->plies < solver->nearest_repetition)
    return TRUE;

  bounds = get_bounds (solver, &successor->position);

  if (plies_left > bounds->too_few && plies_left < bounds->enough)
    {
      if (wins_by_moves (solver, &successor->position, plies_left))
        bounds->enough = MIN (bounds->enough, plies_left);
      else
        bounds->too_few = plies_left;
    }

  return plies_left >= bounds->enough;
}

static void
forbid_repetitions (Solver *solver, const CkGame *game)
{
  guint n_quiet = ck_game_count_quiet_plies (game);
  guint first_ply = ck_game_get_length (game) - n_quiet;
  CkPosition history[CK_MAX_QUIET_PLIES];

  history[0] = ck_game_get_position_at (game, first_ply);

  for (guint i = 1; i <= n_quiet; i++)
    {
      int plies;

      history[i] = ck_position_after (&history[i - 1], ck_game_get_move (game, first_ply + i - 1));
      plies = get_plies_to_win (solver, &history[i]);

      for (guint earlier = 0; earlier < i && plies >= 0; earlier++)
        if (ck_position_equal (&history[earlier], &history[i]))
          {
            get_bounds (solver, &history[i])->too_few = G_MAXINT;
            solver->nearest_repetition = MIN (solver->nearest_repetition, plies);
          }
    }
}

gboolean
ck_solve_game (const CkEndings *endings, const CkGame *game, CkSolvedResult *result)
{
  const CkPosition *position = ck_game_get_position (game);
  g_autoptr (GHashTable) bounds = NULL;
  CkSolved solved;
  Solver solver;

  if (endings == NULL || !ck_endings_probe (endings, position, &solved))
    return FALSE;

  *result = ck_game_get_outcome (game).result == CK_RESULT_DRAW ? CK_SOLVED_DRAW : solved.result;

  if (*result == CK_SOLVED_DRAW || solved.plies == 0)
    return TRUE;

  bounds = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  solver = (Solver){
    .endings = endings,
    .winner = *result == CK_SOLVED_WIN ? position->turn : ck_side_other (position->turn),
    .bounds = bounds,
    .nearest_repetition = G_MAXINT,
  };
  forbid_repetitions (&solver, game);

  if (!wins_by_moves (&solver, position,
                      CK_MAX_QUIET_PLIES - (int) ck_game_count_quiet_plies (game)))
    *result = CK_SOLVED_DRAW;

  return TRUE;
}

gboolean
ck_solve_move (const CkEndings *endings, const CkGame *game, CkMove move, CkSolvedResult *result)
{
  g_autoptr (CkGame) continued = ck_game_copy (game);

  ck_game_push (continued, move);

  if (!ck_solve_game (endings, continued, result))
    return FALSE;

  *result = -*result;

  return TRUE;
}
