/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"
#include "game/ck-played-game.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_VIEWER_PAGE (ck_viewer_page_get_type ())

G_DECLARE_FINAL_TYPE (CkViewerPage, ck_viewer_page, CK, VIEWER_PAGE, CkSubpage)

/* Opens a subpage on which to step through an entry; for one without a game, a page that says why.
 * The record is that of one of the player's own games, or NULL. It is copied. */
void
ck_viewer_page_open (GtkWidget *from, CkPdnEntry *entry, CkSide bottom, const CkDocument *record);
/* Shows a widget under the header bar. */
void ck_viewer_page_add_bar (CkViewerPage *self, GtkWidget *bar);

G_END_DECLS
