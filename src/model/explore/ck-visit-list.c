/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/explore/ck-visit-list.h"

#include "game/ck-position-index.h"
#include "model/library/ck-game-item.h"

struct _CkVisitList
{
  GObject parent_instance;

  GPtrArray *games;
  GArray *visits;
};

static GType
get_item_type (GListModel *model)
{
  return CK_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return CK_VISIT_LIST (model)->visits->len;
}

static const CkVisit *
get_visit (CkVisitList *self, guint position)
{
  gboolean are_past_games = ck_game_item_get_id (g_ptr_array_index (self->games, 0)) != NULL;

  return &g_array_index (self->visits, CkVisit,
                         are_past_games ? self->visits->len - 1 - position : position);
}

static gpointer
get_item (GListModel *model, guint position)
{
  CkVisitList *self = CK_VISIT_LIST (model);

  if (position >= self->visits->len)
    return NULL;

  return g_object_ref (g_ptr_array_index (self->games, get_visit (self, position)->game));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CkVisitList,
                               ck_visit_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
ck_visit_list_finalize (GObject *object)
{
  CkVisitList *self = CK_VISIT_LIST (object);

  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_array_unref (self->visits);

  G_OBJECT_CLASS (ck_visit_list_parent_class)->finalize (object);
}

static void
ck_visit_list_class_init (CkVisitListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_visit_list_finalize;
}

static void
ck_visit_list_init (CkVisitList *self)
{
  self->visits = g_array_new (FALSE, FALSE, sizeof (CkVisit));
}

CkVisitList *
ck_visit_list_new (void)
{
  return g_object_new (CK_TYPE_VISIT_LIST, NULL);
}

void
ck_visit_list_set (CkVisitList *self, GPtrArray *games, GArray *visits)
{
  GPtrArray *old_games = self->games;
  g_autoptr (GArray) old_visits = self->visits;

  self->games = games != NULL ? g_ptr_array_ref (games) : NULL;
  self->visits = g_array_ref (visits);
  g_clear_pointer (&old_games, g_ptr_array_unref);

  if (old_visits->len > 0 || visits->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, old_visits->len, visits->len);
}

guint
ck_visit_list_get_ply (CkVisitList *self, guint position)
{
  g_return_val_if_fail (position < self->visits->len, 0);

  return get_visit (self, position)->ply;
}
