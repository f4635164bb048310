/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-variant.h"

G_BEGIN_DECLS

/* What the players of a rule set call its squares. */

/* Whether the board is drawn with left and right exchanged: a corner that is played on then lies at
 * each player's right hand. */
gboolean ck_variant_is_mirrored (CkVariant variant);

/* A square's place in the order in which the names run, from 1. It is its own inverse. */
int ck_square_renumber (CkVariant variant, int square);
/* Such as "46" or "c3". The text is static. */
const char *ck_square_get_name (CkVariant variant, int square);
/* Reads the name at the start of a text, and moves past it. Returns CK_NO_SQUARE if none is there.
 */
int ck_square_read (CkVariant variant, const char **text);

G_END_DECLS
