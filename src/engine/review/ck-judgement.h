/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-engine.h"
#include "engine/review/ck-motif.h"

G_BEGIN_DECLS

/* For each search of a review: a game of 60 plies then takes under ten seconds. */
#define CK_REVIEW_SEARCH_MSEC 50

/* From the least to the most to blame. */
typedef enum
{
  CK_VERDICT_FORCED,
  CK_VERDICT_BEST,
  CK_VERDICT_GOOD,
  CK_VERDICT_INACCURACY,
  CK_VERDICT_MISTAKE,
  CK_VERDICT_BLUNDER,
  CK_N_VERDICTS
} CkVerdict;

typedef enum
{
  CK_FAULT_NONE,         /* nothing is wrong, or no pattern fits */
  CK_FAULT_ALLOWS,       /* the played line shows the motif for the opponent */
  CK_FAULT_BACK_ROW,     /* the same, with a crowning on the very square that the move left */
  CK_FAULT_MISSES,       /* the best line shows the motif for the mover */
  CK_FAULT_ENDS_IN_DRAW, /* a winning side's move brings about a draw by rule */
  CK_FAULT_LETS_WIN_GO,  /* in a solved ending */
  CK_FAULT_TOO_SLOW,     /* the same, but only a draw rule now stands in the way */
} CkFault;

/* What is known of one move. A value. */
typedef struct
{
  CkPosition position; /* before the move */
  int owed;            /* see ck_motif_count_owed () */
  CkVerdict verdict;
  gboolean is_solved; /* the scores give exact results */

  /* Both start from the position, are scored for the mover, and are cut to what is worth showing.
   */
  CkLine played;
  CkLine best;

  CkFault fault;
  CkMotif motif;
  int missed_shot_length; /* the plies of the best line that are a forcing shot, or 0 */
} CkJudgement;

/* Judges a legal move in the game's position at a ply. It takes one or two searches within the
 * request's limits and, to confirm a mistake, two of twice the size. FALSE if it was cancelled. */
gboolean ck_judge_move (CkEngine *engine,
                        const CkGame *game,
                        guint ply,
                        CkMove move,
                        const CkRequest *request,
                        CkJudgement *judgement);

/* Sets the fault from the position and the two lines, and cuts the lines. */
void ck_judgement_find_fault (CkJudgement *self);

/* The line that the fault was read from. */
const CkLine *ck_judgement_get_evidence (const CkJudgement *judgement);
/* The shot that was there to be played, from its position, if it makes a fair puzzle; or NULL. */
CkGame *ck_judgement_dup_missed_shot (const CkJudgement *judgement);

/* For scores of the best and the played move in a position that is not solved. */
CkVerdict ck_verdict_from_scores (int best, int played);
/* The name on the command line, such as "blunder". */
const char *ck_verdict_to_nick (CkVerdict verdict);

G_END_DECLS
