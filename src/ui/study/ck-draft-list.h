/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-desk.h"

G_BEGIN_DECLS

/* The unsaved studies, each of which can be opened or discarded. It is hidden while there are none.
 */
GtkWidget *ck_draft_list_new (CkDesk *desk);

/* A toast with a button that opens the draft. */
void ck_draft_offer (GtkWidget *from, const char *text, const char *id);
/* Drops a draft, with a toast that brings it back. */
void ck_draft_discard (GtkWidget *from, CkDesk *desk, const char *id);

G_END_DECLS
