/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-evaluator.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2,bmi,popcnt")))

#define SHORTS 16 /* in a vector */
#define INTS 8
#define FIRST_VECTORS (CK_NETWORK_FIRST / SHORTS)
#define SECOND_VECTORS (CK_NETWORK_SECOND / INTS)
#define THIRD_VECTORS (CK_NETWORK_THIRD / INTS)
#define TILE 8 /* as many vectors of sums as stay in registers */

/* Packing two vectors interleaves their halves; this puts them back in order. */
#define IN_ORDER 0xD8

typedef union
{
  __m256i vectors[FIRST_VECTORS / 2];
  gint32 quads[CK_NETWORK_FIRST / CK_NETWORK_QUAD];
} FirstActivity;

typedef union
{
  __m256i vectors[SECOND_VECTORS / 2];
  gint32 pairs[CK_NETWORK_SECOND / CK_NETWORK_PAIR];
} SecondActivity;

AVX2 static inline __m256i
load (const void *vectors, int index)
{
  return _mm256_load_si256 ((const __m256i *) vectors + index);
}

AVX2 static inline __m256i
activate_first (__m256i low, __m256i high)
{
  __m256i bytes = _mm256_packs_epi16 (_mm256_srai_epi16 (low, CK_NETWORK_BYTE_SHIFT),
                                      _mm256_srai_epi16 (high, CK_NETWORK_BYTE_SHIFT));

  return _mm256_permute4x64_epi64 (_mm256_max_epi8 (bytes, _mm256_setzero_si256 ()), IN_ORDER);
}

AVX2 static inline void
run_first_layer (const CkNetwork *network,
                 CkAccumulator *accumulator,
                 const CkPosition *position,
                 FirstActivity *activity)
{
  guint16 changes[CK_MAX_INPUTS];
  int n_changes = CK_WITH_GRID (ck_accumulator_replace_inputs, position, accumulator, changes);

  for (int start = 0; start < FIRST_VECTORS; start += TILE)
    {
      __m256i sums[TILE];

      CK_UNROLL
      for (int i = 0; i < TILE; i++)
        sums[i] = load (accumulator->sums, start + i);

      for (int n = 0; n < n_changes; n++)
        {
          const gint16 *weights = network->first_weights[changes[n]] + start * SHORTS;
          gboolean is_on = ck_inputs_contain (&accumulator->inputs, changes[n]);
          __m256i sign = _mm256_set1_epi16 (2 * is_on - 1);

          CK_UNROLL
          for (int i = 0; i < TILE; i++)
            sums[i] = _mm256_add_epi16 (sums[i], _mm256_mullo_epi16 (sign, load (weights, i)));
        }

      CK_UNROLL
      for (int i = 0; i < TILE; i++)
        _mm256_store_si256 ((__m256i *) accumulator->sums + start + i, sums[i]);

      CK_UNROLL
      for (int i = 0; i < TILE; i += 2)
        activity->vectors[(start + i) / 2] = activate_first (sums[i], sums[i + 1]);
    }
}

AVX2 static inline void
run_second_layer (const CkNetworkHead *head, const FirstActivity *first, SecondActivity *activity)
{
  const int shift = CK_NETWORK_SECOND_SHIFT - CK_NETWORK_BYTE_SHIFT;
  __m256i sums[SECOND_VECTORS];

  CK_UNROLL
  for (int j = 0; j < SECOND_VECTORS; j++)
    sums[j] = load (head->second_biases, j);

  CK_UNROLL
  for (gsize i = 0; i < G_N_ELEMENTS (first->quads); i++)
    {
      __m256i quad = _mm256_set1_epi32 (first->quads[i]);

      CK_UNROLL
      for (int j = 0; j < SECOND_VECTORS; j++)
        {
          __m256i pairs = _mm256_maddubs_epi16 (quad, load (head->second_weights[i], j));

          sums[j] = _mm256_add_epi32 (sums[j], _mm256_madd_epi16 (pairs, _mm256_set1_epi16 (1)));
        }
    }

  CK_UNROLL
  for (int j = 0; j < SECOND_VECTORS; j += 2)
    {
      __m256i shorts = _mm256_packus_epi32 (_mm256_srai_epi32 (sums[j], shift),
                                            _mm256_srai_epi32 (sums[j + 1], shift));

      shorts = _mm256_min_epu16 (shorts, _mm256_set1_epi16 (CK_NETWORK_ONE));
      activity->vectors[j / 2] = _mm256_permute4x64_epi64 (shorts, IN_ORDER);
    }
}

AVX2 static inline int
run_last_layers (const CkNetworkHead *head, const SecondActivity *second)
{
  __m256i total = _mm256_setzero_si256 ();
  __m128i half;

  CK_UNROLL
  for (int j = 0; j < THIRD_VECTORS; j++)
    {
      __m256i sum = load (head->third_biases, j);

      CK_UNROLL
      for (gsize i = 0; i < G_N_ELEMENTS (second->pairs); i++)
        sum = _mm256_add_epi32 (sum, _mm256_madd_epi16 (_mm256_set1_epi32 (second->pairs[i]),
                                                        load (head->third_weights[i], j)));

      sum = _mm256_srai_epi32 (sum, CK_NETWORK_THIRD_SHIFT);
      sum = _mm256_max_epi32 (sum, _mm256_setzero_si256 ());
      sum = _mm256_min_epi32 (sum, _mm256_set1_epi32 (CK_NETWORK_ONE));
      total = _mm256_add_epi32 (total, _mm256_mullo_epi32 (sum, load (head->output_weights, j)));
    }

  half = _mm_add_epi32 (_mm256_castsi256_si128 (total), _mm256_extracti128_si256 (total, 1));
  half = _mm_add_epi32 (half, _mm_unpackhi_epi64 (half, half));

  return head->output_bias + _mm_cvtsi128_si32 (half) + _mm_extract_epi32 (half, 1);
}

AVX2 static int
run_kernel (const CkNetwork *network, CkAccumulator *accumulator, const CkPosition *position)
{
  const CkNetworkHead *head =
      &network->heads[ck_network_choose_phase (ck_position_get_grid (position), position)];
  FirstActivity first;
  SecondActivity second;

  run_first_layer (network, accumulator, position, &first);
  run_second_layer (head, &first, &second);

  return ck_kernel_finish (position, run_last_layers (head, &second));
}

CkKernel
ck_kernel_find_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") ? run_kernel : NULL;
}

#else

CkKernel
ck_kernel_find_avx2 (void)
{
  return NULL;
}

#endif
