/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-policy.h"
#include "formats/pdn/ck-pdn-start.h"

G_BEGIN_DECLS

/* The rule set of an entry without tags: by its squares, then by the rules that its moves obey, and
 * last by the rest of its file. */

#define CK_PDN_N_SETS (1 << CK_N_VARIANTS)

typedef struct
{
  gboolean is_playable; /* under the policy; if so, it has a variant */
  CkVariant variant;
  guint foreign_type; /* if not, the GameType that it seems to have, or 0 */

  /*< private >*/
  CkPdnVariants obeyed;
  gboolean is_tagged;
  gboolean has_head_start; /* it is English because nothing in the file contests that */
  gboolean is_tie;
  gboolean is_slip;
  gboolean looks_foreign;
  guint n_heeded; /* the times that a smaller capture was passed over */
} CkPdnGuess;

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

/* Those that have its squares. */
CkPdnVariants ck_pdn_find_possible_variants (const CkPdnHead *head);
CkPdnGuess ck_pdn_guess_from_tag (CkVariant variant);
/* TRUE, and no further question, if the entry is English provided that it plays as that. */
gboolean ck_pdn_guess_english (const CkPdnPolicy *policy, const CkPdnHead *head, CkPdnGuess *guess);
CkPdnGuess ck_pdn_guess (const CkPdnPolicy *policy, const CkPdnHead *head);

void ck_pdn_census_add (CkPdnCensus *census, const CkPdnGuess *guess);
/* Puts the census in the policy. TRUE if some entry might have been guessed otherwise by it. */
gboolean ck_pdn_census_revise (const CkPdnCensus *census, CkPdnPolicy *policy);

G_END_DECLS
