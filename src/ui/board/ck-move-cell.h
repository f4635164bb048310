/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_TYPE_MOVE_ITEM (ck_move_item_get_type ())

/* One place in a move list. */
G_DECLARE_FINAL_TYPE (CkMoveItem, ck_move_item, CK, MOVE_ITEM, GObject)

/* The text is NULL for the place that Dark leaves empty when Light begins. */
CkMoveItem *ck_move_item_new (guint number, CkSide side, const char *text);
const char *ck_move_item_get_text (CkMoveItem *self);
/* For screen readers. */
char *ck_move_item_dup_name (CkMoveItem *self);
void ck_move_item_set_mark (CkMoveItem *self,
                            const char *mark,
                            const char *style_class,
                            const char *description);

GtkListItemFactory *ck_move_cell_factory_new (void);

G_END_DECLS
