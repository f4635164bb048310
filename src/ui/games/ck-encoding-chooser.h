/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/collection/ck-collection.h"

G_BEGIN_DECLS

/* “Read as Windows-1252”. NULL if the encoding was neither guessed nor chosen. */
char *ck_collection_describe_encoding (CkCollection *collection);
/* Lets the user name another for the open collection. */
void ck_encoding_chooser_present (GtkWidget *from);

G_END_DECLS
