/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-judgement.h"

const char *
ck_verdict_to_nick (CkVerdict verdict)
{
  static const char *const nicks[CK_N_VERDICTS] = {
    "forced", "best", "good", "inaccuracy", "mistake", "blunder",
  };

  return nicks[verdict];
}
