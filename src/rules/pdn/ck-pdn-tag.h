/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* Whether a tag opens at the offset. */
gboolean ck_pdn_tag_starts_at (CkPdnSource *source, guint offset);
/* Completes a token at whose start a tag opens. */
void ck_pdn_tag_scan (CkPdnSource *source, guint limit, CkPdnToken *token);
char *ck_pdn_tag_dup_name (const CkPdnSource *source, const CkPdnToken *token);
void ck_pdn_tag_read (const CkPdnSource *source, const CkPdnToken *token, CkPdnTag *tag);
void ck_pdn_tag_append (const char *name, const char *value, GString *text);

/* Whether nearly every PDN program knows a tag of this name. */
gboolean ck_pdn_tag_is_common (const char *name, gsize length);

G_END_DECLS
