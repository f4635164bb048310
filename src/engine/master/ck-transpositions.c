/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-transpositions.h"

#define BUCKET_BYTES (CK_BUCKET_SIZE * sizeof (CkTransposition))
#define MIN_BUCKETS (1U << 12)
#define MAX_BUCKETS ((32U << 20) / BUCKET_BYTES)

G_STATIC_ASSERT (BUCKET_BYTES == 64); /* a cache line */

void
ck_transpositions_clear (CkTranspositions *self)
{
  g_free (self->memory);
  *self = (CkTranspositions){ 0 };
}

void
ck_transpositions_forget (CkTranspositions *self)
{
  self->forgotten_age = self->age;
}

void
ck_transpositions_begin_search (CkTranspositions *self, guint64 expected_nodes)
{
  guint32 n_buckets = MIN_BUCKETS;

  /* Aligned by hand: g_aligned_alloc0 () would write to every page. */
  if (self->memory == NULL)
    {
      self->memory = g_malloc0_n (MAX_BUCKETS + 1, BUCKET_BYTES);
      self->entries = (gpointer) ((char *) self->memory + -(guintptr) self->memory % BUCKET_BYTES);
    }

  while (n_buckets < MAX_BUCKETS && (guint64) n_buckets * CK_BUCKET_SIZE < expected_nodes)
    n_buckets *= 2;

  self->bucket_mask = n_buckets - 1;
  self->age++;
}
