/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-census.h"

#define ENGLISH CK_PDN_ONE (CK_VARIANT_ENGLISH)
#define CASUAL CK_PDN_ONE (CK_VARIANT_CASUAL)

/* One entry whose moves are not English puts so many that may be in doubt. */
#define WEIGHT_OF_RIVAL 10
/* Russian players, who may take fewer pieces, seldom take the most so many times in a row. */
#define TELLING_CHOICES 6

G_STATIC_ASSERT (CK_PDN_N_SETS - 1 <= G_MAXUINT8);

void
ck_pdn_census_add (CkPdnCensus *census, const CkPdnGuess *guess)
{
  gboolean is_english = (guess->obeyed & ENGLISH) != 0;
  /* Every English game obeys the Casual rules too, which says nothing. */
  CkPdnVariants voted = is_english ? guess->obeyed & ~CASUAL : guess->obeyed;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    census->votes[variant] += (voted & CK_PDN_ONE (variant)) != 0 ? 1 : 0;

  /* A tagged game may have been added to any file, and a missed capture is a common slip. */
  if (is_english)
    census->n_english += guess->is_tagged ? 0 : 1;
  else if (voted != 0 && !guess->is_slip)
    census->rivalry += guess->is_tagged || voted == CASUAL ? 1 : WEIGHT_OF_RIVAL;

  census->n_entries++;
  census->n_foreign += guess->looks_foreign ? 1 : 0;
  census->n_heeded += guess->n_heeded;
  census->has_given_head_start |= guess->has_head_start;
  census->has_tie[guess->obeyed] |= guess->is_tie;
}

gboolean
ck_pdn_census_revise (const CkPdnCensus *census, CkPdnPolicy *policy)
{
  gboolean is_contested = census->rivalry > 0 && census->rivalry >= census->n_english;
  gboolean is_foreign = census->n_foreign > census->n_entries / 2;
  gboolean differs =
      (is_contested && census->has_given_head_start) || is_foreign > policy->is_foreign;
  guint votes[CK_N_VARIANTS];

  /* Nearly every Brazilian game obeys the Russian rules too. */
  memcpy (votes, census->votes, sizeof votes);
  votes[CK_VARIANT_BRAZILIAN] += census->n_heeded >= TELLING_CHOICES &&
                                 votes[CK_VARIANT_BRAZILIAN] == votes[CK_VARIANT_RUSSIAN];

  for (guint tied = 1; tied < CK_PDN_N_SETS; tied++)
    differs |= census->has_tie[tied] &&
               ck_pdn_settle_tie (policy->votes, tied) != ck_pdn_settle_tie (votes, tied);

  memcpy (policy->votes, votes, sizeof votes);
  policy->is_contested |= is_contested;
  policy->is_foreign |= is_foreign;

  return differs;
}
