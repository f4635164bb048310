/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_PAGE_VIEW (ck_page_view_get_type ())

/* AdwNavigationView, or AdwLeaflet before libadwaita 1.4: a pile of pages. A swipe, Escape,
 * Alt+Left, the mouse's back button and the action "navigation.pop" all leave the top one.
 *
 * Signal "popped" (GtkWidget *page): it is still in the window, and goes once it is out of sight.
 */
G_DECLARE_FINAL_TYPE (CkPageView, ck_page_view, CK, PAGE_VIEW, AdwBin)

/* The first page stays for good. Each of the others has the property "title". */
void ck_page_view_push (CkPageView *self, GtkWidget *page);
/* Keeps that many pages, and at least one. */
void ck_page_view_pop_to (CkPageView *self, guint n_pages);

guint ck_page_view_get_n_pages (CkPageView *self);
GtkWidget *ck_page_view_get_page (CkPageView *self, guint index);

/* For the header bar of any page but the first. */
void ck_page_view_add_back_button (AdwHeaderBar *header);

G_END_DECLS
