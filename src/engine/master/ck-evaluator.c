/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-evaluator.h"

#include <string.h>

static void
update_sums (const CkNetwork *network,
             CkAccumulator *restrict accumulator,
             const CkPosition *position)
{
  guint16 changes[CK_MAX_INPUTS];
  int n_changes = CK_WITH_GRID (ck_accumulator_replace_inputs, position, accumulator, changes);

  for (int n = 0; n < n_changes; n++)
    {
      gint16 sign = ck_inputs_contain (&accumulator->inputs, changes[n]) ? 1 : -1;

      for (int i = 0; i < CK_NETWORK_FIRST; i++)
        accumulator->sums[i] += sign * network->first_weights[changes[n]][i];
    }
}

static void
run_second_layer (const CkNetworkHead *head, const gint16 *first, gint32 *restrict second)
{
  memcpy (second, head->second_biases, sizeof head->second_biases);

  for (int i = 0; i < CK_NETWORK_FIRST; i++)
    {
      int activity = MIN (first[i] >> CK_NETWORK_BYTE_SHIFT, CK_NETWORK_BYTE_ONE);

      if (activity <= 0)
        continue;

      for (int j = 0; j < CK_NETWORK_SECOND; j++)
        second[j] += activity * head->second_weights[i / CK_NETWORK_QUAD][j][i % CK_NETWORK_QUAD];
    }
}

static void
run_third_layer (const CkNetworkHead *head, const gint32 *second, gint32 *restrict third)
{
  memcpy (third, head->third_biases, sizeof head->third_biases);

  for (int i = 0; i < CK_NETWORK_SECOND; i++)
    {
      int sum = second[i] >> (CK_NETWORK_SECOND_SHIFT - CK_NETWORK_BYTE_SHIFT);
      int activity = CLAMP (sum, 0, CK_NETWORK_ONE);

      for (int j = 0; j < CK_NETWORK_THIRD; j++)
        third[j] += activity * head->third_weights[i / CK_NETWORK_PAIR][j][i % CK_NETWORK_PAIR];
    }
}

int
ck_kernel_portable (const CkNetwork *network,
                    CkAccumulator *accumulator,
                    const CkPosition *position)
{
  const CkNetworkHead *head =
      &network->heads[ck_network_choose_phase (ck_position_get_grid (position), position)];
  gint32 second[CK_NETWORK_SECOND];
  gint32 third[CK_NETWORK_THIRD];
  int output = head->output_bias;

  update_sums (network, accumulator, position);
  run_second_layer (head, accumulator->sums, second);
  run_third_layer (head, second, third);

  for (int i = 0; i < CK_NETWORK_THIRD; i++)
    output +=
        CLAMP (third[i] >> CK_NETWORK_THIRD_SHIFT, 0, CK_NETWORK_ONE) * head->output_weights[i];

  return ck_kernel_finish (position, output);
}

static CkKernel
choose_kernel (void)
{
  CkKernel kernel = ck_kernel_find_avx2 ();

  if (kernel == NULL)
    kernel = ck_kernel_find_neon ();

  return kernel != NULL ? kernel : ck_kernel_portable;
}

void
ck_evaluator_init (CkEvaluator *self, const CkNetwork *network)
{
  self->network = network;
  self->kernel = choose_kernel ();

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      self->accumulators[side].inputs = (CkInputs){ 0 };
      memcpy (self->accumulators[side].sums, network->first_biases, sizeof network->first_biases);
    }
}
