/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/ck-variant.h"

G_BEGIN_DECLS

#define CK_TYPE_RULES_ROW (ck_rules_row_get_type ())

/* Names a rule set, and unfolds to offer them all, each with a line on how it differs.
 *
 * Property "variant": its name in the settings, such as "russian". */
G_DECLARE_FINAL_TYPE (CkRulesRow, ck_rules_row, CK, RULES_ROW, AdwExpanderRow)

CkVariant ck_rules_row_get_variant (CkRulesRow *self);
void ck_rules_row_set_variant (CkRulesRow *self, CkVariant variant);

G_END_DECLS
