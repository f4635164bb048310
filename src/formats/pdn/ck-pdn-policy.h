/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-variant.h"

G_BEGIN_DECLS

/* A set of rule sets, with a bit for each. */
typedef guint8 CkPdnVariants;

#define CK_PDN_ONE(variant) ((CkPdnVariants) (1U << (variant)))

typedef enum
{
  CK_PDN_SCOPE_ANY,       /* each entry is what its tags say, or else what it looks like */
  CK_PDN_SCOPE_PREFERRED, /* the same, but without tags it is of the variant if its squares allow */
  CK_PDN_SCOPE_ONLY,      /* entries that are not of the variant are not replayed */
  CK_PDN_SCOPE_CLASSIC,   /* only English, with none of the spellings that others have brought */
} CkPdnScope;

/* How a reader gives each entry its rule set. All zero is any, in a file of which nothing is known.
 */
typedef struct
{
  CkPdnScope scope;
  CkVariant variant;

  /* What an earlier reading of the file has shown: see ck_pdn_reader_revise_policy (). */
  guint votes[CK_N_VARIANTS]; /* how many entries obey each rule set */
  gboolean is_contested;      /* so many are not English that English has no head start */
  gboolean is_foreign;        /* most of them look like Czech or Frisian draughts */
} CkPdnPolicy;

G_END_DECLS
