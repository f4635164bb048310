/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/book/ck-book-maker.h"

#include "engine/ck-engine.h"
#include "tools/book/ck-drop-out.h"

/* A round's searches do not see each other's results, so its size must not follow the jobs. */
#define SEARCHES_PER_ROUND 96

/* Each exact score costs as much as the best move's. So the runners-up get theirs from a survey
 * with a fraction of the nodes, and searches of their own if they turn out to matter. */
#define SURVEY_LINES 4
#define SURVEY_DIVISOR 4

typedef struct
{
  CkBookNode *node;
  guint64 nodes;
  CkLine choice;
  CkLine survey[CK_BOOK_MAX_MOVES];
  int n_surveyed;
} Search;

struct _CkBookMaker
{
  CkBookGraph *graph;
  GPtrArray *due;
  guint64 unit_nodes;
  guint n_jobs;
  GAsyncQueue *idle_engines;
  CkBookProgress progress;
};

CkBookMaker *
ck_book_maker_new (CkEndings *endings, guint32 seed, guint64 unit_nodes, guint n_jobs)
{
  CkBookMaker *self = g_new0 (CkBookMaker, 1);

  self->graph = ck_book_graph_new (seed);
  self->unit_nodes = unit_nodes;
  self->n_jobs = n_jobs;
  self->idle_engines = g_async_queue_new_full ((GDestroyNotify) ck_engine_free);

  for (guint i = 0; i < n_jobs; i++)
    g_async_queue_push (self->idle_engines, ck_engine_new (endings, seed));

  ck_drop_out_add_sources (self->graph);
  self->due = ck_drop_out_list_due (self->graph, unit_nodes);

  return self;
}

void
ck_book_maker_free (CkBookMaker *self)
{
  g_async_queue_unref (self->idle_engines);
  g_ptr_array_unref (self->due);
  ck_book_graph_free (self->graph);
  g_free (self);
}

static void
run_search (gpointer data, gpointer user_data)
{
  Search *search = data;
  GAsyncQueue *idle_engines = user_data;
  CkEngine *engine = g_async_queue_pop (idle_engines);
  g_autoptr (CkGame) game = ck_game_new (&search->node->position);
  const CkRequest slight = { .nodes = search->nodes / SURVEY_DIVISOR + 1 };
  const CkRequest full = { .nodes = search->nodes };

  /* Or the result would depend on which searches this engine happened to get. */
  ck_engine_forget (engine);

  search->n_surveyed =
      ck_engine_analyse (engine, game, &slight, search->survey,
                         search->node->is_early ? CK_BOOK_MAX_MOVES : SURVEY_LINES);
  ck_engine_analyse (engine, game, &full, &search->choice, 1);

  g_async_queue_push (idle_engines, engine);
}

gboolean
ck_book_maker_expand (CkBookMaker *self)
{
  guint n_searches = MIN (self->due->len, SEARCHES_PER_ROUND);
  g_autofree Search *searches = g_new0 (Search, n_searches);
  GThreadPool *pool =
      g_thread_pool_new (run_search, self->idle_engines, (int) self->n_jobs, FALSE, NULL);

  for (guint i = 0; i < n_searches; i++)
    {
      searches[i].node = self->due->pdata[i];
      searches[i].nodes = ck_drop_out_get_deserved_nodes (searches[i].node, self->unit_nodes);
      g_thread_pool_push (pool, &searches[i], NULL);
    }

  g_thread_pool_free (pool, FALSE, TRUE);

  for (guint i = 0; i < n_searches; i++)
    {
      const Search *search = &searches[i];

      ck_book_graph_record (self->graph, search->node, search->nodes, &search->choice,
                            search->survey, search->n_surveyed);
      self->progress.nodes += search->choice.nodes + search->survey[0].nodes;
      self->progress.last_nodes = search->nodes;
    }

  g_ptr_array_unref (self->due);
  self->due = ck_drop_out_list_due (self->graph, self->unit_nodes);
  self->progress.n_searches += n_searches;
  self->progress.n_positions = ck_book_graph_count_positions (self->graph);

  return n_searches > 0;
}

const CkBookProgress *
ck_book_maker_get_progress (const CkBookMaker *self)
{
  return &self->progress;
}

GBytes *
ck_book_maker_write (const CkBookMaker *self)
{
  return ck_book_graph_write (self->graph);
}
