/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The next content of a file, on the disk but not yet in its place. Where the file system allows,
 * it has no name until it is whole, so that a crash leaves nothing behind. Elsewhere it is
 * “.NAME.new”, which the next draft replaces; g_file_set_contents () would add one each time. */
typedef struct _CkDraft CkDraft;

/* These block, and their errors give the cause alone. The target must not be a link. */
CkDraft *ck_draft_new (const char *target, GBytes *bytes, GError **error);
/* Puts it in the target's place, atomically and durably. */
gboolean ck_draft_commit (CkDraft *draft, GError **error);
void ck_draft_free (CkDraft *draft);

/* Sets the error for a value of errno, and returns FALSE. */
gboolean ck_fail_with_errno (int code, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkDraft, ck_draft_free)

G_END_DECLS
