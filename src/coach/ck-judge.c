/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/ck-judge.h"

#include "coach/ck-assess.h"
#include "engine/ck-solver.h"
#include "rules/ck-movegen.h"

/* Losses of score. A smaller one than CLEAR_LOSS may be no more than the noise of a short search.
 */
#define NO_LOSS 3
#define CLEAR_LOSS 50
#define DECIDED_SCORE (2 * CK_SCORE_MAN)

/* Enough for a shot, whose captures cost no depth. */
#define SHOT_DEPTH 10

/* Losses of outlook. */
#define INACCURACY_LOSS 0.13
#define MISTAKE_LOSS 0.25

CkVerdict
ck_verdict_from_scores (int best, int played)
{
  double loss = ck_score_get_outlook (best) - ck_score_get_outlook (played);

  if (best - played >= CLEAR_LOSS &&
      ck_score_get_likely_result (played) < ck_score_get_likely_result (best))
    return CK_VERDICT_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return CK_VERDICT_MISTAKE;
  if (loss >= INACCURACY_LOSS)
    return CK_VERDICT_INACCURACY;

  return CK_VERDICT_GOOD;
}

/* Recorded games often play on past a draw by rule. Such a position is judged by itself. */
static CkGame *
copy_open_game (const CkGame *game, guint ply)
{
  g_autoptr (CkGame) copy = ck_game_copy_to_ply (game, ply);

  if (ck_game_get_outcome (copy).result == CK_RESULT_DRAW)
    return ck_game_new (ck_game_get_position (copy));

  return g_steal_pointer (&copy);
}

/* Searches both moves again, longer and from the same ply, so that a sacrifice whose point lay just
 * beyond the first search is not faulted. */
static gboolean
confirm (CkEngine *engine, const CkGame *game, const CkRequest *request, CkJudgement *self)
{
  CkRequest longer = *request;

  longer.depth += request->depth > 0 ? 2 : 0;
  longer.time_msec *= 2;
  longer.nodes *= 2;

  return ck_assess_move (engine, game, self->played.moves[0], &longer, &self->played) &&
         ck_assess_move (engine, game, self->best.moves[0], &longer, &self->best);
}

static CkVerdict
decide (const CkJudgement *self)
{
  int best = self->best.score;
  int played = self->played.score;

  if (best - played <= (ABS (best) > CK_SCORE_PROVEN ? 0 : NO_LOSS))
    return CK_VERDICT_BEST;

  return ck_verdict_from_scores (best, played);
}

static gboolean
is_suspect (const CkJudgement *self)
{
  if (self->is_solved)
    return decide (self) == CK_VERDICT_BLUNDER;

  return decide (self) >= CK_VERDICT_INACCURACY ||
         self->best.score - self->played.score >= CLEAR_LOSS;
}

/* In a game that stays decided, no longer search would change the verdict much. */
static gboolean
needs_confirming (const CkJudgement *self)
{
  return !self->is_solved && is_suspect (self) && self->best.score > -DECIDED_SCORE &&
         self->played.score < DECIDED_SCORE;
}

/* The faults that only the rules and the tables can tell. */
static CkFault
find_ending_fault (CkEngine *engine,
                   const CkGame *game,
                   const CkRequest *request,
                   const CkJudgement *self)
{
  g_autoptr (CkGame) after = ck_game_copy (game);
  CkWorth reply;

  if (self->verdict != CK_VERDICT_BLUNDER || self->best.score < CK_SCORE_WINNING)
    return CK_FAULT_NONE;

  ck_game_push (after, self->played.moves[0]);

  if (ck_game_get_outcome (after).result == CK_RESULT_DRAW)
    return CK_FAULT_ENDS_IN_DRAW;
  if (!self->is_solved)
    return CK_FAULT_NONE;
  if (ck_solver_solve_game (ck_engine_get_solver (engine), after, request->cancelled, &reply) &&
      reply == CK_WORTH_SAVED_LOSS)
    return CK_FAULT_TOO_SLOW;

  return CK_FAULT_LETS_WIN_GO;
}

/* A puzzle accepts one answer, so no other may be nearly as good at any of the mover's turns. */
static gboolean
is_only_way (CkEngine *engine, const CkJudgement *self, const CkRequest *request)
{
  const CkRequest quick = { .depth = SHOT_DEPTH, .cancelled = request->cancelled };
  g_autoptr (CkGame) shot = ck_game_new (&self->position);

  for (int ply = 0; ply < self->missed_shot_length; ply++)
    {
      CkLine lines[2];
      int n_lines = ply % 2 == 0 ? ck_engine_analyse (engine, shot, &quick, lines, 2) : 0;

      if (n_lines == 2 && (!ck_move_equal (lines[0].moves[0], self->best.moves[ply]) ||
                           lines[0].score - lines[1].score < CLEAR_LOSS))
        return FALSE;

      ck_game_push (shot, self->best.moves[ply]);
    }

  return TRUE;
}

static gboolean
look_for_fault (CkEngine *engine, const CkGame *game, const CkRequest *request, CkJudgement *self)
{
  CkFault ending_fault = find_ending_fault (engine, game, request, self);

  if (!ck_assess_extend (engine, game, request, &self->played) ||
      !ck_assess_extend (engine, game, request, &self->best))
    return FALSE;

  ck_judgement_find_fault (self);

  if (ending_fault != CK_FAULT_NONE)
    self->fault = ending_fault;

  /* A piece for nothing deserves a word even in a game that is long decided. */
  if (self->verdict == CK_VERDICT_GOOD && self->fault == CK_FAULT_ALLOWS &&
      ck_motif_get_gain (&self->motif) > 0)
    self->verdict = CK_VERDICT_INACCURACY;

  if (self->verdict == CK_VERDICT_GOOD)
    {
      self->fault = CK_FAULT_NONE;
      self->missed_shot_length = 0;
    }

  if (self->missed_shot_length > 0 && !is_only_way (engine, self, request))
    self->missed_shot_length = 0;

  return TRUE;
}

gboolean
ck_judge_move (CkEngine *engine,
               const CkGame *game,
               guint ply,
               CkMove move,
               const CkRequest *request,
               CkJudgement *judgement)
{
  g_autoptr (CkGame) before = copy_open_game (game, ply);
  CkJudgement *self = judgement;
  CkWorth worth;
  CkMoveList moves;

  *self = (CkJudgement){ .position = *ck_game_get_position (before),
                         .owed = ck_motif_count_owed (before) };
  self->is_solved =
      ck_solver_solve_game (ck_engine_get_solver (engine), before, request->cancelled, &worth);
  ck_generate_moves (&self->position, &moves);

  if (!ck_assess_game (engine, before, request, &self->best))
    return FALSE;

  if (ck_move_equal (move, self->best.moves[0]))
    self->played = self->best;
  else if (!ck_assess_move (engine, before, move, request, &self->played))
    return FALSE;

  if (needs_confirming (self) && !confirm (engine, before, request, self))
    return FALSE;

  self->verdict = moves.length == 1 ? CK_VERDICT_FORCED : decide (self);
  if (self->verdict == CK_VERDICT_BEST)
    self->best = self->played;

  return !is_suspect (self) || look_for_fault (engine, before, request, self);
}

const CkLine *
ck_judgement_get_evidence (const CkJudgement *judgement)
{
  return judgement->fault == CK_FAULT_MISSES ? &judgement->best : &judgement->played;
}

CkGame *
ck_judgement_dup_missed_shot (const CkJudgement *judgement)
{
  CkGame *shot;

  if (judgement->missed_shot_length == 0)
    return NULL;

  shot = ck_game_new (&judgement->position);
  for (int ply = 0; ply < judgement->missed_shot_length; ply++)
    ck_game_push (shot, judgement->best.moves[ply]);

  return shot;
}
