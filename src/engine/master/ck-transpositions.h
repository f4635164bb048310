/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position-hash.h"

G_BEGIN_DECLS

#define CK_NO_SCORE G_MININT16
#define CK_NO_MOVE G_MAXUINT8

typedef enum
{
  CK_BOUND_NONE = 0,
  CK_BOUND_LOWER = 1 << 0,
  CK_BOUND_UPPER = 1 << 1,
  CK_BOUND_EXACT = CK_BOUND_LOWER | CK_BOUND_UPPER,
} CkBound;

/* What is known of one position. */
typedef struct
{
  guint32 check; /* the half of the key that did not choose the bucket */
  guint32 age;   /* the number of the search that last used it */
  gint16 score;
  gint16 evaluation;
  guint8 move; /* its place among the generated moves */
  guint8 depth;
  guint8 bound;
} CkTransposition;

#define CK_BUCKET_SIZE 4

/* The transposition table. All zero is an empty one, which has taken no memory yet. */
typedef struct
{
  gpointer memory;
  CkTransposition *entries;
  guint32 bucket_mask;
  guint32 age;
  guint32 forgotten_age; /* entries no younger than this count as empty */
} CkTranspositions;

void ck_transpositions_clear (CkTranspositions *self);
void ck_transpositions_forget (CkTranspositions *self);
/* A short search uses only the start of the table, so that it touches few pages. */
void ck_transpositions_begin_search (CkTranspositions *self, guint64 expected_nodes);

static inline CkTransposition *
ck_transpositions_get_bucket (const CkTranspositions *self, guint64 key)
{
  return self->entries + (key & self->bucket_mask) * CK_BUCKET_SIZE;
}

/* Returns the position's entry: a blank one, in place of the least useful, if it had none. */
static inline CkTransposition *
ck_transpositions_claim (CkTranspositions *self, guint64 key)
{
  CkTransposition *bucket = ck_transpositions_get_bucket (self, key);
  CkTransposition *victim = bucket;
  guint32 check = key >> 32;
  int least_worth = G_MAXINT;

  for (CkTransposition *entry = bucket; entry < bucket + CK_BUCKET_SIZE; entry++)
    {
      int worth = entry->depth - 4 * (int) (self->age - entry->age);

      /* Buckets fill from the front. */
      if (entry->age <= self->forgotten_age)
        {
          victim = entry;
          break;
        }

      if (entry->check == check)
        {
          entry->age = self->age;
          return entry;
        }

      victim = worth < least_worth ? entry : victim;
      least_worth = MIN (worth, least_worth);
    }

  *victim = (CkTransposition){
    .check = check, .age = self->age, .evaluation = CK_NO_SCORE, .move = CK_NO_MOVE
  };

  return victim;
}

G_END_DECLS
