/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-rating.h"

#include <math.h>

#define NEWCOMER_POINTS 500
#define NEWCOMER_DEVIATION 500
#define LEAST_DEVIATION 80
#define LARGEST_STEP 300
#define SLOPE (G_LN10 / 400)

CkRating
ck_rating_for_newcomer (void)
{
  return (CkRating){ NEWCOMER_POINTS, NEWCOMER_DEVIATION };
}

CkRating
ck_rating_after (CkRating rating, int opponent, double score)
{
  double expected = 1 / (1 + exp (SLOPE * (opponent - rating.points)));
  double variance =
      1 / (1 / (rating.deviation * rating.deviation) + SLOPE * SLOPE * expected * (1 - expected));
  double step = SLOPE * variance * (score - expected);

  return (CkRating){ rating.points + CLAMP (step, -LARGEST_STEP, LARGEST_STEP),
                     MAX (sqrt (variance), LEAST_DEVIATION), rating.n_results + 1 };
}

int
ck_rating_round (CkRating rating)
{
  return (int) lround (rating.points);
}

int
ck_rating_match (CkRating rating)
{
  return CLAMP (ck_rating_round (rating), CK_RATING_MIN, CK_RATING_MAX);
}

int
ck_rating_of_level (CkLevel level)
{
  static const int ratings[CK_LEVEL_MATCHED] = { 1000, 1400, 1900, 2250, 2900 };

  g_return_val_if_fail (level < CK_LEVEL_MATCHED, CK_RATING_MIN);

  return ratings[level];
}
