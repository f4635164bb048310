/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-network.h"

const CkNetwork *
ck_network_get_default (void)
{
  /* Written by ck-train: see docs/engine.md. */
  static const CkNetwork network = {
#include "engine/master/ck-weights.inc"
  };

  return &network;
}
