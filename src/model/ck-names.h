/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-level.h"
#include "rules/ck-position.h"

G_BEGIN_DECLS

/* As they are shown: translated, and with a capital. */
const char *ck_names_get_level (CkLevel level);
/* "Hard", or "Matched 850". */
char *ck_names_dup_strength (CkLevel level, int rating);
const char *ck_names_get_side (CkSide side);
/* "Russian rules". NULL for English, which goes without saying. */
char *ck_names_dup_other_rules (CkVariant variant);

G_END_DECLS
