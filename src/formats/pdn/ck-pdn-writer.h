/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-document.h"

G_BEGIN_DECLS

/* Appends the document as PDN 3.0 and a blank line. It must have a start. */
void ck_pdn_append (const CkDocument *document, GString *text);
char *ck_pdn_write (const CkDocument *document);
/* A bare FEN if its squares tell its rule set, or else an entry that names that. */
char *ck_pdn_write_position (const CkPosition *position);

G_END_DECLS
