/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "game/ck-played-game.h"

G_BEGIN_DECLS

#define CK_TYPE_CLOCK (ck_clock_get_type ())

/* From here on a side is short of time. */
#define CK_CLOCK_SHORT_SEC 30

/* The clock of a game. It keeps the times in the document, which is up to date whenever the clock
 * stands. Only a person's time can run out, and a clock that has fallen never runs again.
 *
 * Read-only properties "dark-seconds" and "light-seconds": the time left, rounded up.
 * Signal "short" (CkSide): a person's time has come down to half a minute, or to ten seconds.
 * Signal "fell" (CkSide). */
G_DECLARE_FINAL_TYPE (CkClock, ck_clock, CK, CLOCK, GObject)

CkClock *ck_clock_new (void);

/* Stops it. The document may have no clock, and then nothing ever runs. */
void ck_clock_set_document (CkClock *self, CkDocument *document);

void ck_clock_run (CkClock *self, CkSide side);
void ck_clock_stop (CkClock *self);
/* Stops it, and gives the increment to a side that has moved. */
void ck_clock_press (CkClock *self, CkSide side);
/* Stops it, and takes that increment away again, but not the last ten seconds. */
void ck_clock_take_back (CkClock *self, CkSide side);

/* Whether the game has a clock that has not fallen. */
gboolean ck_clock_is_in_use (CkClock *self);
gboolean ck_clock_is_running (CkClock *self);
int ck_clock_get_seconds (CkClock *self, CkSide side);

/* The most that the computer should spend on a move, so that its time lasts for any game. */
gint64 ck_clock_share_out_msec (gint64 left_msec, guint increment_sec);

G_END_DECLS
