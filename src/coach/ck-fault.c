/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells what is wrong with a move by comparing what its line and the best line show. */

#include "coach/ck-judge.h"

#include "engine/ck-plain-eval.h"

/* Of a line that shows nothing in particular. */
#define PLAIN_LENGTH 6
/* Pieces that change hands are worth more than this; if the scores differ by less, the line's loss
 * is a sacrifice that has its point, or one that comes anyway. */
#define LEAST_MATERIAL_LOSS 40

/* What a line shows for each side. */
typedef struct
{
  CkMotif won;
  CkMotif lost;
  int gain;
} Reading;

static Reading
read_line (const CkJudgement *self, const CkLine *line)
{
  const CkPosition *position = &self->position;
  Reading reading = {
    .won = ck_motif_find (position, self->owed, line, position->turn),
    .lost = ck_motif_find (position, self->owed, line, ck_side_other (position->turn)),
  };

  reading.gain = ck_motif_get_gain (&reading.won) - ck_motif_get_gain (&reading.lost);

  return reading;
}

/* Whether one line's gain is worth telling beside the other line's. A shot is, even if the other
 * line costs as much: with a much better score, that piece was given for something. */
static gboolean
stands_out (const CkMotif *motif, const CkMotif *other)
{
  return ck_motif_get_gain (motif) > 0 && motif->start <= CK_MOTIF_LATEST_START &&
         (ck_motif_get_gain (motif) > ck_motif_get_gain (other) ||
          (ck_motif_is_shot (motif) && !ck_motif_is_shot (other)));
}

static gboolean
opens_back_row (const CkJudgement *self, const Reading *played, const Reading *best)
{
  return played->lost.kind == CK_MOTIF_KING && played->lost.square == self->played.moves[0].from &&
         !(best->lost.kind == CK_MOTIF_KING && best->lost.length <= played->lost.length);
}

/* A piece that the best line gives up, at no cost to its score, does not excuse losing one. */
static gboolean
loses_more (const CkJudgement *self, const Reading *played, const Reading *best)
{
  int material = ck_evaluate_material (&self->position) + self->owed * CK_SCORE_MAN;
  gboolean is_best_unharmed = self->best.score > material - LEAST_MATERIAL_LOSS;

  return played->gain < 0 &&
         stands_out (&played->lost, is_best_unharmed ? &(CkMotif){ CK_MOTIF_NONE } : &best->lost);
}

static CkFault
choose_fault (const CkJudgement *self, const Reading *played, const Reading *best)
{
  if (self->best.score - self->played.score >= LEAST_MATERIAL_LOSS)
    {
      if (loses_more (self, played, best))
        return CK_FAULT_ALLOWS;
      if (best->gain > 0 && (played->gain <= 0 || ck_motif_is_shot (&best->won)) &&
          stands_out (&best->won, &played->won))
        return CK_FAULT_MISSES;
    }

  if (played->lost.kind == CK_MOTIF_WIN && best->lost.kind != CK_MOTIF_WIN)
    return CK_FAULT_ALLOWS;
  if (best->won.kind == CK_MOTIF_WIN && played->won.kind != CK_MOTIF_WIN && played->gain <= 0)
    return CK_FAULT_MISSES;
  if (opens_back_row (self, played, best))
    return CK_FAULT_BACK_ROW;
  if (played->lost.kind == CK_MOTIF_KING && played->lost.start <= CK_MOTIF_LATEST_START &&
      best->lost.kind == CK_MOTIF_NONE)
    return CK_FAULT_ALLOWS;

  return CK_FAULT_NONE;
}

/* A shot makes a fair puzzle if it starts at once and every reply in it is a capture. */
static int
measure_shot (const CkLine *line, const CkMotif *motif)
{
  if (!ck_motif_is_shot (motif))
    return 0;

  for (int ply = 1; ply < motif->length; ply += 2)
    if (!ck_move_is_capture (line->moves[ply]))
      return 0;

  /* It ends on the mover's own move. */
  return motif->length - (motif->length + 1) % 2;
}

static void
cut_line (CkLine *line, int length)
{
  if (length == 0)
    for (length = PLAIN_LENGTH; length < line->length && ck_move_is_capture (line->moves[length]);)
      length++;

  line->length = MIN (line->length, length);
}

void
ck_judgement_find_fault (CkJudgement *self)
{
  Reading played = read_line (self, &self->played);
  Reading best = read_line (self, &self->best);
  gboolean is_allowed;

  self->fault = choose_fault (self, &played, &best);
  is_allowed = self->fault == CK_FAULT_ALLOWS || self->fault == CK_FAULT_BACK_ROW;

  if (self->fault != CK_FAULT_NONE)
    self->motif = is_allowed ? played.lost : best.won;

  if (stands_out (&best.won, &played.won) &&
      self->best.score - self->played.score >= LEAST_MATERIAL_LOSS)
    self->missed_shot_length = measure_shot (&self->best, &best.won);

  cut_line (&self->played, is_allowed ? self->motif.length : 0);
  cut_line (&self->best,
            self->fault == CK_FAULT_MISSES || self->missed_shot_length > 0 ? best.won.length : 0);
}
