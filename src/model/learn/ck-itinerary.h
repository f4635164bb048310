/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A way through a list of entries that returns to the missed ones: as to a failed puzzle, or at the
 * end of the list. Entries are numbers, and 0 is none. */
typedef struct _CkItinerary CkItinerary;

CkItinerary *ck_itinerary_new (void);
void ck_itinerary_free (CkItinerary *self);

/* An entry is on show, by this way or any other. Next is the one after it in the list. */
void ck_itinerary_arrive (CkItinerary *self, guint number, guint next);
/* The entry on show is to come back. */
void ck_itinerary_miss (CkItinerary *self);
guint ck_itinerary_get_next (CkItinerary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkItinerary, ck_itinerary_free)

G_END_DECLS
