/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/master/ck-evaluator.h"
#include "rules/ck-movegen.h"

#define N_GAMES 20

/* Every position of some random games. */
static GArray *
collect_positions (CkVariant variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (CkPosition));

  for (int i = 0; i < N_GAMES; i++)
    {
      CkPosition position = ck_position_initial (variant);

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
score_portably (const CkNetwork *network, const CkPosition *position)
{
  CkEvaluator evaluator;

  ck_evaluator_init (&evaluator, network);
  evaluator.kernel = ck_kernel_portable;

  return ck_evaluator_score (&evaluator, position);
}

static int
score_afresh (const CkPosition *position)
{
  return score_portably (ck_network_get (position->variant), position);
}

static void
assert_kernel_agrees (CkVariant variant, const CkNetwork *network, CkKernel kernel)
{
  g_autoptr (GArray) positions = collect_positions (variant);
  CkEvaluator evaluator;

  ck_evaluator_init (&evaluator, network);
  evaluator.kernel = kernel;

  for (guint i = 0; i < positions->len; i++)
    {
      const CkPosition *position = &g_array_index (positions, CkPosition, i);

      g_assert_cmpint (ck_evaluator_score (&evaluator, position), ==,
                       score_portably (network, position));
    }
}

static void
test_incremental (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);

  assert_kernel_agrees (variant, ck_network_get (variant), ck_kernel_portable);
}

static void
assert_vector_kernel_agrees (CkVariant variant, const CkNetwork *network)
{
  CkEvaluator evaluator;
#ifdef __aarch64__
  CkKernel kernel = ck_kernel_find_neon ();
#else
  CkKernel kernel = ck_kernel_find_avx2 ();

  if (kernel == NULL)
    {
      g_test_skip ("This processor has neither AVX2 nor NEON");
      return;
    }
#endif

  ck_evaluator_init (&evaluator, network);
  g_assert_true (evaluator.kernel == kernel);
  assert_kernel_agrees (variant, network, kernel);
}

static void
test_vector (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);

  assert_vector_kernel_agrees (variant, ck_network_get (variant));
}

/* The trained weights leave room in the kernels' 16-bit sums of products. These fill it. */
static void
test_vector_extremes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  CkNetwork network = *ck_network_get (CK_VARIANT_ENGLISH);

  for (int i = 0; i < CK_NETWORK_FIRST; i++)
    {
      network.first_biases[i] = g_rand_int_range (rand, -CK_NETWORK_ONE, 3 * CK_NETWORK_ONE);

      for (int phase = 0; phase < CK_NETWORK_PHASES; phase++)
        for (int j = 0; j < CK_NETWORK_SECOND; j++)
          network.heads[phase].second_weights[i / CK_NETWORK_QUAD][j][i % CK_NETWORK_QUAD] =
              g_rand_boolean (rand) ? G_MAXINT8 : G_MININT8;
    }

  assert_vector_kernel_agrees (CK_VARIANT_ENGLISH, &network);
}

static void
test_sides_are_alike (gconstpointer variant)
{
  g_autoptr (GArray) positions = collect_positions (GPOINTER_TO_INT (variant));

  for (guint i = 0; i < positions->len; i += 7)
    {
      const CkPosition *position = &g_array_index (positions, CkPosition, i);
      CkPosition turned = { .turn = ck_side_other (position->turn), .variant = position->variant };

      for (CkSquares left = ck_position_occupied (position); left != 0;)
        {
          int square = ck_squares_pop (&left);
          CkPiece piece = ck_position_get_piece (position, square);

          ck_position_set_piece (
              &turned, ck_square_turn_round (ck_position_get_grid (position), square),
              ck_piece_make (ck_side_other (ck_piece_side (piece)), ck_piece_is_king (piece)));
        }

      g_assert_cmpint (score_afresh (position), ==, score_afresh (&turned));
    }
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

static void
test_network_file (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_INT (data);
  g_autoptr (GBytes) bytes = ck_network_write (ck_network_get (variant), variant);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 1);
  CkPosition start = ck_position_initial (variant);
  CkPosition a_man_up = start;

  g_assert_cmpuint (g_bytes_get_size (bytes), <=, 300000);
  g_assert_false (ck_network_read (&(CkNetwork){ 0 }, variant, cut));

  ck_position_set_piece (&a_man_up, start.turn == CK_SIDE_LIGHT ? 2 : 31, CK_PIECE_NONE);
  g_assert_cmpint (ABS (score_afresh (&start)), <, 25);
  g_assert_cmpint (score_afresh (&a_man_up), >, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  ck_test_add_for_variants ("/evaluator/incremental", test_incremental);
  ck_test_add_for_variants ("/evaluator/vector", test_vector);
  g_test_add_func ("/evaluator/vector-extremes", test_vector_extremes);
  ck_test_add_for_variants ("/evaluator/sides-are-alike", test_sides_are_alike);
  g_test_add_func ("/evaluator/scale", test_scale);
  ck_test_add_for_variants ("/evaluator/network-file", test_network_file);

  return g_test_run ();
}
