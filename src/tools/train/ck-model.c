/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making, storing and converting a model. */

#include "tools/train/ck-model.h"

#include <math.h>
#include <string.h>

/* From the model's units to the network's. */
#define FIRST_SCALE ((float) CK_NETWORK_ONE)
#define SECOND_SCALE ((float) (1 << CK_NETWORK_SECOND_SHIFT))
#define THIRD_SCALE ((float) (1 << CK_NETWORK_THIRD_SHIFT))
#define OUTPUT_SCALE (CK_SCORE_SCALE * (1 << CK_NETWORK_OUTPUT_SHIFT))
/* Added to a sum so that the shift which follows rounds it. */
#define FIRST_ROUNDING (1 << (CK_NETWORK_BYTE_SHIFT - 1))

CkModel *
ck_model_new_zero (void)
{
  return g_aligned_alloc0 (1, sizeof (CkModel), G_ALIGNOF (CkModel));
}

void
ck_model_free (CkModel *self)
{
  g_aligned_free (self);
}

static void
randomise (GRand *rand, float *values, int length, double low, double high)
{
  for (int i = 0; i < length; i++)
    values[i] = g_rand_double_range (rand, low, high);
}

CkModel *
ck_model_new_random (GRand *rand)
{
  CkModel *self = ck_model_new_zero ();
  CkModelHead *head = self->heads;

  for (int i = 0; i < CK_MAX_INPUTS; i++)
    randomise (rand, self->first_weights[i], CK_NETWORK_FIRST, -0.1, 0.1);

  for (int i = 0; i < CK_NETWORK_SECOND; i++)
    {
      randomise (rand, head->second_weights[i], CK_NETWORK_FIRST, -0.1, 0.1);
      randomise (rand, head->third_weights[i], CK_NETWORK_THIRD, -0.4, 0.4);
    }

  randomise (rand, head->second_biases, CK_NETWORK_SECOND, 0.3, 0.5);
  randomise (rand, head->third_biases, CK_NETWORK_THIRD, 0.2, 0.5);
  randomise (rand, head->output_weights, CK_NETWORK_THIRD, -0.5, 0.5);

  /* Heads that start alike ask alike of the first layer. */
  for (int phase = 1; phase < CK_NETWORK_PHASES; phase++)
    self->heads[phase] = *head;

  return self;
}

CkModel *
ck_model_load (const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  gsize length;

  if (!g_file_get_contents (path, &contents, &length, error))
    return NULL;

  if (length != sizeof (CkModel))
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "“%s” is not a model of this shape",
                   path);
      return NULL;
    }

  return memcpy (ck_model_new_zero (), contents, length);
}

gboolean
ck_model_save (const CkModel *self, const char *path, GError **error)
{
  return g_file_set_contents (path, (const char *) self, sizeof *self, error);
}

static void
quantise_head (const CkModelHead *from, CkNetworkHead *to)
{
  for (int j = 0; j < CK_NETWORK_SECOND; j++)
    {
      for (int i = 0; i < CK_NETWORK_FIRST; i++)
        to->second_weights[i / CK_NETWORK_QUAD][j][i % CK_NETWORK_QUAD] =
            lrintf (from->second_weights[j][i] * SECOND_SCALE);

      for (int k = 0; k < CK_NETWORK_THIRD; k++)
        to->third_weights[j / CK_NETWORK_PAIR][k][j % CK_NETWORK_PAIR] =
            lrintf (from->third_weights[j][k] * THIRD_SCALE);

      to->second_biases[j] = lrintf (from->second_biases[j] * SECOND_SCALE * CK_NETWORK_BYTE_ONE);
    }

  for (int k = 0; k < CK_NETWORK_THIRD; k++)
    {
      to->third_biases[k] = lrintf (from->third_biases[k] * THIRD_SCALE * CK_NETWORK_ONE);
      to->output_weights[k] = lrintf (from->output_weights[k] * OUTPUT_SCALE);
    }

  to->output_bias = lrintf (from->output_bias * OUTPUT_SCALE * CK_NETWORK_ONE);
}

void
ck_model_quantise (const CkModel *self, CkNetwork *network)
{
  for (int j = 0; j < CK_NETWORK_FIRST; j++)
    {
      for (int i = 0; i < CK_MAX_INPUTS; i++)
        network->first_weights[i][j] = lrintf (self->first_weights[i][j] * FIRST_SCALE);

      network->first_biases[j] = lrintf (self->first_biases[j] * FIRST_SCALE) + FIRST_ROUNDING;
    }

  for (int phase = 0; phase < CK_NETWORK_PHASES; phase++)
    quantise_head (&self->heads[phase], &network->heads[phase]);
}

static void
restore_head (const CkNetworkHead *from, CkModelHead *to)
{
  for (int j = 0; j < CK_NETWORK_SECOND; j++)
    {
      int pair = j / CK_NETWORK_PAIR;

      for (int i = 0; i < CK_NETWORK_FIRST; i++)
        {
          int quad = i / CK_NETWORK_QUAD;

          to->second_weights[j][i] =
              from->second_weights[quad][j][i % CK_NETWORK_QUAD] / SECOND_SCALE;
        }

      for (int k = 0; k < CK_NETWORK_THIRD; k++)
        to->third_weights[j][k] = from->third_weights[pair][k][j % CK_NETWORK_PAIR] / THIRD_SCALE;

      to->second_biases[j] = from->second_biases[j] / (SECOND_SCALE * CK_NETWORK_BYTE_ONE);
    }

  for (int k = 0; k < CK_NETWORK_THIRD; k++)
    {
      to->third_biases[k] = from->third_biases[k] / (THIRD_SCALE * CK_NETWORK_ONE);
      to->output_weights[k] = from->output_weights[k] / OUTPUT_SCALE;
    }

  to->output_bias = from->output_bias / (OUTPUT_SCALE * CK_NETWORK_ONE);
}

CkModel *
ck_model_new_from_network (const CkNetwork *network)
{
  CkModel *self = ck_model_new_zero ();

  for (int j = 0; j < CK_NETWORK_FIRST; j++)
    {
      for (int i = 0; i < CK_MAX_INPUTS; i++)
        self->first_weights[i][j] = network->first_weights[i][j] / FIRST_SCALE;

      self->first_biases[j] = (network->first_biases[j] - FIRST_ROUNDING) / FIRST_SCALE;
    }

  for (int phase = 0; phase < CK_NETWORK_PHASES; phase++)
    restore_head (&network->heads[phase], &self->heads[phase]);

  return self;
}
