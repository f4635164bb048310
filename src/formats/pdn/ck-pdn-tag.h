/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* Whether a tag, or a FEN by itself, opens at the offset. */
gboolean ck_pdn_tag_starts_at (CkPdnSource *source, guint offset);
gboolean ck_pdn_fen_starts_at (CkPdnSource *source, guint offset);
/* Completes a token if a tag, a setup command or a FEN by itself opens at its start. */
gboolean ck_pdn_tag_scan (CkPdnSource *source, guint limit, CkPdnToken *token);
/* Whether such a token is a FEN without the brackets of a tag. */
gboolean ck_pdn_tag_is_bare (const CkPdnSource *source, const CkPdnToken *token);
/* Whether the file ends within it. */
gboolean ck_pdn_tag_is_cut_short (CkPdnSource *source, const CkPdnToken *token);
char *ck_pdn_tag_dup_name (CkPdnSource *source, const CkPdnToken *token);
/* The tag gets a name that PDN allows. */
void ck_pdn_tag_read (CkPdnSource *source, const CkPdnToken *token, CkTag *tag);
void ck_pdn_tag_append (const char *name, const char *value, GString *text);

/* Whether nearly every PDN program knows a tag of this name. */
gboolean ck_pdn_tag_is_common (const char *name);

G_END_DECLS
