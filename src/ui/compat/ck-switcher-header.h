/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_SWITCHER_HEADER (ck_switcher_header_get_type ())

/* Gives a header bar a view switcher, which makes way for the app's name in a narrow window: by
 * breakpoints, or by AdwViewSwitcherTitle before libadwaita 1.4.
 *
 * Properties "header-bar" (AdwHeaderBar), "stack" (AdwViewStack) and, read-only, "collapsed". */
G_DECLARE_FINAL_TYPE (CkSwitcherHeader, ck_switcher_header, CK, SWITCHER_HEADER, AdwBin)

G_END_DECLS
