/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-level.h"

G_BEGIN_DECLS

/* The range of Matched. The scale is Elo's: 200 points are a score of 76%. */
#define CK_RATING_MIN 400
#define CK_RATING_MAX 2400
/* A person's rating may sink below that range, but not below this. */
#define CK_RATING_FLOOR 100

/* What the results so far say of a player's strength. A value: each result makes a new one. */
typedef struct
{
  double points;
  double deviation;
  guint n_results;
  double form; /* how far the present run of results is above what was expected */
} CkRating;

CkRating ck_rating_for_newcomer (void);
/* The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
CkRating ck_rating_after (CkRating rating, int opponent, double score);
/* As it is shown. */
int ck_rating_round (CkRating rating);
/* The strength at which Matched plays someone. */
int ck_rating_match (CkRating rating);

/* The place of a level on the scale. Not for Matched. */
int ck_rating_of_level (CkLevel level);

G_END_DECLS
