/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CK_TYPE_SQUEEZER (ck_squeezer_get_type ())

/* Shows the widget "roomy" if it is given the height for that, and otherwise the widget "compact",
 * or nothing if there is none. */
G_DECLARE_FINAL_TYPE (CkSqueezer, ck_squeezer, CK, SQUEEZER, GtkWidget)

G_END_DECLS
