/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-stretch.h"

G_BEGIN_DECLS

/* Extends a stretch whose game is over by the remarks that are that game's: those up to an empty
 * line, all notes that have a label or mention a move, and everything if no game follows. */
void ck_pdn_afterword_gather (CkPdnStretch *stretch, CkPdnSource *source);

G_END_DECLS
