/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdatomic.h>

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

/* A place in the table. Threads share it without a lock, so its words may come from two writes.
 * The label is therefore mixed with the facts, and fits no position if it is paired with others. */
typedef struct
{
  _Atomic guint64 label; /* the age, which is the number of the last search to use it; the check */
  _Atomic guint64 facts;
} CkSlot;

/* A copy of what is known of one position. */
typedef struct
{
  CkSlot *slot;
  guint32 check; /* the half of the key that did not choose the bucket */
  gint16 score;
  gint16 evaluation;
  guint8 move; /* its place among the generated moves */
  guint8 depth;
  guint8 bound;
} CkTransposition;

#define CK_BUCKET_SIZE 4

/* The transposition table. All zero is an empty one, which has taken no memory yet. During a
 * search, other threads may use the same slots through copies of this structure. */
typedef struct
{
  gpointer memory;
  CkSlot *slots;
  guint32 bucket_mask;
  guint32 age;
  guint32 forgotten_age; /* entries no younger than this count as empty */
} CkTranspositions;

void ck_transpositions_clear (CkTranspositions *self);
void ck_transpositions_forget (CkTranspositions *self);
/* A short search uses only the start of the table, so that it touches few pages. */
void ck_transpositions_begin_search (CkTranspositions *self, guint64 expected_nodes);

static inline CkSlot *
ck_transpositions_get_bucket (const CkTranspositions *self, guint64 key)
{
  return self->slots + (key & self->bucket_mask) * CK_BUCKET_SIZE;
}

/* Doing it twice gives the check back. */
static inline guint32
ck_mix_check (guint32 check, guint64 facts)
{
  return check ^ (guint32) facts ^ (guint32) (facts >> 32);
}

/* With shifts, since reading a word that was just written in parts stalls the processor. */
static inline guint64
ck_transposition_pack (const CkTransposition *entry)
{
  guint64 facts = entry->bound;

  facts = facts << 8 | entry->depth;
  facts = facts << 8 | entry->move;
  facts = facts << 16 | (guint16) entry->evaluation;

  return facts << 16 | (guint16) entry->score;
}

/* Returns the slot's age. */
static inline guint32
ck_slot_read (CkSlot *slot, CkTransposition *entry)
{
  guint64 label = atomic_load_explicit (&slot->label, memory_order_relaxed);
  guint64 facts = atomic_load_explicit (&slot->facts, memory_order_relaxed);

  entry->slot = slot;
  entry->check = ck_mix_check ((guint32) label, facts);
  entry->score = (gint16) facts;
  entry->evaluation = (gint16) (facts >> 16);
  entry->move = (guint8) (facts >> 32);
  entry->depth = (guint8) (facts >> 40);
  entry->bound = (guint8) (facts >> 48);

  return label >> 32;
}

/* Writes a changed entry back to its slot. */
static inline void
ck_transpositions_store (const CkTranspositions *self, const CkTransposition *entry)
{
  CkSlot *slot = entry->slot;
  guint64 facts = ck_transposition_pack (entry);
  guint64 label = (guint64) self->age << 32 | ck_mix_check (entry->check, facts);

  atomic_store_explicit (&slot->facts, facts, memory_order_relaxed);
  atomic_store_explicit (&slot->label, label, memory_order_relaxed);
}

/* Brings an entry up to date, unless its slot has gone to another position. */
static inline void
ck_transposition_refresh (CkTransposition *entry)
{
  CkTransposition now;

  ck_slot_read (entry->slot, &now);
  if (now.check == entry->check)
    *entry = now;
}

/* Finds the position's entry: a blank one, in place of the least useful, if it had none. */
CK_SPECIALISED void
ck_transpositions_claim (const CkTranspositions *self, guint64 key, CkTransposition *entry)
{
  CkSlot *bucket = ck_transpositions_get_bucket (self, key);
  CkSlot *victim = bucket;
  guint32 check = key >> 32;
  int least_worth = G_MAXINT;

  for (CkSlot *slot = bucket; slot < bucket + CK_BUCKET_SIZE; slot++)
    {
      guint32 age = ck_slot_read (slot, entry);
      int worth = entry->depth - 4 * (int) (self->age - age);

      /* Buckets fill from the front. */
      if (age <= self->forgotten_age)
        {
          victim = slot;
          break;
        }

      if (entry->check == check)
        {
          /* A needless write would take the bucket out of the other cores' caches. */
          if (age != self->age)
            ck_transpositions_store (self, entry);

          return;
        }

      victim = worth < least_worth ? slot : victim;
      least_worth = MIN (worth, least_worth);
    }

  *entry = (CkTransposition){
    .slot = victim, .check = check, .evaluation = CK_NO_SCORE, .move = CK_NO_MOVE
  };
  ck_transpositions_store (self, entry);
}

G_END_DECLS
