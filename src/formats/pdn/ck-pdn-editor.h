/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"

G_BEGIN_DECLS

/* Changes some entries of a file and keeps every other byte. Give it changes of one kind, in the
 * order of the file. Spans and offsets are those of the file as it was. */
typedef struct _CkPdnEditor CkPdnEditor;

/* The encoding is as for a reader, or NULL. */
CkPdnEditor *ck_pdn_editor_new (GBytes *file, const char *encoding, GError **error);
void ck_pdn_editor_free (CkPdnEditor *self);

/* The length of the file's text. */
guint ck_pdn_editor_get_end (const CkPdnEditor *self);

/* The span is that of the last entry, or NULL. These two fail if a character does not fit. */
gboolean
ck_pdn_editor_append (CkPdnEditor *self, const CkPdnSpan *last, const char *pdn, GError **error);
gboolean ck_pdn_editor_replace (CkPdnEditor *self,
                                const CkPdnSpan *span,
                                const CkDocument *document,
                                GError **error);
/* The blanks after the entry go with it. */
void ck_pdn_editor_remove (CkPdnEditor *self, const CkPdnSpan *span);
/* Puts bytes in place of a range of the text, which may be empty. */
void ck_pdn_editor_splice (CkPdnEditor *self, guint begin, guint end, GBytes *bytes);

/* The GBytes of each range, given the ascending offsets (gsize) at which they begin and end. */
GPtrArray *ck_pdn_editor_copy_ranges (const CkPdnEditor *self, const GArray *offsets);
/* Appends a range without its blanks and section breaks, which are what an editor may add. */
void ck_pdn_editor_append_words (const CkPdnEditor *self, guint begin, guint end, GString *words);

/* Returns the changed file. Whether an entry runs into the next is up to the reader, so read it,
 * and if it is wrong ask again: each answer parts the entries in another way. NULL after the last.
 */
GBytes *ck_pdn_editor_next (CkPdnEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkPdnEditor, ck_pdn_editor_free)

G_END_DECLS
