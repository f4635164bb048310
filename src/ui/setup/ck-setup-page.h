/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_SETUP_PAGE (ck_setup_page_get_type ())

/* Properties "brush" (an index into the palette), "turn" ("dark" or "light"), "variant" (such as
 * "russian") and, read-only, "message". */
G_DECLARE_FINAL_TYPE (CkSetupPage, ck_setup_page, CK, SETUP_PAGE, CkSubpage)

/* Opens a subpage on which to build a position, starting from this one. */
void ck_setup_page_open (GtkWidget *from, const CkPosition *position);
/* The same, from the last one that was built in this window. If there is none, or the user has
 * chosen other rules since, it is an empty board under the chosen ones. */
void ck_setup_page_resume (GtkWidget *from, CkVariant chosen);

G_END_DECLS
