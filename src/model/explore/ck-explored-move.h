/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "game/ck-position-index.h"

G_BEGIN_DECLS

#define CK_TYPE_EXPLORED_MOVE (ck_explored_move_get_type ())

/* A continuation, as the item of a list. It never changes. */
G_DECLARE_FINAL_TYPE (CkExploredMove, ck_explored_move, CK, EXPLORED_MOVE, GObject)

CkExploredMove *ck_explored_move_new (const CkContinuation *continuation);

const CkMove *ck_explored_move_get_move (CkExploredMove *self);
const CkResults *ck_explored_move_get_results (CkExploredMove *self);

G_END_DECLS
