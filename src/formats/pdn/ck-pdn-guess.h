/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-policy.h"
#include "formats/pdn/ck-pdn-start.h"

G_BEGIN_DECLS

/* The rule set of an entry without tags: by its squares, then by the rules that its moves obey, and
 * last by the rest of its file. */

typedef struct
{
  gboolean is_playable; /* under the policy; if so, it has a variant */
  CkVariant variant;
  guint foreign_type; /* if not, the GameType that it seems to have, or 0 */

  /* For the census: */
  CkPdnVariants obeyed;
  gboolean is_tagged;
  gboolean has_head_start; /* it is English because nothing in the file contests that */
  gboolean is_tie;
  gboolean is_slip;
  gboolean looks_foreign;
  guint n_heeded; /* the times that a smaller capture was passed over */
} CkPdnGuess;

/* Those that have its squares. */
CkPdnVariants ck_pdn_find_possible_variants (const CkPdnHead *head);
CkPdnGuess ck_pdn_guess_from_tag (CkVariant variant);
/* TRUE, and no further question, if the entry is English provided that it plays as that. */
gboolean ck_pdn_guess_english (const CkPdnPolicy *policy, const CkPdnHead *head, CkPdnGuess *guess);
CkPdnGuess ck_pdn_guess (const CkPdnPolicy *policy, const CkPdnHead *head);

/* The one with the most votes, or else the likeliest. */
CkVariant ck_pdn_settle_tie (const guint *votes, CkPdnVariants tied);

G_END_DECLS
