/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_MAIN_VIEW (ck_main_view_get_type ())

/* The header bar and the four main pages.
 *
 * Signal "create-page" (const char *name): returns a reference to a page that is first shown. */
G_DECLARE_FINAL_TYPE (CkMainView, ck_main_view, CK, MAIN_VIEW, AdwBin)

/* "play", "games", "statistics" or "learn". */
void ck_main_view_show_page (CkMainView *self, const char *name);
GtkWidget *ck_main_view_get_page (CkMainView *self);

G_END_DECLS
