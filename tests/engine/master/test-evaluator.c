/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/master/ck-evaluator.h"
#include "rules/ck-movegen.h"

#define N_GAMES 20

/* Every position of some random games. */
static GArray *
collect_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (CkPosition));

  for (int i = 0; i < N_GAMES; i++)
    {
      CkPosition position = ck_position_initial (CK_VARIANT_ENGLISH);

      for (int ply = 0; ply < 150 && ck_has_moves (&position); ply++)
        {
          CkMoveList list;

          g_array_append_val (positions, position);
          ck_generate_moves (&position, &list);
          position = ck_position_after (&position, list.moves[g_rand_int (rand) % list.length]);
        }
    }

  return positions;
}

static int
score_afresh (const CkPosition *position)
{
  CkEvaluator evaluator;

  ck_evaluator_init (&evaluator, ck_network_get (CK_VARIANT_ENGLISH));
  evaluator.kernel = ck_kernel_portable;

  return ck_evaluator_score (&evaluator, position);
}

static void
assert_kernel_agrees (CkKernel kernel)
{
  g_autoptr (GArray) positions = collect_positions ();
  CkEvaluator evaluator;

  ck_evaluator_init (&evaluator, ck_network_get (CK_VARIANT_ENGLISH));
  evaluator.kernel = kernel;

  for (guint i = 0; i < positions->len; i++)
    {
      const CkPosition *position = &g_array_index (positions, CkPosition, i);

      g_assert_cmpint (ck_evaluator_score (&evaluator, position), ==, score_afresh (position));
    }
}

static void
test_incremental (void)
{
  assert_kernel_agrees (ck_kernel_portable);
}

static void
test_avx2 (void)
{
  if (ck_kernel_find_avx2 () == NULL)
    g_test_skip ("This processor has no AVX2");
  else
    assert_kernel_agrees (ck_kernel_find_avx2 ());
}

static void
test_sides_are_alike (void)
{
  CkPosition dark = ck_test_position ("B:W18,K20,25,30:B1,7,K9,12");
  CkPosition light = ck_test_position ("W:W32,26,K24,21:B15,K13,8,3");

  g_assert_cmpint (score_afresh (&dark), ==, score_afresh (&light));
}

/* The coach's thresholds rest on this scale. */
static void
test_scale (void)
{
  const char *line = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23";
  g_autoptr (CkGame) game = ck_test_game (NULL, line);
  const CkPosition *level = ck_game_get_position (game);
  int sum = 0;

  g_assert_cmpint (ABS (score_afresh (level)), <, 30);

  for (CkSquares men = ck_position_occupied (level); men != 0;)
    {
      int square = ck_squares_pop (&men);
      CkPosition position = *level;

      ck_position_set_piece (&position, square, CK_PIECE_NONE);
      sum += ABS (score_afresh (&position));
    }

  g_assert_cmpint (sum / 24, >, 75);
  g_assert_cmpint (sum / 24, <, 135);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/evaluator/incremental", test_incremental);
  g_test_add_func ("/evaluator/avx2", test_avx2);
  g_test_add_func ("/evaluator/sides-are-alike", test_sides_are_alike);
  g_test_add_func ("/evaluator/scale", test_scale);

  return g_test_run ();
}
