/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/collection/ck-collection.h"

G_BEGIN_DECLS

/* An entry's number changes when others are deleted, so a draft knows it by its file, its text, and
 * how many entries before it have the same text. */
char *ck_entry_make_id (CkCollection *collection, CkGameItem *item);

/* The entry with that id, which once had that number; or NULL. */
CkGameItem *ck_entry_find_by_id (CkCollection *collection, const char *id, guint number);

G_END_DECLS
