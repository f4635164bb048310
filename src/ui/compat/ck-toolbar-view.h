/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_TOOLBAR_VIEW (ck_toolbar_view_get_type ())

/* AdwToolbarView, or a box before libadwaita 1.4.
 *
 * Property "content" (GtkWidget). In a template, a child of type "top" or "bottom" is a bar. */
G_DECLARE_FINAL_TYPE (CkToolbarView, ck_toolbar_view, CK, TOOLBAR_VIEW, AdwBin)

GtkWidget *ck_toolbar_view_get_content (CkToolbarView *self);
void ck_toolbar_view_set_content (CkToolbarView *self, GtkWidget *content);

/* Each bar goes below those that came before it. */
void ck_toolbar_view_add_top_bar (CkToolbarView *self, GtkWidget *bar);
void ck_toolbar_view_add_bottom_bar (CkToolbarView *self, GtkWidget *bar);

G_END_DECLS
