/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_COLLECTION_PAGE (ck_collection_page_get_type ())

/* The games of a PDN file or text, and the progress of reading them. */
G_DECLARE_FINAL_TYPE (CkCollectionPage, ck_collection_page, CK, COLLECTION_PAGE, CkSubpage)

/* A single game goes straight to the viewer, and a failure to a banner. */
void ck_collection_page_open_file (GtkWidget *from, GFile *file);
void ck_collection_page_open_text (GtkWidget *from, const char *text);

G_END_DECLS
