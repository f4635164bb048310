/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/collection/ck-bookcase.h"

G_BEGIN_DECLS

#define CK_TYPE_COLLECTIONS_BAR (ck_collections_bar_get_type ())

/* One row that leads to the open collection, or else to the latest, with the other recent ones a
 * click away. It is hidden while there is none. */
G_DECLARE_FINAL_TYPE (CkCollectionsBar, ck_collections_bar, CK, COLLECTIONS_BAR, AdwBin)

GtkWidget *ck_collections_bar_new (CkBookcase *bookcase);

G_END_DECLS
