/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_SWITCHER_TITLE (ck_switcher_title_get_type ())

/* A header bar's view switcher that gives way to the app's name when there is no room for it.
 * libadwaita's own is deprecated in its later versions, and the earlier lack its successor.
 *
 * Properties "stack" (AdwViewStack) and, read-only, "collapsed". */
G_DECLARE_FINAL_TYPE (CkSwitcherTitle, ck_switcher_title, CK, SWITCHER_TITLE, GtkWidget)

G_END_DECLS
