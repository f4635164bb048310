/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/explore/ck-game-index.h"

#include "model/library/ck-game-item.h"

static void
clear_index (gpointer data)
{
  CkGameIndex *self = data;

  g_ptr_array_unref (self->games);
  ck_position_index_free (self->positions);
}

CkGameIndex *
ck_game_index_ref (CkGameIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ck_game_index_unref (CkGameIndex *self)
{
  g_atomic_rc_box_release_full (self, clear_index);
}

static void
add_game (CkGameIndex *self, guint number)
{
  CkGameItem *item = g_ptr_array_index (self->games, number);
  g_autoptr (CkDocument) document = NULL;

  if (ck_game_item_get_summary (item)->fault != NULL)
    return;

  document = ck_game_item_dup_document (item);
  ck_position_index_add (self->positions, number, document);
}

static void
build_in_thread (GTask *task, gpointer unused, gpointer games, GCancellable *cancellable)
{
  g_autoptr (CkGameIndex) self = g_atomic_rc_box_new (CkGameIndex);

  *self = (CkGameIndex){ g_ptr_array_ref (games), ck_position_index_new () };

  for (guint i = 0; i < self->games->len; i++)
    {
      if (g_task_return_error_if_cancelled (task))
        return;

      add_game (self, i);
    }

  g_task_return_pointer (task, g_steal_pointer (&self), (GDestroyNotify) ck_game_index_unref);
}

void
ck_game_index_build_async (GPtrArray *games,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, build_in_thread);
}

CkGameIndex *
ck_game_index_build_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
