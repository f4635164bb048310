/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-rating.h"

#include <math.h>

#define SLOPE (G_LN10 / 400)

#define NEWCOMER_DEVIATION 280
#define LEAST_DEVIATION 80
#define MOST_DEVIATION 350
#define LARGEST_STEP 400
/* A loss takes at most this share of what is left above the floor. */
#define LARGEST_FALL 0.25

/* The share of its form that a rating keeps while a run lasts, and the form that is mere luck. */
#define FORM_MEMORY 0.7
#define FORM_BY_LUCK 0.5
/* How much a run counts against a new rating, and against a settled one. */
#define N_EARLY_RESULTS 10
#define EARLY_DOUBT 8
#define LATER_DOUBT 2

CkRating
ck_rating_for_newcomer (void)
{
  return (CkRating){ .points = CK_RATING_MIN, .deviation = NEWCOMER_DEVIATION };
}

/* A run of surprises one way says that the rating is wrong, which one surprise does not. That lets
 * an expert climb the whole scale in a few games, while a child's first win moves it only a little.
 */
static double
get_doubt (CkRating rating, double form)
{
  double run = MAX (fabs (form) - FORM_BY_LUCK, 0);

  return 1 + (rating.n_results < N_EARLY_RESULTS ? EARLY_DOUBT : LATER_DOUBT) * run * run;
}

/* Glicko's update for one game, from a variance that doubt has widened. */
CkRating
ck_rating_after (CkRating rating, int opponent, double score)
{
  double expected = 1 / (1 + exp (SLOPE * (opponent - rating.points)));
  double surprise = score - expected;
  gboolean ends_run = score != 0.5 && rating.form * surprise < 0;
  double form = (ends_run ? 0 : FORM_MEMORY * rating.form) + surprise;
  double prior = rating.deviation * rating.deviation * get_doubt (rating, form);
  double variance = 1 / (1 / prior + SLOPE * SLOPE * expected * (1 - expected));
  double largest_fall = CLAMP (LARGEST_FALL * (rating.points - CK_RATING_FLOOR), 0, LARGEST_STEP);

  return (CkRating){
    .points = rating.points + CLAMP (SLOPE * variance * surprise, -largest_fall, LARGEST_STEP),
    .deviation = CLAMP (sqrt (variance), LEAST_DEVIATION, MOST_DEVIATION),
    .n_results = rating.n_results + 1,
    .form = form,
  };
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
  static const int ratings[CK_LEVEL_MATCHED] = { 900, 1280, 1880, 2200, 3200 };

  g_return_val_if_fail (level < CK_LEVEL_MATCHED, CK_RATING_MIN);

  return ratings[level];
}
