/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/book/ck-drop-out.h"

#include <math.h>

#include "rules/ck-ballot.h"
#include "rules/ck-movegen.h"

/* The games that begin at the start and at each position before a ballot, which has one. */
#define START_GAMES 3.0
#define EARLY_GAMES 0.02

/* A move that is this far behind the best is played e times more seldom. The book keeps to its
 * best, and an opponent strays. */
#define BOOK_SPREAD 1.0
#define OPPONENT_SPREAD 5.0
/* The part of the games in which an opponent with a choice plays as foreseen at all. It makes
 * even the best line drop out in the end. */
#define FORESEEN_SHARE 0.85

/* With the opponent to move, a search only checks the move before and foresees the replies. */
#define OPPONENT_SHARE 0.5
/* The seed changes each search by up to this part, which also orders equals. */
#define LUCK_SHARE 0.05
/* A second search wastes the first, so it has to be this many times as long. */
#define LEAST_GROWTH 3
/* With such a lead no book is needed, and against it none helps. */
#define DECIDED_SCORE 150

static CkBookNode *
add_source (CkBookGraph *graph, const CkPosition *position, double games)
{
  CkBookNode *node = ck_book_graph_add (graph, position);

  node->source = (CkTraffic){ games, games };

  return node;
}

void
ck_drop_out_add_sources (CkBookGraph *graph)
{
  for (guint i = 0; i < ck_ballot_count (); i++)
    {
      const CkBallot *ballot = ck_ballot_get (i);
      CkPosition position = ck_position_initial (CK_VARIANT_ENGLISH);

      for (int ply = 0; ply < CK_BALLOT_PLIES; ply++)
        {
          add_source (graph, &position, ply == 0 ? START_GAMES : EARLY_GAMES)->is_early = TRUE;
          position = ck_position_after (&position, ballot->moves[ply]);
        }

      add_source (graph, &position, 1);
    }
}

static double
get_odds (const CkBookNode *node, guint index, double spread)
{
  int best = ck_book_node_get_edge (node, 0)->value.score;

  return exp ((ck_book_node_get_edge (node, index)->value.score - best) / spread);
}

static void
pass_traffic_on (const CkBookNode *node)
{
  /* Master varies its first moves. */
  double book_spread = node->is_early ? OPPONENT_SPREAD : BOOK_SPREAD;
  double foreseen = node->traffic.opponent * (node->edges->len > 1 ? FORESEEN_SHARE : 1);
  CkTraffic total_odds = { 0 };

  for (guint i = 0; i < node->edges->len; i++)
    {
      total_odds.book += get_odds (node, i, book_spread);
      total_odds.opponent += get_odds (node, i, OPPONENT_SPREAD);
    }

  for (guint i = 0; i < node->edges->len; i++)
    {
      const CkBookEdge *edge = ck_book_node_get_edge (node, i);
      CkTraffic *next = &edge->child->traffic;

      if (ABS (edge->value.score) >= DECIDED_SCORE)
        continue;

      next->opponent += node->traffic.book * get_odds (node, i, book_spread) / total_odds.book;
      next->book += foreseen * get_odds (node, i, OPPONENT_SPREAD) / total_odds.opponent;
    }
}

/* Each doubling of a search gains about as much as the last. So a budget gains most if it is
 * shared in proportion to the games that each search serves. */
static double
get_share (const CkBookNode *node)
{
  return MAX (node->traffic.book, OPPONENT_SHARE * node->traffic.opponent) *
         (1 + LUCK_SHARE * node->luck);
}

guint64
ck_drop_out_get_deserved_nodes (const CkBookNode *node, guint64 unit_nodes)
{
  return (guint64) ceil (get_share (node) * (double) unit_nodes);
}

static gboolean
is_due (const CkBookNode *node, guint64 unit_nodes)
{
  gboolean is_forced = node->nodes == 0 && node->edges->len > 0;

  return ck_drop_out_get_deserved_nodes (node, unit_nodes) > LEAST_GROWTH * node->nodes &&
         !is_forced && ck_book_can_hold (&node->position) && ck_has_moves (&node->position);
}

/* Every source comes first, so that the smallest book has them all. */
static double
get_urgency (const CkBookNode *node)
{
  return get_share (node) + (node->source.book > 0 && node->nodes == 0 ? START_GAMES : 0);
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  double one = get_urgency (*(CkBookNode *const *) a);
  double other = get_urgency (*(CkBookNode *const *) b);

  return (other > one) - (other < one);
}

GPtrArray *
ck_drop_out_list_due (CkBookGraph *graph, guint64 unit_nodes)
{
  g_autoptr (GPtrArray) order = ck_book_graph_back_up (graph);
  GPtrArray *due = g_ptr_array_new ();

  for (guint i = 0; i < order->len; i++)
    {
      CkBookNode *node = order->pdata[i];

      node->traffic = node->source;
    }

  for (guint i = order->len; i-- > 0;)
    {
      pass_traffic_on (order->pdata[i]);

      if (is_due (order->pdata[i], unit_nodes))
        g_ptr_array_add (due, order->pdata[i]);
    }

  g_ptr_array_sort (due, compare_urgency);

  return due;
}
