/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/collection/ck-collection.h"

G_BEGIN_DECLS

#define CK_TYPE_ENCODING_BAR (ck_encoding_bar_get_type ())

/* Says in which encoding the open collection was read, and lets the user name another. */
G_DECLARE_FINAL_TYPE (CkEncodingBar, ck_encoding_bar, CK, ENCODING_BAR, AdwBin)

/* “Read as Windows-1252”. NULL if the encoding was neither guessed nor chosen. */
char *ck_collection_describe_encoding (CkCollection *collection);
GtkWidget *ck_encoding_bar_new (const char *description);

G_END_DECLS
