/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-browser.h"

typedef struct
{
  CkQuery query;
  char *search; /* these two hold the query's texts */
  char *player;
  GPtrArray *games;
} Job;

struct _CkBrowser
{
  GObject parent_instance;

  Job wanted;
  GPtrArray *found;
  gboolean is_running;
  gboolean is_stale;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CkBrowser,
                               ck_browser,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint settled_signal;

static void refresh (CkBrowser *self);

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->search, g_free);
  g_clear_pointer (&job->player, g_free);
  g_clear_pointer (&job->games, g_ptr_array_unref);
}

static void
job_set_query (Job *job, const CkQuery *query)
{
  g_autofree char *old_search = job->search;
  g_autofree char *old_player = job->player;

  job->query = *query;
  job->query.search = job->search = g_strdup (query->search);
  job->query.player = job->player = g_strdup (query->player);
}

static void
job_free (gpointer job)
{
  job_clear (job);
  g_free (job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;

  g_task_return_pointer (task, ck_query_run (&job->query, job->games),
                         (GDestroyNotify) g_ptr_array_unref);
}

/* Tells only of the part that differs, so that a list keeps its place when a game comes or goes. */
static void
show (CkBrowser *self, GPtrArray *found)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->found);
  guint n_removed = old->len;
  guint n_added = found->len;
  guint position = 0;

  self->found = g_ptr_array_ref (found);

  for (; n_removed > 0 && n_added > 0; n_removed--, n_added--)
    {
      if (old->pdata[position] == found->pdata[position])
        position++;
      else if (old->pdata[position + n_removed - 1] != found->pdata[position + n_added - 1])
        break;
    }

  if (n_removed > 0 || n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

static void
on_run (GObject *source, GAsyncResult *result, gpointer user_data)
{
  CkBrowser *self = CK_BROWSER (source);
  g_autoptr (GPtrArray) found = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_running = FALSE;

  if (self->is_stale)
    {
      refresh (self);
      return;
    }

  show (self, found);
  g_signal_emit (self, settled_signal, 0);
}

static void
refresh (CkBrowser *self)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  self->is_stale = self->is_running;
  if (self->is_running || self->wanted.games == NULL)
    return;

  job = g_new0 (Job, 1);
  job->games = g_ptr_array_ref (self->wanted.games);
  job_set_query (job, &self->wanted.query);

  self->is_running = TRUE;
  task = g_task_new (self, NULL, on_run, NULL);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_in_thread);
}

static GType
get_item_type (GListModel *model)
{
  return CK_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return CK_BROWSER (model)->found->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *found = CK_BROWSER (model)->found;

  return position < found->len ? g_object_ref (g_ptr_array_index (found, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
ck_browser_finalize (GObject *object)
{
  CkBrowser *self = CK_BROWSER (object);

  job_clear (&self->wanted);
  g_clear_pointer (&self->found, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_browser_parent_class)->finalize (object);
}

static void
ck_browser_class_init (CkBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_browser_finalize;

  settled_signal = g_signal_new ("settled", CK_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ck_browser_init (CkBrowser *self)
{
  self->found = g_ptr_array_new ();
}

CkBrowser *
ck_browser_new (void)
{
  return g_object_new (CK_TYPE_BROWSER, NULL);
}

void
ck_browser_set_games (CkBrowser *self, GPtrArray *games)
{
  if (self->wanted.games == games)
    return;

  g_clear_pointer (&self->wanted.games, g_ptr_array_unref);
  self->wanted.games = g_ptr_array_ref (games);
  refresh (self);
}

GPtrArray *
ck_browser_get_games (CkBrowser *self)
{
  return self->wanted.games;
}

void
ck_browser_set_query (CkBrowser *self, const CkQuery *query)
{
  job_set_query (&self->wanted, query);
  refresh (self);
}

const CkQuery *
ck_browser_get_query (CkBrowser *self)
{
  return &self->wanted.query;
}

gboolean
ck_browser_is_settled (CkBrowser *self)
{
  return self->wanted.games != NULL && !self->is_running;
}

GPtrArray *
ck_browser_get_found (CkBrowser *self)
{
  return self->found;
}
