/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-source.h"

G_BEGIN_DECLS

/* Returns where the result that starts at an offset ends, or 0 if there is none. Until it is
 * settled, a result is as in English: Dark's win stands for “1-0”. */
guint ck_pdn_result_match (CkPdnSource *source, guint offset, CkResult *result);

/* Gives an entry whose moves have been read its result, and a Result tag that PDN allows. The board
 * counts first, then the tag, and last the result that ended the moves. “First” is the side whose
 * score the file gives first. */
void ck_pdn_result_settle (CkPdnEntry *entry, CkResult at_end, CkSide first, gboolean is_classic);

G_END_DECLS
