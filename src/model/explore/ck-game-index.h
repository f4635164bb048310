/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ck-position-index.h"

G_BEGIN_DECLS

/* An array of CkGameItems with the index of their positions. Neither ever changes. */
typedef struct
{
  GPtrArray *games;
  CkPositionIndex *positions; /* a game's number is its place in the array */
} CkGameIndex;

/* Off the main thread. Faulty entries are left out. */
void ck_game_index_build_async (GPtrArray *games,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
/* NULL if it was cancelled, however late. */
CkGameIndex *ck_game_index_build_finish (GAsyncResult *result);

CkGameIndex *ck_game_index_ref (CkGameIndex *self);
void ck_game_index_unref (CkGameIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkGameIndex, ck_game_index_unref)

G_END_DECLS
