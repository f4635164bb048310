/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The first player's results. The two games of an opening are not independent, since a lopsided
 * opening gives each player one win, so margins are computed from pairs. */
typedef struct
{
  guint games[3]; /* by half points: lost, drawn, won */
  guint pairs[5]; /* by the half points of both games */
} CkTally;

/* Where a sequential test with errors of 5% either way stops: at ± log (0.95 / 0.05). */
#define CK_SPRT_BOUND 2.944

void ck_tally_add_pair (CkTally *tally, int first_half_points, int second_half_points);
guint ck_tally_count_pairs (const CkTally *tally);

/* These need at least one pair. The score is from 0 to 1, and the margin is for 95%. */
double ck_tally_get_score (const CkTally *tally);
double ck_tally_get_margin (const CkTally *tally);
/* The log-likelihood ratio of a difference of high_elo against one of low_elo. */
double ck_tally_get_llr (const CkTally *tally, double low_elo, double high_elo);

double ck_score_to_elo (double score);

G_END_DECLS
