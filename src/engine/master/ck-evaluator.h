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

/* For the side to move, which should have no capture: the network has never seen one. */
static inline int
ck_evaluator_score (CkEvaluator *self, const CkPosition *position)
{
  return self->kernel (self->network, &self->accumulators[position->turn], position);
}

/* What the kernels share. */

typedef struct
{
  int n_added;
  int n_removed;
  guint8 added[CK_N_SQUARES];
  guint8 removed[CK_N_SQUARES];
} CkInputChanges;

static inline void
ck_accumulator_replace_inputs (CkAccumulator *self, CkInputs now, CkInputChanges *changes)
{
  CkInputs old = self->inputs;

  changes->n_added =
      ck_inputs_list ((CkInputs){ now.own & ~old.own, now.other & ~old.other }, changes->added);
  changes->n_removed =
      ck_inputs_list ((CkInputs){ old.own & ~now.own, old.other & ~now.other }, changes->removed);
  self->inputs = now;
}

static inline int
ck_kernel_finish (CkInputs inputs, int output)
{
  int score =
      ck_inputs_get_material (inputs) + output / (CK_NETWORK_ONE << CK_NETWORK_OUTPUT_SHIFT);

  return CLAMP (score, -CK_NETWORK_MAX_SCORE, CK_NETWORK_MAX_SCORE);
}

G_END_DECLS
