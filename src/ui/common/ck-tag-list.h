/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ck-document.h"

G_BEGIN_DECLS

/* A boxed list of a document's tags, but for those with the names to skip, which end with NULL.
 * NULL if no tag says anything. */
GtkWidget *ck_tag_list_new (const CkDocument *document, const char *const *skipped);

G_END_DECLS
