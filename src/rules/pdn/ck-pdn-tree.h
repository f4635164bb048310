/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-replay.h"

G_BEGIN_DECLS

/* Gives an entry its start, and the moves that were replayed with their comments and variations.
 * Past a limit it sets the source's error. */
void
ck_pdn_build_tree (CkPdnSource *source, CkPdnRun run, const CkPdnReplay *replay, CkPdnEntry *entry);

G_END_DECLS
