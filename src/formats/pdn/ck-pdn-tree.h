/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-replay.h"

G_BEGIN_DECLS

/* Gives a document its start, and the moves that were replayed with their comments and variations.
 * Past a limit it sets the source's error. */
void ck_pdn_build_tree (CkPdnSource *source,
                        CkPdnRun run,
                        const CkPdnReplay *replay,
                        CkDocument *document);

G_END_DECLS
