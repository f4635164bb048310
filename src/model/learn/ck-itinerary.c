/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-itinerary.h"

#include "model/learn/ck-puzzle-picker.h"

typedef struct
{
  guint number;
  guint due; /* after this many visits */
} Miss;

struct _CkItinerary
{
  guint number;
  guint next; /* in the list, which a return does not move */
  guint n_visits;
  GArray *misses; /* the oldest first */
};

static void
forget (CkItinerary *self, guint number)
{
  for (guint i = self->misses->len; i > 0; i--)
    if (g_array_index (self->misses, Miss, i - 1).number == number)
      g_array_remove_index (self->misses, i - 1);
}

CkItinerary *
ck_itinerary_new (void)
{
  CkItinerary *self = g_new0 (CkItinerary, 1);

  self->misses = g_array_new (FALSE, FALSE, sizeof (Miss));

  return self;
}

void
ck_itinerary_free (CkItinerary *self)
{
  g_array_unref (self->misses);
  g_free (self);
}

void
ck_itinerary_arrive (CkItinerary *self, guint number, guint next)
{
  gboolean is_return = number != self->next && number == ck_itinerary_get_next (self);

  if (!is_return)
    self->next = next;

  self->number = number;
  self->n_visits++;
  forget (self, number);
}

void
ck_itinerary_miss (CkItinerary *self)
{
  Miss miss = { self->number, self->n_visits + CK_PUZZLE_RETURN_GAP };

  forget (self, self->number);

  if (self->number > 0)
    g_array_append_val (self->misses, miss);
}

guint
ck_itinerary_get_next (CkItinerary *self)
{
  const Miss *oldest = self->misses->len > 0 ? &g_array_index (self->misses, Miss, 0) : NULL;

  if (oldest == NULL || oldest->number == self->number)
    return self->next;

  return self->next == 0 || self->n_visits >= oldest->due ? oldest->number : self->next;
}
