/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-network.h"

/* The weights are listed flat. */
#pragma GCC diagnostic ignored "-Wmissing-braces"

const CkNetwork *
ck_network_get_default (void)
{
  static const CkNetwork network = {
#include "engine/master/ck-weights.inc"
  };

  return &network;
}
