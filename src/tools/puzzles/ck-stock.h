/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/puzzles/ck-label.h"

G_BEGIN_DECLS

/* The puzzles of one rule set, and what they still lack. */
typedef struct _CkStock CkStock;

/* The kinds of puzzle that games seldom come to. */
typedef enum
{
  CK_RARITY_BLOCK,
  CK_RARITY_IN_AND_OUT,
  CK_RARITY_BREECHES,
  CK_RARITY_FORK,
  CK_RARITY_PLAIN,
  CK_RARITY_FOUR_PIECES, /* the tables hold these two */
  CK_RARITY_FIVE_PIECES,
  CK_N_RARITIES
} CkRarity;

typedef struct
{
  guint per_grade;
  guint per_rarity;
  guint per_solved; /* replaces that for the rarities that the tables hold */
} CkQuotas;

CkStock *ck_stock_new (CkVariant variant, CkQuotas quotas);
void ck_stock_free (CkStock *self);
CkVariant ck_stock_get_variant (const CkStock *self);

/* Whether a puzzle is like none so far, and its grade has room for its kind. */
gboolean ck_stock_wants (const CkStock *self, const CkGame *solution);
/* The same, if it is of a rarity that is lacking. */
gboolean ck_stock_wants_as_rarity (const CkStock *self, const CkGame *solution);
/* Adds a copy, wanted or not. */
void ck_stock_add (CkStock *self, const CkGame *solution);
/* Adds each puzzle of a file as it is. Fails on an entry that is none of this rule set. */
gboolean ck_stock_add_pdn (CkStock *self, const char *text, GError **error);

guint ck_stock_count_grade (const CkStock *self, int grade);
guint ck_stock_count_rarity (const CkStock *self, CkRarity rarity);
gboolean ck_stock_is_full_up_to (const CkStock *self, int last_grade);
gboolean ck_stock_lacks (const CkStock *self, CkRarity rarity);

const char *ck_rarity_get_name (CkRarity rarity);
/* Of a start that the tables hold. */
CkRarity ck_rarity_for_solved (const CkPosition *start);

/* All of them with their labels, the easiest first. */
char *ck_stock_to_pdn (CkStock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkStock, ck_stock_free)

G_END_DECLS
