/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ck-node.h"

G_BEGIN_DECLS

/* One place in the two columns of a move list. */
typedef struct
{
  CkNode *node;      /* the move; for an empty place, the position that stands there */
  gboolean is_empty; /* it only keeps each side in its column */
  guint column;      /* 0 for the side that moves first by the rules */
  guint number;
  guint depth;              /* 0 for the main line */
  gboolean is_in_first_row; /* of its variation */
} CkMovePlace;

/* The tree as rows of two places, with each variation under the move that it replaces. */
GArray *ck_move_places_list (CkNode *root);

#define CK_TYPE_MOVE_ITEM (ck_move_item_get_type ())

G_DECLARE_FINAL_TYPE (CkMoveItem, ck_move_item, CK, MOVE_ITEM, GObject)

/* The place's document must outlive its time in a list. */
CkMoveItem *ck_move_item_new (const CkMovePlace *place);
gboolean ck_move_item_is_at (CkMoveItem *self, const CkMovePlace *place);
/* The widget that shows it at present, or NULL. */
GtkWidget *ck_move_item_get_cell (CkMoveItem *self);
/* Shows its move's marks as they are now. */
void ck_move_item_refresh (CkMoveItem *self);

GtkListItemFactory *ck_move_cell_factory_new (void);

/* For screen readers: the move, its place in the tree, and its marks. */
char *ck_node_dup_spoken_name (CkNode *node);

G_END_DECLS
