/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-start.h"

G_BEGIN_DECLS

/* Plays the line of a stretch into an entry that has no start yet, with a sequel for each setup
 * command in mid-game, and gives it its status and cause. Past a limit it sets the source's error.
 */
void ck_pdn_main_line_play (CkPdnSource *source,
                            const CkPdnStretch *stretch,
                            CkPdnStarts *starts,
                            CkPdnEntry *entry);

/* Takes the cause. */
void ck_pdn_entry_set_fault (CkPdnEntry *entry,
                             const CkPdnSource *source,
                             CkPdnStatus status,
                             const CkPdnToken *token,
                             char *cause);

G_END_DECLS
