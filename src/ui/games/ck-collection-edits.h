/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/collection/ck-bookcase.h"

G_BEGIN_DECLS

/* Changes to collections as the user meets them: any question, then a toast or a banner. The arrays
 * are of CkGameItems, and must not change. */

void ck_add_games_to_collection (GtkWidget *from, CkBookcase *bookcase, GPtrArray *items);
/* ck_undo_latest () of the collection brings them back. */
void ck_delete_games_from_collection (GtkWidget *from, CkCollection *collection, GPtrArray *items);
void ck_trash_collection (GtkWidget *from, CkBookcase *bookcase, GFile *file);

G_END_DECLS
