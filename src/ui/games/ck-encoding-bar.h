/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_ENCODING_BAR (ck_encoding_bar_get_type ())

/* Says in which encoding a file was read, and lets the user name another.
 *
 * Signal "chosen" (const char *encoding): an iconv name, which may be one that does not exist. */
G_DECLARE_FINAL_TYPE (CkEncodingBar, ck_encoding_bar, CK, ENCODING_BAR, AdwBin)

/* NULL says that it was taken for Windows-1252. */
GtkWidget *ck_encoding_bar_new (const char *encoding);

G_END_DECLS
