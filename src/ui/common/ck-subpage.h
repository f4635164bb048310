/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_SUBPAGE (ck_subpage_get_type ())

/* A page that covers the main ones, with a header bar and a way back. Subclass it with a template
 * whose parent is "CkSubpage", and show it with ck_navigation_push ().
 *
 * Properties: "title" and "subtitle" (plain text), "content", and "header-end" (a widget for the
 * end of the header bar). When it is shown, the focus goes to gtk_widget_grab_focus () of the page,
 * which by default tries the content and then the first control in it.
 * Signal "closed": it was left for good. Cancel its work here; it is disposed a moment later. */
G_DECLARE_DERIVABLE_TYPE (CkSubpage, ck_subpage, CK, SUBPAGE, GtkWidget)

struct _CkSubpageClass
{
  GtkWidgetClass parent_class;

  void (*closed) (CkSubpage *self);
};

const char *ck_subpage_get_title (CkSubpage *self);
void ck_subpage_set_title (CkSubpage *self, const char *title);
const char *ck_subpage_get_subtitle (CkSubpage *self);
void ck_subpage_set_subtitle (CkSubpage *self, const char *subtitle);

G_END_DECLS
