/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver says which moves keep the result, and any of those keeps it to the end of the game.
 * But to the tables, giving a piece away or walking in circles is as good as any other such move.
 * So a search without them chooses, and the waits pull it towards progress. */

#include "engine/master/ck-solved-root.h"

#include <string.h>

#include "engine/ck-chase.h"

#define BEST_DEPTH 18
#define OTHERS_DEPTH 8

/* After so many plies with no progress, the waits are worth whatever they cost to find. */
#define PATIENCE_PLIES 16
/* The search finds its own way through a shorter wait. */
#define SIGHT_PLIES 12
/* For each ply by which a move's wait is worse than the best, up to a limit. */
#define STRONG_PULL 30
#define MAX_PULLED_PLIES 8
/* For a king's step towards the loser's pieces, until it is near enough to hold one. */
#define APPROACH_FAVOUR 10

static gboolean
wants_waits (const CkGame *game)
{
  return ck_solver_has_cheap_waits (ck_game_get_position (game)) ||
         ck_game_count_quiet_plies (game) >= PATIENCE_PLIES || ck_solver_has_repetition (game);
}

static const CkSolvedMove *
find_move (const CkSolvedMoves *solved, const CkCandidate *candidate)
{
  const CkSolvedMove *move = solved->moves;

  while (!ck_move_equal (move->move, candidate->line.moves[0]))
    move++;

  return move;
}

/* The winner's pull grows with the count, since the shortest wait is often a sacrifice. */
static void
favour_waits (CkRoot *part, const CkSolvedMoves *solved, CkWorth worth, const CkGame *game)
{
  int shortest = G_MAXINT, longest = 0, pull;

  for (int i = 0; i < part->length; i++)
    {
      shortest = MIN (shortest, find_move (solved, &part->candidates[i])->wait);
      longest = MAX (longest, find_move (solved, &part->candidates[i])->wait);
    }

  if (shortest == CK_WAIT_UNKNOWN)
    return;

  pull = worth == CK_WORTH_LOSS || shortest > SIGHT_PLIES || ck_solver_has_repetition (game)
             ? STRONG_PULL
             : MIN ((int) ck_game_count_quiet_plies (game), STRONG_PULL);

  for (int i = 0; i < part->length; i++)
    {
      int wait = find_move (solved, &part->candidates[i])->wait;
      int worse = worth == CK_WORTH_WIN ? wait - shortest : longest - wait;

      part->candidates[i].favour = -pull * MIN (worse, MAX_PULLED_PLIES);
    }
}

/* The network scores all of an easy win alike, and the search sees its end only from close by. */
static void
favour_approach (CkRoot *part, const CkPosition *position)
{
  const CkGrid *grid = ck_variant_get_grid (position->variant);
  CkSquares prey = position->pieces[ck_side_other (position->turn)];

  for (int i = 0; i < part->length; i++)
    {
      CkMove move = part->candidates[i].line.moves[0];

      if (ck_squares_contain (position->kings, move.from) && !ck_move_is_capture (move))
        part->candidates[i].favour +=
            APPROACH_FAVOUR * (ck_count_steps_to_prey (grid, move.from, prey) -
                               ck_count_steps_to_prey (grid, move.to, prey));
    }
}

/* The search did not know the tables, so its line may stray from the result. */
static void
cut_line (CkLine *line, const CkEndings *endings, const CkPosition *start)
{
  CkPosition position = ck_position_after (start, line->moves[0]);
  CkWorth worth = CK_WORTH_DRAW, next;
  int length = 1;

  ck_endings_probe (endings, &position, &worth);

  for (; length < line->length; length++, worth = next)
    {
      position = ck_position_after (&position, line->moves[length]);
      if (!ck_endings_probe (endings, &position, &next) || next != -worth)
        break;
    }

  line->length = length;
}

static void
state_worth (CkLine *line, CkWorth worth, const CkPosition *position)
{
  CkSolvedResult result = ck_worth_get_result (worth);

  if (result == CK_SOLVED_DRAW)
    {
      line->score = 0;
      line->proof = worth == CK_WORTH_DRAW ? CK_PROOF_DRAW : CK_PROOF_DRAW_BY_RULE;
    }
  else if (result * line->score <= CK_SCORE_PROVEN)
    line->score = ck_search_score_solved (position, worth, 1);
}

/* Leaves in a part the candidates of one worth. */
static void
select_worth (CkRoot *part, const CkRoot *all, const CkSolvedMoves *solved, CkWorth worth)
{
  part->length = 0;

  for (int i = 0; i < all->length; i++)
    if (find_move (solved, &all->candidates[i])->worth == worth)
      part->candidates[part->length++] = (CkCandidate){ all->candidates[i].line };
}

static CkRequest
limit_depth (const CkRequest *request, int depth)
{
  CkRequest limits = *request;

  if (request->depth == 0 && request->time_msec == 0)
    limits.time_msec = CK_ENGINE_BUDGET_MSEC;
  limits.depth = request->depth > 0 ? MIN (request->depth, depth) : depth;
  limits.progress = NULL;

  return limits;
}

static int
choose_depth (const CkRoot *part, CkWorth worth, gboolean is_best, gboolean presses)
{
  if (!is_best || part->length == 1)
    return OTHERS_DEPTH;

  return presses && ck_worth_get_result (worth) == CK_SOLVED_DRAW ? CK_MAX_DEPTH : BEST_DEPTH;
}

gboolean
ck_root_solve (CkRoot *self,
               CkSearch *search,
               CkSolver *solver,
               const CkGame *game,
               const CkRequest *request,
               gboolean presses)
{
  const CkEndings *endings = ck_solver_get_endings (solver);
  const CkPosition *position = ck_game_get_position (game);
  g_autofree CkRoot *all = NULL;
  g_autofree CkRoot *part = NULL;
  CkSolvedMoves solved;
  CkWorth held;
  int n_done = 0;

  if (!ck_endings_probe (endings, position, &held) ||
      !ck_solver_solve_moves (solver, game,
                              (self->n_lines > 1 ? CK_SOLVE_ALL_MOVES : 0) |
                                  (self->length > 1 && wants_waits (game) ? CK_SOLVE_WAITS : 0),
                              request->cancelled, &solved))
    return FALSE;

  all = g_memdup2 (self, offsetof (CkRoot, candidates) + self->length * sizeof (CkCandidate));
  part = g_new (CkRoot, 1);

  /* Scores with the tables and scores without them must not meet. */
  ck_search_set_endings (search, NULL);
  ck_transpositions_forget (&search->transpositions);

  for (CkWorth worth = CK_WORTH_WIN; n_done < self->n_lines; worth--)
    {
      CkRequest limits;

      select_worth (part, all, &solved, worth);
      part->n_lines = MIN (part->length, self->n_lines - n_done);
      if (part->length == 0)
        continue;

      if (ck_worth_get_result (worth) != CK_SOLVED_DRAW)
        favour_waits (part, &solved, worth, game);
      if (worth == CK_WORTH_WIN)
        favour_approach (part, position);

      limits = limit_depth (request, choose_depth (part, worth, n_done == 0, presses));
      ck_root_deepen (part, search, &limits);

      for (int i = 0; i < part->n_lines; i++)
        {
          CkLine *line = &part->candidates[i].line;

          state_worth (line, worth, position);
          cut_line (line, endings, position);
          self->candidates[n_done++].line = *line;
        }
    }

  ck_transpositions_forget (&search->transpositions);

  /* A search reports each depth as it goes; the tables have only this one answer. */
  if (request->progress != NULL)
    request->progress (&self->candidates[0].line, request->progress_data);

  return TRUE;
}
