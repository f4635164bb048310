/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

/* What an entry says about itself, apart from its moves. */

char *ck_entry_dup_title (const CkPdnEntry *entry);
/* The cause with its line; NULL for a good entry. */
char *ck_entry_dup_fault (const CkPdnEntry *entry);

/* A dialog with all the tags. */
void ck_entry_details_present (GtkWidget *from, const CkPdnEntry *entry);
/* For an entry without a game: the cause, and the tags. */
CkSubpage *ck_entry_details_page_new (const CkPdnEntry *entry);

G_END_DECLS
