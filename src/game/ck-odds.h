/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_MAX_ODDS 3

/* A side starts so many men short. */
typedef struct
{
  CkSide side;
  int n_men;
} CkOdds;

/* With no men, the usual start. */
CkPosition ck_odds_make_start (CkVariant variant, CkOdds odds);
/* FALSE for the usual start, and for any other that odds do not give. */
gboolean ck_odds_find (const CkPosition *start, CkOdds *odds);

G_END_DECLS
