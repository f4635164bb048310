/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/book/ck-book.h"
#include "rules/ck-line.h"

G_BEGIN_DECLS

/* A book in the making: each position once, however many ways lead to it. Only men move in it, so
 * it has no cycles. */
typedef struct _CkBookGraph CkBookGraph;
typedef struct _CkBookNode CkBookNode;

typedef struct
{
  CkBookMove value;   /* backed up */
  int searched_score; /* stands in until something beneath the move is searched */
  gboolean is_choice; /* of the position's own search */
  CkBookNode *child;
} CkBookEdge;

/* How many games come to a position, by who is to move there. Each ballot starts one of each. */
typedef struct
{
  double book;
  double opponent;
} CkTraffic;

struct _CkBookNode
{
  CkPosition position;
  GArray *edges;     /* of CkBookEdge, the best first; a forced move is there without a search */
  guint64 nodes;     /* of its own search, or 0 */
  gboolean is_early; /* before a ballot's end: every move is scored */
  CkTraffic source;  /* the games that start here */
  CkTraffic traffic;
  double luck; /* from 0 to 1, by the seed */
  guint visit;
};

CkBookGraph *ck_book_graph_new (guint32 seed);
void ck_book_graph_free (CkBookGraph *self);

/* Finds the position's node, or makes it. */
CkBookNode *ck_book_graph_add (CkBookGraph *self, const CkPosition *position);
/* Takes in a search of so many nodes for the best move, and a slighter one for several. */
void ck_book_graph_record (CkBookGraph *self,
                           CkBookNode *node,
                           guint64 nodes,
                           const CkLine *choice,
                           const CkLine *survey,
                           int n_surveyed);

/* Works out every move's score and support by negamax. Returns all the nodes, each before those
 * that lead to it. */
GPtrArray *ck_book_graph_back_up (CkBookGraph *self);

/* These are as of the last back-up. */
guint ck_book_graph_count_positions (const CkBookGraph *self);
GBytes *ck_book_graph_write (const CkBookGraph *self);

static inline CkBookEdge *
ck_book_node_get_edge (const CkBookNode *node, guint index)
{
  return &g_array_index (node->edges, CkBookEdge, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkBookGraph, ck_book_graph_free)

G_END_DECLS
