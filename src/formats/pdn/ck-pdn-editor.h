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
/* Returns where the removed text ends: the blanks after the entry go with it. */
guint ck_pdn_editor_remove (CkPdnEditor *self, const CkPdnSpan *span);
void ck_pdn_editor_insert (CkPdnEditor *self, guint offset, GBytes *bytes);

/* Returns the changed file. Whether an entry runs into the next is up to the reader, so read it,
 * and if it is wrong ask again: each answer parts the entries in another way. NULL after the last.
 */
GBytes *ck_pdn_editor_next (CkPdnEditor *self);
/* After that, the bytes that a change took out. */
GBytes *ck_pdn_editor_dup_removed (const CkPdnEditor *self, guint change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkPdnEditor, ck_pdn_editor_free)

G_END_DECLS
