/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search that fails to see a loss coming sees it easily from the other end: what it has found of
 * each position is there, in its table and in the game's own moves, for the one before. */

#include "coach/ck-losing-move.h"

#include "coach/ck-assess.h"

/* A side that is no further behind can hold the game. */
#define HOLDING_SCORE (-30)
/* The first look is believed from here down. */
#define HOPELESS_SCORE (-150)
/* How far before the last position that seemed to hold the loss may really have begun. */
#define REACH_PLIES 24
/* A first move that loses is plain to see, and a review can show these at once. */
#define OPENING_PLIES 2
/* With more moves to look at, each gets a shorter search. */
#define LONG_STRETCH_PLIES 12

static const CkJudgement *
get_judgement (const GPtrArray *judgements, int ply)
{
  return g_ptr_array_index (judgements, ply);
}

gboolean
ck_outcome_get_loser (CkOutcome outcome, CkSide *loser)
{
  *loser = ck_side_other (ck_result_get_winner (outcome.result));

  return ck_result_is_win (outcome.result) && outcome.reason != CK_REASON_TIME;
}

static gboolean
holds (const CkJudgement *judgement, CkSide loser)
{
  return judgement->position.turn == loser && judgement->played.score >= HOLDING_SCORE;
}

static gboolean
plainly_loses (const CkJudgement *judgement, CkSide loser)
{
  return judgement->position.turn == loser && judgement->verdict >= CK_VERDICT_MISTAKE &&
         judgement->best.score > -CK_SCORE_WINNING && judgement->played.score <= -CK_SCORE_WINNING;
}

static int
find_last_holding (const GPtrArray *judgements, CkSide loser)
{
  int ply = (int) judgements->len - 1;

  while (ply >= 0 && !holds (get_judgement (judgements, ply), loser))
    ply--;

  return ply;
}

int
ck_losing_move_find (const GPtrArray *judgements, CkSide loser)
{
  int last_holding = find_last_holding (judgements, loser);

  for (int ply = (int) judgements->len - 1; ply >= 0; ply--)
    {
      const CkJudgement *judgement = get_judgement (judgements, ply);

      if ((judgement->is_losing_move && judgement->position.turn == loser) ||
          (ply > last_holding && plainly_loses (judgement, loser)))
        return ply;
    }

  return -1;
}

guint
ck_losing_move_get_earliest (const GPtrArray *judgements, CkSide loser)
{
  gboolean is_lost = FALSE;
  int earliest = 0;

  if (judgements->len > 0 && ck_position_is_initial (&get_judgement (judgements, 0)->position))
    earliest = MIN (OPENING_PLIES, (int) judgements->len);

  /* A game that was plainly lost cannot be lost again until it has been saved. */
  for (int ply = 0; ply < (int) judgements->len; ply++)
    {
      const CkJudgement *judgement = get_judgement (judgements, ply);

      is_lost = plainly_loses (judgement, loser) || (is_lost && !holds (judgement, loser));
      if (is_lost)
        earliest = ply + 1;
    }

  return (guint) MAX (earliest, find_last_holding (judgements, loser) - REACH_PLIES);
}

/* The loser's turn from which on the game is hopeless, or else its end. */
static int
find_start (const GPtrArray *judgements, CkSide loser)
{
  int start = (int) judgements->len;

  for (int ply = start - 1; ply >= 0; ply--)
    {
      const CkJudgement *judgement = get_judgement (judgements, ply);

      if (judgement->position.turn == loser && judgement->best.score > HOPELESS_SCORE)
        break;
      if (judgement->position.turn == loser)
        start = ply;
    }

  return start;
}

/* The best of the other moves. Its line is empty if there is none. */
static gboolean
assess_alternative (CkEngine *engine,
                    const CkGame *game,
                    CkMove move,
                    const CkRequest *request,
                    CkLine *line)
{
  CkLine lines[2];
  int n_lines = ck_engine_analyse (engine, game, request, lines, 2);

  *line = (CkLine){ .score = -CK_SCORE_WIN };

  for (int i = n_lines - 1; i >= 0; i--)
    if (!ck_move_equal (lines[i].moves[0], move))
      *line = lines[i];

  return n_lines > 0;
}

/* The line comes in as the game's own from the ply, and leaves as the loser's best from there. */
static gboolean
look_again (CkEngine *engine,
            const CkGame *game,
            guint ply,
            const CkRequest *request,
            CkLine *line,
            CkJudgement *judgement)
{
  g_autoptr (CkGame) before = ck_judge_begin (engine, game, ply, request, judgement);

  if (!ck_assess_move (engine, before, line->moves[0], request, &judgement->played) ||
      !assess_alternative (engine, before, line->moves[0], request, &judgement->best))
    return FALSE;

  if (line->score < judgement->played.score && !ck_line_is_proved (&judgement->played))
    judgement->played = *line;

  *line = judgement->best.score > judgement->played.score ? judgement->best : judgement->played;

  return TRUE;
}

/* Of a move that could be the losing one, how much it lost; or else 0. */
static double
weigh (const CkJudgement *judgement)
{
  if (judgement->best.score <= -CK_SCORE_WINNING || judgement->played.score >= HOLDING_SCORE)
    return 0;

  return ck_verdict_measure_loss (&judgement->best, &judgement->played);
}

static gboolean
conclude (CkEngine *engine,
          const CkGame *game,
          guint ply,
          const CkRequest *request,
          CkJudgement *judgement)
{
  CkJudgement blank;
  g_autoptr (CkGame) before = ck_judge_begin (engine, game, ply, request, &blank);
  CkVerdict verdict = ck_verdict_from_lines (&judgement->best, &judgement->played, request);

  judgement->is_losing_move = TRUE;
  judgement->verdict = MAX (verdict, CK_VERDICT_MISTAKE);

  return ck_judge_find_reason (engine, before, request, judgement);
}

static gboolean
search_back (CkEngine *engine,
             const CkGame *game,
             const GPtrArray *judgements,
             CkSide loser,
             const CkRequest *request,
             int *ply,
             CkJudgement *judgement)
{
  int start = find_start (judgements, loser);
  int earliest = (int) ck_losing_move_get_earliest (judgements, loser);
  gboolean is_long_stretch = start - find_last_holding (judgements, loser) > LONG_STRETCH_PLIES;
  CkRequest longer = ck_request_lengthen (request);
  CkRequest longest = ck_request_lengthen (&longer);
  CkJudgement candidate;
  g_autoptr (CkGame) end = ck_judge_begin (engine, game, (guint) start, request, &candidate);
  double heaviest = 0;
  CkLine line;

  ck_engine_forget (engine);

  if (!ck_assess_game (engine, end, &longest, &line))
    return FALSE;
  if ((candidate.position.turn == loser ? line.score : -line.score) >= HOLDING_SCORE)
    return TRUE;

  for (int at = start - 1; at >= earliest; at--)
    {
      ck_line_prepend (&line, ck_game_get_move (game, (guint) at));

      if (get_judgement (judgements, at)->position.turn != loser ||
          get_judgement (judgements, at)->verdict == CK_VERDICT_FORCED)
        continue;

      if (!look_again (engine, game, (guint) at, is_long_stretch ? &longer : &longest, &line,
                       &candidate))
        return FALSE;

      if (weigh (&candidate) > heaviest)
        {
          heaviest = weigh (&candidate);
          *judgement = candidate;
          *ply = at;
        }

      if (line.score >= HOLDING_SCORE)
        break;
    }

  return TRUE;
}

gboolean
ck_losing_move_ensure (CkEngine *engine,
                       const CkGame *game,
                       GPtrArray *judgements,
                       CkSide loser,
                       const CkRequest *request)
{
  CkJudgement judgement;
  int ply = -1;

  if (ck_losing_move_find (judgements, loser) >= 0)
    return TRUE;

  if (!search_back (engine, game, judgements, loser, request, &ply, &judgement) ||
      (ply >= 0 && !conclude (engine, game, (guint) ply, request, &judgement)))
    return FALSE;

  if (ply >= 0)
    *(CkJudgement *) g_ptr_array_index (judgements, ply) = judgement;

  return TRUE;
}
