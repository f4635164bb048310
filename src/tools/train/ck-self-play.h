/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/master/ck-master.h"

G_BEGIN_DECLS

typedef struct
{
  CkMaster *master;
  const CkEndings *endings;
  CkVariant variant;
  GRand *rand;
  guint64 nodes; /* a search ends with the depth that passes this */
} CkSelfPlay;

/* Plays one game, and adds its positions to an array of CkSample. */
void ck_self_play_run (const CkSelfPlay *self, GArray *samples);

G_END_DECLS
