/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/train/ck-fit.h"

#include <math.h>

#define BATCH_SIZE 2048
#define HELD_OUT_SHARE 100
#define WARM_UP_STEPS 200

#define MEAN_DECAY 0.9F
#define SQUARE_DECAY 0.995F
#define WEIGHT_DECAY 0.01F
/* Keeps the averages of an idle weight clear of denormal numbers, which are slow. */
#define TINY 1e-12F

typedef struct
{
  CkModel *model;
  CkModel *gradient;
  CkModel *mean;
  CkModel *square;
} Adam;

static void
take_step (Adam *adam, float rate)
{
  float *restrict weights = (float *) adam->model;
  float *restrict gradient = (float *) adam->gradient;
  float *restrict mean = (float *) adam->mean;
  float *restrict square = (float *) adam->square;

  for (gsize i = 0; i < CK_MODEL_LENGTH; i++)
    {
      float weight;

      mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * gradient[i] + TINY;
      square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * gradient[i] * gradient[i] + TINY;
      gradient[i] = 0;

      weight = weights[i] - rate * (mean[i] / sqrtf (square[i]) + WEIGHT_DECAY * weights[i]);
      weight = MAX (weight, -CK_MODEL_MAX_WEIGHT);
      weights[i] = MIN (weight, CK_MODEL_MAX_WEIGHT);
    }
}

static void
shuffle (CkExample *examples, guint length, GRand *rand)
{
  for (guint i = 1; i < length; i++)
    {
      CkExample *other = &examples[(guint64) g_rand_int (rand) * (i + 1) >> 32];
      CkExample example = examples[i];

      examples[i] = *other;
      *other = example;
    }
}

static double
study_all (const CkModel *model, const CkExample *examples, guint length, CkModel *gradient)
{
  double sum = 0;

  for (guint i = 0; i < length; i++)
    sum += ck_model_study (model, &examples[i], gradient);

  return sum / MAX (length, 1);
}

void
ck_model_fit (CkModel *model,
              GArray *examples,
              int n_epochs,
              float rate,
              GRand *rand,
              CkEpochFunc report)
{
  g_autoptr (CkModel) gradient = ck_model_new_zero ();
  g_autoptr (CkModel) mean = ck_model_new_zero ();
  g_autoptr (CkModel) square = ck_model_new_zero ();
  Adam adam = { model, gradient, mean, square };
  CkExample *held_out = (gpointer) examples->data;
  guint n_held_out = examples->len / HELD_OUT_SHARE;
  guint length = examples->len - n_held_out;
  guint batch_size = MIN (BATCH_SIZE, length);
  guint n_batches = length / batch_size;
  float n_steps = (float) n_batches * n_epochs;
  int step = 0;

  for (int epoch = 1; epoch <= n_epochs; epoch++)
    {
      double sum = 0;

      shuffle (held_out + n_held_out, length, rand);

      for (guint i = 0; i < n_batches; i++, step++)
        {
          guint start = i * batch_size;

          sum += study_all (model, held_out + n_held_out + start, batch_size, gradient);
          take_step (&adam, rate * MIN ((step + 1.0F) / WARM_UP_STEPS, 1) * (1 - step / n_steps));
        }

      report (epoch, sum / n_batches, study_all (model, held_out, n_held_out, NULL));
    }
}
