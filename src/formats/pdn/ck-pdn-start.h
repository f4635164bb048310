/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-numbering.h"
#include "formats/pdn/ck-pdn-stretch.h"

G_BEGIN_DECLS

typedef struct
{
  CkPosition position;
  CkPdnNumbering numbering; /* of the moves that follow */
} CkPdnStart;

/* A file may leave open who moves first, and at which end Dark stands. The moves decide; the
 * likeliest comes first. */
typedef struct
{
  CkPdnStart items[2 * CK_N_SIDES];
  guint length;
} CkPdnStarts;

/* Works out whether an entry, whose tags have been read, is English draughts and where it may
 * start. If it cannot be played, that sets its status and cause. */
void ck_pdn_find_starts (CkPdnSource *source,
                         const CkPdnStretch *stretch,
                         CkPdnEntry *entry,
                         CkPdnStarts *starts);

/* The same for a setup command in mid-game, from the position that it replaces. */
gboolean ck_pdn_find_setup_starts (const CkPdnSource *source,
                                   const CkPdnToken *setup,
                                   const CkPdnStart *before,
                                   CkPdnStarts *starts,
                                   GError **error);

G_END_DECLS
