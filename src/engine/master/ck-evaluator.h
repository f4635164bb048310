/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/master/ck-network.h"

G_BEGIN_DECLS

/* The first layer's sums for some inputs. The next position that a search scores is much like the
 * last, so only the inputs that differ are added or taken away. */
typedef struct
{
  gint16 sums[CK_NETWORK_FIRST];
  CkInputs inputs;
} __attribute__ ((aligned (64))) CkAccumulator;

/* Brings the accumulator up to date and returns the score. Every kernel gives the same. */
typedef int (*CkKernel) (const CkNetwork *network,
                         CkAccumulator *accumulator,
                         const CkPosition *position);

typedef struct
{
  CkAccumulator accumulators[CK_N_SIDES];
  const CkNetwork *network;
  CkKernel kernel;
} CkEvaluator;

/* Takes the fastest kernel that this processor can run. */
void ck_evaluator_init (CkEvaluator *self, const CkNetwork *network);

int ck_kernel_portable (const CkNetwork *network,
                        CkAccumulator *accumulator,
                        const CkPosition *position);
/* NULL on a processor without AVX2. */
CkKernel ck_kernel_find_avx2 (void);
/* NULL except on aarch64. */
CkKernel ck_kernel_find_neon (void);

/* For the side to move, which should not have to capture: the network has never seen that. */
static inline int
ck_evaluator_score (CkEvaluator *self, const CkPosition *position)
{
  return self->kernel (self->network, &self->accumulators[position->turn], position);
}

/* What the kernels share. */

/* Unrolled loops keep their arrays of vectors in registers. */
#define CK_UNROLL _Pragma ("GCC unroll 16")

/* Lists the inputs that have gone on or off, and returns how many. */
CK_SPECIALISED int
ck_accumulator_replace_inputs (const CkGrid *grid,
                               const CkPosition *position,
                               CkAccumulator *self,
                               guint16 *changes)
{
  CkInputs now = ck_inputs_from_position (grid, position);
  CkInputs changed;

  for (int word = 0; word < CK_COUNT_INPUT_WORDS (grid->n_squares); word++)
    {
      changed.words[word] = now.words[word] ^ self->inputs.words[word];
      self->inputs.words[word] = now.words[word];
    }

  return ck_inputs_list (grid, &changed, changes);
}

CK_SPECIALISED int
ck_kernel_finish (const CkPosition *position, int output)
{
  int score =
      ck_network_count_material (position) + output / (CK_NETWORK_ONE << CK_NETWORK_OUTPUT_SHIFT);

  return CLAMP (score, -CK_NETWORK_MAX_SCORE, CK_NETWORK_MAX_SCORE);
}

G_END_DECLS
