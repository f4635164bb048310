/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-matched.h"

#include <math.h>

#include "rules/ck-rating.h"

#define POINTS_PER_RUNG 200
/* Bounds the time of a move without reading a clock. */
#define MAX_NODES 4000000

/* It is finishing a game with this many times the other side's pieces, and these few. */
#define FINISHING_RATIO 2
#define FINISHING_PREY 2
#define FINISHING_DEPTH 4

typedef struct
{
  double depth;
  double missed_captures;
  double missed_sacrifices;
  double naivety;
  double noise;
} Rung;

/* Calibrated by matches: see docs/levels.md before changing a number. Every column runs one way. */
static const Rung ladder[] = {
  { 1.00, 0.700, 1.00, 1.00, 30 }, /* 400 */
  { 1.20, 0.450, 1.00, 1.00, 30 }, /* 600 */
  { 1.50, 0.270, 0.95, 0.90, 28 }, /* 800 */
  { 1.80, 0.150, 0.90, 0.80, 26 }, /* 1000 */
  { 2.20, 0.080, 0.80, 0.70, 24 }, /* 1200 */
  { 2.80, 0.040, 0.65, 0.55, 20 }, /* 1400 */
  { 3.60, 0.015, 0.50, 0.40, 16 }, /* 1600 */
  { 4.60, 0.005, 0.30, 0.25, 12 }, /* 1800 */
  { 6.00, 0.000, 0.15, 0.10, 9 },  /* 2000 */
  { 7.50, 0.000, 0.05, 0.00, 6 },  /* 2200 */
  { 9.50, 0.000, 0.00, 0.00, 3 },  /* 2400 */
};

G_STATIC_ASSERT (G_N_ELEMENTS (ladder) == (CK_RATING_MAX - CK_RATING_MIN) / POINTS_PER_RUNG + 1);

static double
mix (double low, double high, double share)
{
  return low + share * (high - low);
}

static Rung
find_rung (int rating)
{
  int points = CLAMP (rating, CK_RATING_MIN, CK_RATING_MAX) - CK_RATING_MIN;
  const Rung *low = &ladder[points / POINTS_PER_RUNG];
  const Rung *high = &ladder[(points + POINTS_PER_RUNG - 1) / POINTS_PER_RUNG];
  double share = (double) (points % POINTS_PER_RUNG) / POINTS_PER_RUNG;

  return (Rung){
    .depth = mix (low->depth, high->depth, share),
    .missed_captures = mix (low->missed_captures, high->missed_captures, share),
    .missed_sacrifices = mix (low->missed_sacrifices, high->missed_sacrifices, share),
    .naivety = mix (low->naivety, high->naivety, share),
    .noise = mix (low->noise, high->noise, share),
  };
}

static gboolean
is_finishing (const CkPosition *position)
{
  int n_hunters = ck_squares_count (position->pieces[position->turn]);
  int n_prey = ck_squares_count (position->pieces[ck_side_other (position->turn)]);

  return n_prey <= FINISHING_PREY && n_hunters >= FINISHING_RATIO * n_prey;
}

CkStyle
ck_matched_style (int rating, const CkPosition *position)
{
  Rung rung = find_rung (rating);
  CkStyle style = {
    .depth = (int) ceil (rung.depth),
    .max_nodes = MAX_NODES,
    .follows_captures = TRUE,
    .evaluate = ck_evaluate_positionally,
  };

  /* Nobody enjoys a lost game that the winner cannot end. */
  if (is_finishing (position))
    {
      style.depth = MAX (style.depth, FINISHING_DEPTH);
      return style;
    }

  style.naivety_percent = (int) lround (100 * rung.naivety);
  style.slip_percent = 100;
  style.slip_noise = (int) lround (rung.noise);
  style.oversight = (CkOversight){
    .capture = rung.missed_captures,
    .sacrifice = rung.missed_sacrifices,
    .last_ply = style.depth - rung.depth,
  };

  return style;
}
