/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-line-player.h"

#define DEFAULT_PAUSE_MSEC 800

struct _CkLinePlayer
{
  GObject parent_instance;

  CkTable *table;
  GArray *moves;
  guint pause_msec;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (CkLinePlayer, ck_line_player, G_TYPE_OBJECT)

static void on_pause_over (gpointer user_data);

static void
pause_before_next (CkLinePlayer *self)
{
  const CkMove *last = ck_table_get_last_move (self->table);
  guint extra_hops = last != NULL ? ck_move_count_hops (*last) - 1 : 0;

  self->timeout_id = g_timeout_add_once (self->pause_msec + extra_hops * self->pause_msec / 3,
                                         on_pause_over, self);
}

static void
on_pause_over (gpointer user_data)
{
  g_autoptr (CkLinePlayer) self = g_object_ref (user_data);

  self->timeout_id = 0;

  if (self->moves->len > 0)
    {
      CkMove move = g_array_index (self->moves, CkMove, 0);

      g_array_remove_index (self->moves, 0);
      ck_table_play (self->table, move);
    }

  /* Whoever watches the table may have stopped this line or started another. */
  if (self->timeout_id == 0 && self->moves->len > 0)
    pause_before_next (self);
}

static void
ck_line_player_finalize (GObject *object)
{
  CkLinePlayer *self = CK_LINE_PLAYER (object);

  ck_line_player_stop (self);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (ck_line_player_parent_class)->finalize (object);
}

static void
ck_line_player_class_init (CkLinePlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_line_player_finalize;
}

static void
ck_line_player_init (CkLinePlayer *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (CkMove));
  self->pause_msec = DEFAULT_PAUSE_MSEC;
}

CkLinePlayer *
ck_line_player_new (CkTable *table)
{
  CkLinePlayer *self = g_object_new (CK_TYPE_LINE_PLAYER, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "reset", G_CALLBACK (ck_line_player_stop), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
ck_line_player_set_pause_msec (CkLinePlayer *self, guint pause_msec)
{
  self->pause_msec = pause_msec;
}

void
ck_line_player_start (CkLinePlayer *self, const CkMove *moves, int n_moves)
{
  g_return_if_fail (CK_IS_LINE_PLAYER (self));

  ck_line_player_stop (self);
  g_array_append_vals (self->moves, moves, n_moves);
  pause_before_next (self);
}

void
ck_line_player_stop (CkLinePlayer *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_array_set_size (self->moves, 0);
}

gboolean
ck_line_player_is_playing (CkLinePlayer *self)
{
  return self->timeout_id != 0 || self->moves->len > 0;
}
