/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/book/ck-book-graph.h"

G_BEGIN_DECLS

/* Drop-out expansion: which positions of a book to search next, and how hard. */

/* Starts games at the usual start and at every ballot. */
void ck_drop_out_add_sources (CkBookGraph *graph);

/* Backs the graph up, and returns the nodes that lack the search that they deserve, the most
 * deserving first. The unit is the search of a position that one game comes to. */
GPtrArray *ck_drop_out_list_due (CkBookGraph *graph, guint64 unit_nodes);
guint64 ck_drop_out_get_deserved_nodes (const CkBookNode *node, guint64 unit_nodes);

G_END_DECLS
