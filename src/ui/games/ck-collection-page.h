/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_COLLECTION_PAGE (ck_collection_page_get_type ())

/* The games of the open collection, or the progress of reading the next one.
 *
 * Construct property "bookcase". */
G_DECLARE_FINAL_TYPE (CkCollectionPage, ck_collection_page, CK, COLLECTION_PAGE, CkSubpage)

G_END_DECLS
