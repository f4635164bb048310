/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/match/ck-tally.h"

#include <math.h>

#define STANDARD_ERRORS_FOR_95 1.96
#define ELO_PER_DECADE 400

/* Imagined pairs of each kind, so that a few equal results do not pass for certainty. */
#define PRIOR_PAIRS 0.25

void
ck_tally_add_pair (CkTally *tally, int first_half_points, int second_half_points)
{
  tally->games[first_half_points]++;
  tally->games[second_half_points]++;
  tally->pairs[first_half_points + second_half_points]++;
}

guint
ck_tally_count_pairs (const CkTally *tally)
{
  return (tally->games[0] + tally->games[1] + tally->games[2]) / 2;
}

double
ck_tally_get_score (const CkTally *tally)
{
  return (tally->games[1] + 2.0 * tally->games[2]) / (4.0 * ck_tally_count_pairs (tally));
}

static double
get_variance_of_score (const CkTally *tally)
{
  double score = ck_tally_get_score (tally);
  double n_pairs = ck_tally_count_pairs (tally);
  double squares = 0;

  for (guint points = 0; points < G_N_ELEMENTS (tally->pairs); points++)
    squares += (tally->pairs[points] + PRIOR_PAIRS) * pow (points / 4.0 - score, 2);

  return squares / n_pairs / n_pairs;
}

double
ck_tally_get_margin (const CkTally *tally)
{
  return STANDARD_ERRORS_FOR_95 * sqrt (get_variance_of_score (tally));
}

static double
elo_to_score (double elo)
{
  return 1 / (1 + pow (10, -elo / ELO_PER_DECADE));
}

/* Takes the mean score as normally distributed. */
double
ck_tally_get_llr (const CkTally *tally, double low_elo, double high_elo)
{
  double low = elo_to_score (low_elo);
  double high = elo_to_score (high_elo);

  return (high - low) * (ck_tally_get_score (tally) - (low + high) / 2) /
         get_variance_of_score (tally);
}

double
ck_score_to_elo (double score)
{
  if (score <= 0 || score >= 1)
    return score <= 0 ? -INFINITY : INFINITY;

  return ELO_PER_DECADE * log10 (score / (1 - score));
}
