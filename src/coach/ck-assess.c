/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/ck-assess.h"

#include <math.h>

#include "coach/ck-motif.h"
#include "rules/ck-movegen.h"

#define EXTENSION_DEPTH 7
#define OUTLOOK_SCALE 150.0

static gboolean
is_over (const CkGame *game)
{
  return ck_game_get_outcome (game).result != CK_RESULT_NONE;
}

/* The same score for the other side, a ply later (1) or earlier (-1). */
static int
pass_score (int score, int plies)
{
  if (ABS (score) <= CK_SCORE_PROVEN)
    return -score;

  return score > 0 ? -score - plies : -score + plies;
}

gboolean
ck_assess_game (CkEngine *engine, const CkGame *game, const CkRequest *request, CkLine *line)
{
  if (is_over (game))
    {
      *line = ck_has_moves (ck_game_get_position (game)) ? (CkLine){ .proof = CK_PROOF_DRAW }
                                                         : (CkLine){ .score = -CK_SCORE_WIN };
      return TRUE;
    }

  return ck_engine_analyse (engine, game, request, line, 1) > 0;
}

gboolean
ck_assess_move (CkEngine *engine,
                const CkGame *game,
                CkMove move,
                const CkRequest *request,
                CkLine *line)
{
  g_autoptr (CkGame) after = ck_game_copy (game);

  ck_game_push (after, move);

  if (!ck_assess_game (engine, after, request, line))
    return FALSE;

  line->length = MIN (line->length + 1, CK_MAX_LINE);
  memmove (line->moves + 1, line->moves, (gsize) (line->length - 1) * sizeof move);
  line->moves[0] = move;
  line->score = pass_score (line->score, -1);

  return TRUE;
}

gboolean
ck_assess_extend (CkEngine *engine, const CkGame *game, const CkRequest *request, CkLine *line)
{
  const CkRequest quick = { .depth = EXTENSION_DEPTH, .cancelled = request->cancelled };
  g_autoptr (CkGame) end = ck_game_copy (game);
  int ply;

  for (ply = 0; ply < CK_MAX_LINE && !is_over (end); ply++)
    {
      const CkPosition *position = ck_game_get_position (end);
      CkLine next;

      if (ply >= line->length)
        {
          if (ply >= CK_MOTIF_HORIZON && !ck_can_capture (position))
            break;
          if (ck_engine_analyse (engine, end, &quick, &next, 1) == 0)
            return FALSE;

          line->moves[ply] = next.moves[0];
        }

      ck_game_push (end, line->moves[ply]);
    }

  line->length = ply;

  return TRUE;
}

gboolean
ck_score_is_proved (int score, CkProof proof)
{
  return ABS (score) > CK_SCORE_PROVEN || proof != CK_PROOF_NONE;
}

gboolean
ck_line_is_proved (const CkLine *line)
{
  return ck_score_is_proved (line->score, line->proof);
}

CkSolvedResult
ck_score_get_likely_result (int score)
{
  if (ABS (score) < CK_SCORE_WINNING)
    return CK_SOLVED_DRAW;

  return score > 0 ? CK_SOLVED_WIN : CK_SOLVED_LOSS;
}

double
ck_score_get_outlook (int score)
{
  return tanh (score / OUTLOOK_SCALE);
}

char *
ck_line_to_string (const CkLine *line)
{
  GString *text = g_string_new (NULL);

  for (int ply = 0; ply < line->length; ply++)
    {
      if (ply > 0)
        g_string_append_c (text, ' ');
      ck_move_append (line->moves[ply], text);
    }

  return g_string_free (text, FALSE);
}

CkLine
ck_line_get_reply (const CkLine *line)
{
  CkLine reply = { .score = pass_score (line->score, 1),
                   .proof = line->proof,
                   .length = MAX (line->length - 1, 0) };

  memcpy (reply.moves, line->moves + 1, (gsize) reply.length * sizeof (CkMove));

  return reply;
}
