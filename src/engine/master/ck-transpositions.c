/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/master/ck-transpositions.h"

#include <sys/mman.h>

#define BUCKET_BYTES (CK_BUCKET_SIZE * sizeof (CkSlot))
#define MIN_BUCKETS (1U << 12)
#define MAX_BUCKETS ((32U << 20) / BUCKET_BYTES)
#define HUGE_PAGE_BYTES (2U << 20)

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

/* Nearly every probe is far from the last, and with small pages has to look its page up. Huge ones
 * are touched at once, since the kernel can take longer to find them than a short search has. */
static void
take_huge_pages (char *start, gsize size)
{
  madvise (start, size, MADV_HUGEPAGE);

  for (volatile char *page = start; page < start + size; page += HUGE_PAGE_BYTES)
    *page = *page;
}

void
ck_transpositions_begin_search (CkTranspositions *self, guint64 expected_nodes)
{
  guint32 n_buckets = MIN_BUCKETS;

  /* Aligned by hand: g_aligned_alloc0 () would write to every page. */
  if (self->memory == NULL)
    {
      self->memory = g_malloc0 (MAX_BUCKETS * BUCKET_BYTES + HUGE_PAGE_BYTES);
      self->slots = (gpointer) ((char *) self->memory + -(guintptr) self->memory % HUGE_PAGE_BYTES);
    }

  while (n_buckets < MAX_BUCKETS && (guint64) n_buckets * CK_BUCKET_SIZE < expected_nodes)
    n_buckets *= 2;

  if (n_buckets * BUCKET_BYTES >= HUGE_PAGE_BYTES)
    take_huge_pages ((char *) self->slots, n_buckets * BUCKET_BYTES);

  self->bucket_mask = n_buckets - 1;
  self->age++;
}
