/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-guess.h"

G_BEGIN_DECLS

/* Makes an entry of a stretch, with its rule set, document and status, but not its place in the
 * file. The guess is for the file's census. Past a limit it sets the source's error. */
CkPdnEntry *ck_pdn_build_entry (CkPdnSource *source,
                                const CkPdnStretch *stretch,
                                const CkPdnPolicy *policy,
                                CkPdnGuess *guess);

G_END_DECLS
