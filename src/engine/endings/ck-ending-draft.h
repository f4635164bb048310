/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/endings/ck-ending-table.h"

G_BEGIN_DECLS

/* No table keeps a position with a capture, or with two pieces on one square. */
#define CK_ENDING_DRAFT_WORTH_MASK 7
#define CK_ENDING_DRAFT_IS_KEPT 8

/* A table while it is being solved, with a byte for each index. The groups are its digits in their
 * own order, the most significant first, so the positions with the same men lie together. */
typedef struct
{
  CkMaterial material;
  guint8 *values;
  guint longest_wait;
  guint totals[CK_N_WORTHS];
} CkEndingDraft;

static inline guint8
ck_ending_draft_encode (CkWorth worth, gboolean is_kept)
{
  return (worth - CK_WORTH_LOSS) | (is_kept ? CK_ENDING_DRAFT_IS_KEPT : 0);
}

static inline CkWorth
ck_ending_draft_decode (guint8 value)
{
  return CK_WORTH_LOSS + (value & CK_ENDING_DRAFT_WORTH_MASK);
}

/* The table as it is stored. */
GBytes *ck_ending_draft_pack (const CkEndingDraft *draft);

G_END_DECLS
