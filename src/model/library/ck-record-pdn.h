/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"
#include "model/ck-record.h"

G_BEGIN_DECLS

/* Who played a side, for a reader who is not that player: “Player”, “Computer (Hard)”, “Dark”. */
char *ck_record_dup_player_name (const CkRecord *record, CkSide side);

/* The game with its players, date, opening and result as tags. */
CkPdnEntry *ck_record_to_entry (const CkRecord *record);

G_END_DECLS
