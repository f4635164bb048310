/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/train/ck-model.h"

G_BEGIN_DECLS

typedef void (*CkEpochFunc) (int epoch, double training_error, double held_out_error);

/* Trains by Adam on an array of CkExample, which it shuffles, at a rate that falls steadily to
 * nothing. The first hundredth is held out. The errors reported are mean squares. */
void ck_model_fit (CkModel *model,
                   GArray *examples,
                   int n_epochs,
                   float rate,
                   GRand *rand,
                   CkEpochFunc report);

G_END_DECLS
