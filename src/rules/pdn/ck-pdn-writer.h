/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-entry.h"

G_BEGIN_DECLS

/* Appends the entry as PDN 3.0 and a blank line. It must have a game; of a faulty one, the legal
 * part is written. */
void ck_pdn_entry_append (const CkPdnEntry *entry, GString *text);
char *ck_pdn_entry_to_string (const CkPdnEntry *entry);

G_END_DECLS
