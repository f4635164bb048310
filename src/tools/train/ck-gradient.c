/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's forward and backward passes. Rows have fixed lengths and sums are kept in lanes, so
 * that the compiler turns every loop into vector instructions. */

#include <string.h>

#include "tools/train/ck-model.h"

#define LANES 16

/* Draws the network's share of a score towards zero. That matters only where the game is decided,
 * and keeps scores there near the material. */
#define MATERIAL_PULL 0.0004F

typedef struct
{
  guint16 inputs[CK_MAX_INPUTS];
  int n_inputs;
  int phase;
  float output;
  _Alignas(64) float first[CK_NETWORK_FIRST];
  float second[CK_NETWORK_SECOND];
  float third[CK_NETWORK_THIRD];
} Activity;

typedef float Lanes __attribute__ ((vector_size (LANES * sizeof (float)), aligned (4), may_alias));

#define UNROLL _Pragma ("GCC unroll 16")

static inline void
add_scaled (float *to, const float *from, float factor, int length)
{
  UNROLL
  for (int i = 0; i < length / LANES; i++)
    ((Lanes *) to)[i] += factor * ((const Lanes *) from)[i];
}

static inline float
dot (const float *a, const float *b, int length)
{
  Lanes sums = { 0 };

  UNROLL
  for (int i = 0; i < length / LANES; i++)
    sums += ((const Lanes *) a)[i] * ((const Lanes *) b)[i];

  sums +=
      __builtin_shufflevector (sums, sums, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
  sums += __builtin_shufflevector (sums, sums, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3);

  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static inline void
activate (float *values, int length)
{
  for (int i = 0; i < length; i++)
    {
      float positive = MAX (values[i], 0.0F);

      values[i] = MIN (positive, 1.0F);
    }
}

/* No slope passes through a unit that is at either of its limits. */
static inline void
gate (float *restrict slopes, const float *restrict activities, int length)
{
  for (int i = 0; i < length; i++)
    slopes[i] = activities[i] * (1 - activities[i]) > 0 ? slopes[i] : 0;
}

static inline void
run_forwards (const CkModel *self, const CkPosition *position, Activity *restrict activity)
{
  const CkGrid *grid = ck_position_get_grid (position);
  CkInputs inputs = ck_inputs_from_position (grid, position);
  const CkModelHead *head;

  activity->n_inputs = ck_inputs_list (grid, &inputs, activity->inputs);
  activity->phase = ck_network_choose_phase (grid, position);
  head = &self->heads[activity->phase];

  memcpy (activity->first, self->first_biases, sizeof activity->first);
  for (int n = 0; n < activity->n_inputs; n++)
    add_scaled (activity->first, self->first_weights[activity->inputs[n]], 1, CK_NETWORK_FIRST);
  activate (activity->first, CK_NETWORK_FIRST);

  for (int j = 0; j < CK_NETWORK_SECOND; j++)
    activity->second[j] =
        head->second_biases[j] + dot (activity->first, head->second_weights[j], CK_NETWORK_FIRST);
  activate (activity->second, CK_NETWORK_SECOND);

  memcpy (activity->third, head->third_biases, sizeof activity->third);
  for (int j = 0; j < CK_NETWORK_SECOND; j++)
    add_scaled (activity->third, head->third_weights[j], activity->second[j], CK_NETWORK_THIRD);
  activate (activity->third, CK_NETWORK_THIRD);

  activity->output =
      head->output_bias + dot (activity->third, head->output_weights, CK_NETWORK_THIRD);
}

static inline void
run_backwards (const CkModel *self,
               const Activity *activity,
               float slope,
               CkModel *restrict gradient)
{
  const CkModelHead *head = &self->heads[activity->phase];
  CkModelHead *change = &gradient->heads[activity->phase];
  _Alignas(64) float first[CK_NETWORK_FIRST] = { 0 };
  _Alignas(64) float third[CK_NETWORK_THIRD] = { 0 };
  int live[CK_NETWORK_SECOND];
  int n_live = 0;

  change->output_bias += slope;
  add_scaled (change->output_weights, activity->third, slope, CK_NETWORK_THIRD);
  add_scaled (third, head->output_weights, slope, CK_NETWORK_THIRD);
  gate (third, activity->third, CK_NETWORK_THIRD);
  add_scaled (change->third_biases, third, 1, CK_NETWORK_THIRD);

  for (int j = 0; j < CK_NETWORK_SECOND; j++)
    {
      add_scaled (change->third_weights[j], third, activity->second[j], CK_NETWORK_THIRD);
      live[n_live] = j;
      n_live += activity->second[j] * (1 - activity->second[j]) > 0;
    }

  for (int n = 0; n < n_live; n++)
    {
      int j = live[n];
      float second = dot (third, head->third_weights[j], CK_NETWORK_THIRD);

      change->second_biases[j] += second;
      add_scaled (change->second_weights[j], activity->first, second, CK_NETWORK_FIRST);
      add_scaled (first, head->second_weights[j], second, CK_NETWORK_FIRST);
    }

  gate (first, activity->first, CK_NETWORK_FIRST);
  add_scaled (gradient->first_biases, first, 1, CK_NETWORK_FIRST);
  for (int n = 0; n < activity->n_inputs; n++)
    add_scaled (gradient->first_weights[activity->inputs[n]], first, 1, CK_NETWORK_FIRST);
}

static inline float
get_score (const CkPosition *position, const Activity *activity)
{
  return ck_network_count_material (position) + activity->output * CK_SCORE_SCALE;
}

float
ck_model_score (const CkModel *self, const CkPosition *position)
{
  Activity activity;

  run_forwards (self, position, &activity);

  return get_score (position, &activity);
}

float
ck_model_study (const CkModel *self, const CkExample *example, CkModel *gradient)
{
  Activity activity;
  float value, error;

  run_forwards (self, &example->position, &activity);
  value = ck_score_to_value (get_score (&example->position, &activity));
  error = value - example->target;

  /* Between the slopes of the squared error, which vanishes where the model is sure and wrong, and
   * of the cross-entropy, which spends too much on what is decided. */
  if (gradient != NULL)
    run_backwards (self, &activity,
                   error * (1 - 0.8F * value * value) + MATERIAL_PULL * activity.output, gradient);

  return error * error;
}
