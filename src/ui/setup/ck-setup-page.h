/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_SETUP_PAGE (ck_setup_page_get_type ())

/* Properties "brush" (an index into the palette), "turn" ("dark" or "light") and, read-only,
 * "message". */
G_DECLARE_FINAL_TYPE (CkSetupPage, ck_setup_page, CK, SETUP_PAGE, CkSubpage)

/* Opens a subpage on which to build a position, starting from this one or, if it is NULL, from the
 * last one that was built in this window, or else an empty board. */
void ck_setup_page_open (GtkWidget *from, const CkPosition *position);

G_END_DECLS
