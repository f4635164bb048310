/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-evaluator.h"

#ifdef __aarch64__

/* Only what ARMv8.0 has, so there is nothing to ask the processor. */
#include <arm_neon.h>

#define SHORTS 8 /* in a vector */
#define INTS 4
#define TILE 16 /* as many vectors of sums as stay in registers */

typedef union
{
  gint8 bytes[CK_NETWORK_FIRST];
  gint32 quads[CK_NETWORK_FIRST / CK_NETWORK_QUAD];
} FirstActivity;

static inline int8x16_t
activate_first (int16x8_t low, int16x8_t high)
{
  int8x16_t bytes =
      vqshrn_high_n_s16 (vqshrn_n_s16 (low, CK_NETWORK_BYTE_SHIFT), high, CK_NETWORK_BYTE_SHIFT);

  return vmaxq_s8 (bytes, vdupq_n_s8 (0));
}

static inline int32x4_t
activate (int32x4_t sums, int shift)
{
  int32x4_t scaled = vshlq_s32 (sums, vdupq_n_s32 (-shift));

  return vminq_s32 (vmaxq_s32 (scaled, vdupq_n_s32 (0)), vdupq_n_s32 (CK_NETWORK_ONE));
}

static inline void
run_first_layer (const CkNetwork *network,
                 CkAccumulator *accumulator,
                 const CkPosition *position,
                 FirstActivity *activity)
{
  guint16 changes[CK_MAX_INPUTS];
  int n_changes = CK_WITH_GRID (ck_accumulator_replace_inputs, position, accumulator, changes);

  for (int start = 0; start < CK_NETWORK_FIRST; start += TILE * SHORTS)
    {
      int16x8_t sums[TILE];

      CK_UNROLL
      for (int i = 0; i < TILE; i++)
        sums[i] = vld1q_s16 (accumulator->sums + start + i * SHORTS);

      for (int n = 0; n < n_changes; n++)
        {
          const gint16 *weights = network->first_weights[changes[n]] + start;
          gboolean is_on = ck_inputs_contain (&accumulator->inputs, changes[n]);
          int16x8_t sign = vdupq_n_s16 (2 * is_on - 1);

          CK_UNROLL
          for (int i = 0; i < TILE; i++)
            sums[i] = vmlaq_s16 (sums[i], sign, vld1q_s16 (weights + i * SHORTS));
        }

      CK_UNROLL
      for (int i = 0; i < TILE; i++)
        vst1q_s16 (accumulator->sums + start + i * SHORTS, sums[i]);

      CK_UNROLL
      for (int i = 0; i < TILE; i += 2)
        vst1q_s8 (activity->bytes + start + i * SHORTS, activate_first (sums[i], sums[i + 1]));
    }
}

static inline void
run_second_layer (const CkNetworkHead *head, const FirstActivity *first, gint16 *activity)
{
  /* Each unit's sum is spread over two lanes until the end. */
  int32x4_t halves[CK_NETWORK_SECOND / INTS][2] = { 0 };

  /* Two quads at a time, since two products of a seven-bit activity still fit in 16 bits. */
  for (gsize i = 0; i < G_N_ELEMENTS (first->quads); i += 2)
    {
      int8x16_t quad = vreinterpretq_s8_s32 (vdupq_n_s32 (first->quads[i]));
      int8x16_t next_quad = vreinterpretq_s8_s32 (vdupq_n_s32 (first->quads[i + 1]));

      CK_UNROLL
      for (int j = 0; j < CK_NETWORK_SECOND / INTS; j++)
        {
          int8x16_t weights = vld1q_s8 (head->second_weights[i][j * INTS]);
          int8x16_t next_weights = vld1q_s8 (head->second_weights[i + 1][j * INTS]);
          int16x8_t low = vmull_s8 (vget_low_s8 (quad), vget_low_s8 (weights));
          int16x8_t high = vmull_high_s8 (quad, weights);

          low = vmlal_s8 (low, vget_low_s8 (next_quad), vget_low_s8 (next_weights));
          high = vmlal_high_s8 (high, next_quad, next_weights);
          halves[j][0] = vpadalq_s16 (halves[j][0], low);
          halves[j][1] = vpadalq_s16 (halves[j][1], high);
        }
    }

  CK_UNROLL
  for (int j = 0; j < CK_NETWORK_SECOND / INTS; j++)
    {
      int32x4_t sums = vaddq_s32 (vld1q_s32 (head->second_biases + j * INTS),
                                  vpaddq_s32 (halves[j][0], halves[j][1]));

      sums = activate (sums, CK_NETWORK_SECOND_SHIFT - CK_NETWORK_BYTE_SHIFT);
      vst1_s16 (activity + j * INTS, vmovn_s32 (sums));
    }
}

static inline int
run_last_layers (const CkNetworkHead *head, const gint16 *second)
{
  int32x4_t total = vdupq_n_s32 (0);

  for (int j = 0; j < CK_NETWORK_THIRD; j += INTS)
    {
      int32x4_t sums = vld1q_s32 (head->third_biases + j);

      CK_UNROLL
      for (int i = 0; i < CK_NETWORK_SECOND; i += CK_NETWORK_PAIR)
        {
          int16x4x2_t weights = vld2_s16 (head->third_weights[i / CK_NETWORK_PAIR][j]);

          sums = vmlal_n_s16 (sums, weights.val[0], second[i]);
          sums = vmlal_n_s16 (sums, weights.val[1], second[i + 1]);
        }

      total = vmlaq_s32 (total, activate (sums, CK_NETWORK_THIRD_SHIFT),
                         vld1q_s32 (head->output_weights + j));
    }

  return head->output_bias + vaddvq_s32 (total);
}

static int
run_kernel (const CkNetwork *network, CkAccumulator *accumulator, const CkPosition *position)
{
  const CkNetworkHead *head =
      &network->heads[ck_network_choose_phase (ck_position_get_grid (position), position)];
  FirstActivity first;
  gint16 second[CK_NETWORK_SECOND];

  run_first_layer (network, accumulator, position, &first);
  run_second_layer (head, &first, second);

  return ck_kernel_finish (position, run_last_layers (head, second));
}

CkKernel
ck_kernel_find_neon (void)
{
  return run_kernel;
}

#else

CkKernel
ck_kernel_find_neon (void)
{
  return NULL;
}

#endif
