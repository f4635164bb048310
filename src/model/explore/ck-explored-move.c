/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/explore/ck-explored-move.h"

struct _CkExploredMove
{
  GObject parent_instance;

  CkContinuation continuation;
};

G_DEFINE_FINAL_TYPE (CkExploredMove, ck_explored_move, G_TYPE_OBJECT)

static void
ck_explored_move_class_init (CkExploredMoveClass *klass)
{
}

static void
ck_explored_move_init (CkExploredMove *self)
{
}

CkExploredMove *
ck_explored_move_new (const CkContinuation *continuation)
{
  CkExploredMove *self = g_object_new (CK_TYPE_EXPLORED_MOVE, NULL);

  self->continuation = *continuation;

  return self;
}

const CkMove *
ck_explored_move_get_move (CkExploredMove *self)
{
  return &self->continuation.move;
}

const CkResults *
ck_explored_move_get_results (CkExploredMove *self)
{
  return &self->continuation.results;
}
