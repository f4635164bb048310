/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/train/ck-sample.h"

G_BEGIN_DECLS

/* The network in floating point, as it is trained. Activities run from 0 to 1, and the output is
 * in units of CK_SCORE_SCALE. Gradients and their averages have the same shape. */
typedef struct
{
  float second_weights[CK_NETWORK_SECOND][CK_NETWORK_FIRST];
  float second_biases[CK_NETWORK_SECOND];
  float third_weights[CK_NETWORK_SECOND][CK_NETWORK_THIRD];
  float third_biases[CK_NETWORK_THIRD];
  float output_weights[CK_NETWORK_THIRD];
  float output_bias;
} __attribute__ ((aligned (64))) CkModelHead;

typedef struct
{
  float first_weights[CK_MAX_INPUTS][CK_NETWORK_FIRST];
  float first_biases[CK_NETWORK_FIRST];
  CkModelHead heads[CK_NETWORK_PHASES];
} CkModel;

#define CK_MODEL_LENGTH (sizeof (CkModel) / sizeof (float))
/* The most that the second layer's bytes can hold. It serves for every weight. */
#define CK_MODEL_MAX_WEIGHT ((float) G_MAXINT8 / (1 << CK_NETWORK_SECOND_SHIFT))

CkModel *ck_model_new_zero (void);
CkModel *ck_model_new_random (GRand *rand);
CkModel *ck_model_new_from_network (const CkNetwork *network);
CkModel *ck_model_load (const char *path, GError **error);
gboolean ck_model_save (const CkModel *self, const char *path, GError **error);
void ck_model_free (CkModel *self);

void ck_model_quantise (const CkModel *self, CkNetwork *network);

float ck_model_score (const CkModel *self, const CkPosition *position);
/* Returns the squared error, and adds to the gradient unless that is NULL. */
float ck_model_study (const CkModel *self, const CkExample *example, CkModel *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkModel, ck_model_free)

G_END_DECLS
