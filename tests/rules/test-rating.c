/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "rules/ck-rating.h"

#define N_CAREERS 500

static double
expect (int strength, CkRating rating)
{
  return 1 / (1 + pow (10, (ck_rating_match (rating) - strength) / 400.0));
}

static CkRating
after_matched (CkRating rating, double score)
{
  return ck_rating_after (rating, ck_rating_match (rating), score);
}

static CkRating
play (CkRating rating, int strength, int n_games, GRand *rand)
{
  for (int i = 0; i < n_games; i++)
    rating = after_matched (rating, g_rand_double (rand) < expect (strength, rating));

  return rating;
}

/* The mean score in the next game, after so many games. */
static double
expect_after (CkRating start, int strength, int n_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double total = 0;

  for (int i = 0; i < N_CAREERS; i++)
    total += expect (strength, play (start, strength, n_games, rand));

  return total / N_CAREERS;
}

static CkRating
settle_at (int points)
{
  CkRating rating = ck_rating_for_newcomer ();

  rating.points = points;
  for (int i = 0; i < 50; i++)
    rating = ck_rating_after (rating, points, 0.5);

  return rating;
}

static void
test_gentle_start (void)
{
  CkRating newcomer = ck_rating_for_newcomer ();

  g_assert_cmpint (ck_rating_match (newcomer), ==, CK_RATING_MIN);
  g_assert_cmpuint (newcomer.n_results, ==, 0);
  g_assert_cmpuint (after_matched (newcomer, 1).n_results, ==, 1);
  g_assert_cmpint (ck_rating_match (after_matched (newcomer, 1)), <=, CK_RATING_MIN + 150);
  g_assert_cmpint (ck_rating_round (after_matched (newcomer, 0)), >=, CK_RATING_MIN - 100);
  g_assert_cmpint (ck_rating_match (ck_rating_after (newcomer, CK_RATING_MAX, 1)), <,
                   ck_rating_of_level (CK_LEVEL_EASY));
}

static void
test_settles_within_ten_games (void)
{
  for (int strength = 450; strength <= ck_rating_of_level (CK_LEVEL_EXPERT) + 50; strength += 50)
    {
      g_assert_cmpfloat_with_epsilon (expect_after (ck_rating_for_newcomer (), strength, 9), 0.5,
                                      0.08);
      g_assert_cmpfloat_with_epsilon (expect_after (ck_rating_for_newcomer (), strength, 25), 0.5,
                                      0.05);
    }
}

static void
test_follows_a_change (void)
{
  g_assert_cmpfloat_with_epsilon (expect_after (settle_at (1000), 1200, 15), 0.5, 0.1);
  g_assert_cmpfloat_with_epsilon (expect_after (settle_at (1000), 1800, 15), 0.5, 0.1);
  g_assert_cmpfloat_with_epsilon (expect_after (settle_at (1800), 1000, 15), 0.5, 0.1);
}

static void
test_settled_steps (void)
{
  CkRating settled = settle_at (1000);
  CkRating lucky = after_matched (after_matched (after_matched (settled, 1), 1), 1);

  g_assert_cmpfloat_with_epsilon (after_matched (settled, 1).points, 1020, 10);
  g_assert_cmpfloat_with_epsilon (after_matched (settled, 0).points, 980, 10);
  g_assert_cmpint (ck_rating_round (after_matched (settled, 0.5)), ==, 1000);
  g_assert_cmpint (ck_rating_round (lucky), <, 1100);
}

static void
test_any_results (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  CkRating rating = ck_rating_for_newcomer ();

  /* Long spells of losses, of wins and of both, against anyone. */
  for (int i = 0; i < 20000; i++)
    {
      gboolean wins = g_rand_int_range (rand, 0, 2) < i / 500 % 3;
      CkRating next = ck_rating_after (rating, g_rand_int_range (rand, 0, 3000), wins);

      g_assert_true (wins ? next.points >= rating.points : next.points <= rating.points);
      g_assert_cmpint (ck_rating_round (next), >=, CK_RATING_FLOOR);
      g_assert_cmpint (ck_rating_match (next), >=, CK_RATING_MIN);
      g_assert_cmpint (ck_rating_match (next), <=, CK_RATING_MAX);
      rating = next;
    }
}

static void
test_levels_rise (void)
{
  for (CkLevel level = CK_LEVEL_NORMAL; level <= CK_LEVEL_MASTER; level++)
    g_assert_cmpint (ck_rating_of_level (level), >, ck_rating_of_level (level - 1));

  g_assert_cmpint (ck_rating_of_level (CK_LEVEL_EXPERT), <, CK_RATING_MAX);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rating/gentle-start", test_gentle_start);
  g_test_add_func ("/rating/settles-within-ten-games", test_settles_within_ten_games);
  g_test_add_func ("/rating/follows-a-change", test_follows_a_change);
  g_test_add_func ("/rating/settled-steps", test_settled_steps);
  g_test_add_func ("/rating/any-results", test_any_results);
  g_test_add_func ("/rating/levels-rise", test_levels_rise);

  return g_test_run ();
}
