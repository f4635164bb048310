/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-guess.h"

G_BEGIN_DECLS

#define CK_PDN_N_SETS (1 << CK_N_VARIANTS)

/* What the entries so far say of their file. */
typedef struct
{
  guint votes[CK_N_VARIANTS];
  guint n_english; /* without tags */
  guint rivalry;
  guint n_entries;
  guint n_foreign;
  guint n_heeded;
  gboolean has_given_head_start;
  gboolean has_tie[CK_PDN_N_SETS];
} CkPdnCensus;

void ck_pdn_census_add (CkPdnCensus *census, const CkPdnGuess *guess);
/* Puts the census in the policy. TRUE if some entry might have been guessed otherwise by it. */
gboolean ck_pdn_census_revise (const CkPdnCensus *census, CkPdnPolicy *policy);

G_END_DECLS
