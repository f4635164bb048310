/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-motif.h"

G_BEGIN_DECLS

/* The ideas that decide a game before any piece is won. Each gives the first place at which the
 * line shows its own, or CK_MOTIF_NONE. */

CkMotif ck_motif_find_held (const CkTrail *trail);
CkMotif ck_motif_find_two_held (const CkTrail *trail);
CkMotif ck_motif_find_runaway (const CkTrail *trail);
CkMotif ck_motif_find_only_king (const CkTrail *trail);
/* These two are about an even exchange that the line opens with. */
CkMotif ck_motif_find_exchange (const CkTrail *trail);
CkMotif ck_motif_find_opposition (const CkTrail *trail);

G_END_DECLS
