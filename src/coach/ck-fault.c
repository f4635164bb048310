/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells what is wrong with a move by comparing what its line and the best line show. */

#include "coach/ck-fault.h"

#include "coach/ck-assess.h"
#include "coach/ck-facts.h"
#include "coach/ck-quiet-motif.h"
#include "engine/ck-plain-eval.h"

/* Of a line that shows nothing in particular. */
#define PLAIN_LENGTH 6
/* Pieces that change hands are worth more than this; if the scores differ by less, the line's loss
 * is a sacrifice that has its point, or one that comes anyway. */
#define LEAST_MATERIAL_LOSS 40
/* What a line shows counts only if its score is this far from the count of pieces. */
#define LEAST_EFFECT 25
/* What the other line shows so many plies later is no longer the same thing. */
#define CLEAR_DELAY 10

/* One side's prospects: in the line that favours it, and in the other. */
typedef struct
{
  CkFault fault;
  CkTrail shown;
  CkTrail other;
  int score;  /* the side's, in the line that favours it */
  int effect; /* how far that is above its count of pieces */
} View;

/* Of the opponent's, after the played move; and of the mover's, after the best. */
typedef struct
{
  View allowed;
  View missed;
} Views;

/* What the mover is about to take back is as good as taken. */
static int
count_due (const CkJudgement *self)
{
  return MIN (self->owed, ck_squares_count (self->best.moves[0].captured));
}

static int
count_material (const CkJudgement *self)
{
  return CK_SCORE_MAN *
         (ck_position_count_lead (&self->position, self->position.turn) + count_due (self));
}

static void
init_view (View *view, const CkJudgement *self, CkFault fault)
{
  gboolean is_missed = fault == CK_FAULT_MISSES;
  CkSide side = is_missed ? self->position.turn : ck_side_other (self->position.turn);

  view->fault = fault;
  view->score = is_missed ? self->best.score : -self->played.score;
  view->effect = view->score - (is_missed ? 1 : -1) * count_material (self);
  ck_trail_init (&view->shown, &self->position, self->owed, is_missed ? &self->best : &self->played,
                 side);
  ck_trail_init (&view->other, &self->position, self->owed, is_missed ? &self->played : &self->best,
                 side);
}

static void
init_views (Views *views, const CkJudgement *self)
{
  init_view (&views->allowed, self, CK_FAULT_ALLOWS);
  init_view (&views->missed, self, CK_FAULT_MISSES);
}

static gboolean
blame (CkJudgement *self, CkFault fault, CkMotif motif)
{
  self->fault = fault;
  self->motif = motif;

  return TRUE;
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

static gboolean
find_material_fault (CkJudgement *self, const Views *views)
{
  CkMotif lost = ck_motif_find_gain (&views->allowed.shown);
  CkMotif lost_anyway = ck_motif_find_gain (&views->allowed.other);
  CkMotif missed = ck_motif_find_gain (&views->missed.shown);
  CkMotif won_anyway = ck_motif_find_gain (&views->missed.other);
  int played_gain = ck_motif_get_gain (&won_anyway) - ck_motif_get_gain (&lost);
  int best_gain = ck_motif_get_gain (&missed) - ck_motif_get_gain (&lost_anyway);
  int material = ck_evaluate_material (&self->position) + count_due (self) * CK_SCORE_MAN;
  gboolean is_missed;

  if (self->best.score - self->played.score < LEAST_MATERIAL_LOSS)
    return FALSE;

  if (stands_out (&missed, &won_anyway))
    self->missed_shot_length = measure_shot (&self->best, &missed);

  /* A piece that the best line gives up at no cost to its score, or only much later, does not
   * excuse losing one. */
  if (self->best.score > material - LEAST_MATERIAL_LOSS ||
      lost_anyway.start > lost.start + CK_MOTIF_LATEST_START)
    lost_anyway = (CkMotif){ CK_MOTIF_NONE };

  is_missed =
      best_gain > 0 &&
      (ck_motif_is_shot (&missed) || (played_gain <= 0 && views->missed.effect >= LEAST_EFFECT)) &&
      stands_out (&missed, &won_anyway);

  /* Where a move does both, its loss is told, unless the chance was there a move sooner. */
  if (played_gain < 0 && stands_out (&lost, &lost_anyway) &&
      !(is_missed && missed.start + 2 < lost.start))
    return blame (self, CK_FAULT_ALLOWS, lost);

  return is_missed && blame (self, CK_FAULT_MISSES, missed);
}

/* Pieces are left that cannot move. */
static CkMotif
find_block (const CkTrail *trail)
{
  CkMotif win = ck_motif_find_win (trail);

  return win.pieces != 0 && ck_motif_find_gain (trail).kind == CK_MOTIF_NONE
             ? win
             : (CkMotif){ CK_MOTIF_NONE };
}

static gboolean
find_block_fault (CkJudgement *self, const View *view)
{
  CkMotif block = find_block (&view->shown);

  return block.kind != CK_MOTIF_NONE && ck_motif_find_win (&view->other).kind == CK_MOTIF_NONE &&
         blame (self, view->fault, block);
}

gboolean
ck_fault_find_tactical (CkJudgement *judgement)
{
  Views views;

  init_views (&views, judgement);

  return find_material_fault (judgement, &views) || find_block_fault (judgement, &views.allowed) ||
         find_block_fault (judgement, &views.missed);
}

typedef CkMotif (*FindFunc) (const CkTrail *trail);

/* The motif, unless the other line comes to the same nearly as soon. */
static CkMotif
find_distinct (const View *view, FindFunc find)
{
  CkMotif motif = find (&view->shown);
  CkMotif anyway = motif.kind != CK_MOTIF_NONE ? find (&view->other) : motif;

  if (anyway.kind != CK_MOTIF_NONE && anyway.length < motif.length + CLEAR_DELAY)
    return (CkMotif){ CK_MOTIF_NONE };

  return motif;
}

static CkMotif
find_distinct_king (const View *view)
{
  CkMotif king = find_distinct (view, ck_motif_find_king);
  CkMotif runaway;

  if (king.kind == CK_MOTIF_NONE)
    return king;

  runaway = ck_motif_find_runaway (&view->shown);
  if (runaway.kind != CK_MOTIF_NONE)
    return runaway;

  return king.start <= CK_MOTIF_LATEST_START ? king : (CkMotif){ CK_MOTIF_NONE };
}

static int
count_final_gain (const CkTrail *trail)
{
  return ck_trail_count_gain (trail, trail->length);
}

/* So far on, the way in which the piece falls is only one of many. */
static CkMotif
find_lasting_gain (const View *view)
{
  CkMotif motif = ck_motif_find_gain (&view->shown);

  if (motif.kind == CK_MOTIF_NONE || view->effect < LEAST_MATERIAL_LOSS ||
      count_final_gain (&view->shown) <= 0 ||
      (count_final_gain (&view->shown) <= count_final_gain (&view->other) &&
       find_distinct (view, ck_motif_find_gain).kind == CK_MOTIF_NONE))
    return (CkMotif){ CK_MOTIF_NONE };

  if (motif.start > CK_MOTIF_LATEST_START && motif.kind != CK_MOTIF_SQUEEZE)
    motif.kind = CK_MOTIF_LONG_RUN;

  return motif;
}

/* In a game that is not won by it, a piece that waits is no more than that. */
static CkMotif
find_hold (const View *view, FindFunc find)
{
  CkMotif hold =
      view->score >= CK_SCORE_WINNING ? find_distinct (view, find) : (CkMotif){ CK_MOTIF_NONE };

  return hold.length <= CK_MOTIF_HORIZON || view->score > CK_SCORE_PROVEN
             ? hold
             : (CkMotif){ CK_MOTIF_NONE };
}

/* Having the opposition matters where the other side is then held, or runs out of moves. */
static gboolean
shows_cramp (const CkTrail *trail)
{
  CkMotifKind gain = ck_motif_find_gain (trail).kind;

  return gain == CK_MOTIF_SQUEEZE || gain == CK_MOTIF_TRAP ||
         ck_motif_find_win (trail).kind != CK_MOTIF_NONE ||
         ck_motif_find_held (trail).kind != CK_MOTIF_NONE;
}

static CkMotif
find_decisive_exchange (const View *view)
{
  CkMotif opposition = find_distinct (view, ck_motif_find_opposition);

  if (opposition.kind != CK_MOTIF_NONE && view->score >= CK_SCORE_WINNING &&
      shows_cramp (&view->shown))
    return opposition;

  return view->score > CK_SCORE_PROVEN ? find_distinct (view, ck_motif_find_exchange)
                                       : (CkMotif){ CK_MOTIF_NONE };
}

/* Whatever can be seen first. */
static CkMotif
find_quiet_motif (const View *view)
{
  const CkMotif motifs[] = {
    find_decisive_exchange (view),
    find_lasting_gain (view),
    find_hold (view, ck_motif_find_two_held),
    find_distinct (view, ck_motif_find_only_king),
    find_distinct_king (view),
    find_hold (view, ck_motif_find_held),
  };
  CkMotif first = { CK_MOTIF_NONE };

  for (gsize i = 0; i < G_N_ELEMENTS (motifs); i++)
    if (motifs[i].kind != CK_MOTIF_NONE &&
        (first.kind == CK_MOTIF_NONE || motifs[i].start < first.start))
      first = motifs[i];

  return first;
}

/* The further on it comes, the more the score has to bear it out. */
static gboolean
find_quiet_fault (CkJudgement *self, const View *view)
{
  CkMotif motif = find_quiet_motif (view);

  return motif.kind != CK_MOTIF_NONE &&
         view->effect >= (motif.length > CK_MOTIF_HORIZON ? CK_SCORE_WINNING : LEAST_EFFECT) &&
         blame (self, view->fault, motif);
}

static gboolean
find_open_back_row (CkJudgement *self, const View *view)
{
  CkMotif king = find_distinct (view, ck_motif_find_king);

  return king.kind != CK_MOTIF_NONE && king.length <= CK_MOTIF_HORIZON &&
         king.square == self->played.moves[0].from &&
         !ck_squares_contain (self->position.kings, king.square) &&
         blame (self, CK_FAULT_BACK_ROW, king);
}

gboolean
ck_fault_find_quiet (CkJudgement *judgement)
{
  Views views;
  gboolean is_mostly_missed;

  init_views (&views, judgement);
  is_mostly_missed = views.missed.effect > views.allowed.effect;

  return find_open_back_row (judgement, &views.allowed) ||
         find_block_fault (judgement, &views.allowed) ||
         find_block_fault (judgement, &views.missed) ||
         find_quiet_fault (judgement, is_mostly_missed ? &views.missed : &views.allowed) ||
         find_quiet_fault (judgement, is_mostly_missed ? &views.allowed : &views.missed);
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
ck_fault_cut_lines (CkJudgement *judgement)
{
  CkMotif won = ck_motif_find (&judgement->position, judgement->owed, &judgement->best,
                               judgement->position.turn);
  int best_length = ck_motif_is_combination (&won) ? won.length : 0;

  cut_line (&judgement->played, ck_judgement_is_punished (judgement) ? judgement->motif.length : 0);
  cut_line (&judgement->best, judgement->fault == CK_FAULT_MISSES
                                  ? MAX (judgement->motif.length, best_length)
                                  : best_length);
}
