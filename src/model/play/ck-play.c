/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-play.h"

#include "model/play/ck-opponent.h"

struct _CkPlay
{
  GObject parent_instance;

  CkTable *table;
  CkOpponent *opponent;

  CkRecord *record;
  /* The game as it was before the first of a run of undos. */
  CkRecord *undone;
  guint viewed_ply;
  gboolean is_running;
  gboolean is_paused;
};

G_DEFINE_FINAL_TYPE (CkPlay, ck_play, G_TYPE_OBJECT)

enum
{
  PROP_THINKING = 1,
  PROP_FINISHED,
  PROP_VIEWED_PLY,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

enum
{
  STARTED,
  CHANGED,
  EDITED,
  MOVED,
  CONCLUDED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static const CkOutcome still_playing = { CK_RESULT_NONE, CK_REASON_NONE };

static guint
get_length (CkPlay *self)
{
  return ck_game_get_length (self->record->game);
}

static gboolean
is_persons_ply (CkPlay *self, guint ply)
{
  return ck_record_is_person (self->record, ck_game_get_turn_at (self->record->game, ply));
}

static gboolean
is_open (CkPlay *self)
{
  return self->is_running && !ck_play_is_finished (self);
}

static gboolean
find_undo_ply (CkPlay *self, guint *found)
{
  for (guint ply = get_length (self); ply > self->record->preset; ply--)
    if (is_persons_ply (self, ply - 1))
      {
        *found = ply - 1;
        return TRUE;
      }

  return FALSE;
}

/* Hands the turn to whoever has it, and tells the observers. */
static void
settle (CkPlay *self)
{
  gboolean is_persons_turn = is_persons_ply (self, get_length (self));

  if (is_open (self) && !is_persons_turn && !self->is_paused)
    ck_opponent_think (self->opponent, self->record->level, self->record->game);
  else
    ck_opponent_cancel (self->opponent);

  ck_table_set_interactive (self->table,
                            is_open (self) && is_persons_turn && !ck_play_is_looking_back (self));

  for (guint id = PROP_THINKING; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
view (CkPlay *self, guint ply)
{
  self->viewed_ply = ply;
  ck_table_show_game (self->table, self->record->game, ply);
}

/* Follows every change to the moves. The outcome is the rules' unless one is given. */
static void
commit (CkPlay *self, CkOutcome outcome)
{
  ck_opponent_cancel (self->opponent);
  ck_record_set_outcome (self->record, outcome.result != CK_RESULT_NONE
                                           ? outcome
                                           : ck_game_get_outcome (self->record->game));

  g_signal_emit (self, signals[EDITED], 0);
  if (ck_play_is_finished (self))
    g_signal_emit (self, signals[CONCLUDED], 0, self->record);
}

static void
add_move (CkPlay *self, CkMove move)
{
  g_clear_pointer (&self->undone, ck_record_free);
  ck_game_push (self->record->game, move);
  commit (self, still_playing);

  /* Before the computer starts, so that an observer can pause it. */
  g_signal_emit (self, signals[MOVED], 0);
  settle (self);
}

static void
on_person_chose (CkPlay *self, const CkMove *move)
{
  self->viewed_ply++;
  add_move (self, *move);
}

static void
on_opponent_chose (CkPlay *self, const CkMove *move)
{
  if (!ck_play_is_looking_back (self))
    {
      self->viewed_ply++;
      ck_table_play (self->table, *move);
    }

  add_move (self, *move);
}

static void
on_table_changed (CkPlay *self)
{
  /* Half a multiple jump can be undone. */
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

static void
end_by_choice (CkPlay *self, CkOutcome outcome)
{
  g_clear_pointer (&self->undone, ck_record_free);
  commit (self, outcome);
  view (self, get_length (self));
  settle (self);
}

static void
ck_play_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkPlay *self = CK_PLAY (object);

  switch (id)
    {
    case PROP_THINKING:
      g_value_set_boolean (value, ck_play_is_thinking (self));
      break;
    case PROP_FINISHED:
      g_value_set_boolean (value, ck_play_is_finished (self));
      break;
    case PROP_VIEWED_PLY:
      g_value_set_uint (value, self->viewed_ply);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, ck_play_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, ck_play_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_play_finalize (GObject *object)
{
  CkPlay *self = CK_PLAY (object);

  g_clear_object (&self->opponent);
  g_clear_object (&self->table);
  g_clear_pointer (&self->record, ck_record_free);
  g_clear_pointer (&self->undone, ck_record_free);

  G_OBJECT_CLASS (ck_play_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_records)
{
  return g_signal_new (name, CK_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_records, CK_TYPE_RECORD | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ck_play_class_init (CkPlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_play_get_property;
  object_class->finalize = ck_play_finalize;

  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, flags);
  properties[PROP_VIEWED_PLY] =
      g_param_spec_uint ("viewed-ply", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STARTED] = add_signal ("started", 0);
  signals[CHANGED] = add_signal ("changed", 0);
  signals[EDITED] = add_signal ("edited", 0);
  signals[MOVED] = add_signal ("moved", 0);
  signals[CONCLUDED] = add_signal ("concluded", 1);
}

static void
ck_play_init (CkPlay *self)
{
  self->record = ck_record_new (NULL);
  self->table = ck_table_new ();

  g_signal_connect_object (self->table, "chosen", G_CALLBACK (on_person_chose), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
}

CkPlay *
ck_play_new (CkThinker *thinker)
{
  CkPlay *self = g_object_new (CK_TYPE_PLAY, NULL);

  self->opponent = ck_opponent_new (thinker);
  g_signal_connect_object (self->opponent, "chosen", G_CALLBACK (on_opponent_chose), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
ck_play_set_beat_msec (CkPlay *self, guint beat_msec)
{
  ck_opponent_set_beat_msec (self->opponent, beat_msec);
}

void
ck_play_start (CkPlay *self, CkRecord *record)
{
  g_return_if_fail (CK_IS_PLAY (self));

  if (!ck_play_is_finished (self) && ck_record_has_begun (self->record))
    {
      ck_record_set_outcome (self->record, (CkOutcome){ CK_RESULT_ABANDONED, CK_REASON_NONE });
      g_signal_emit (self, signals[CONCLUDED], 0, self->record);
    }

  ck_play_resume (self, record);
  g_signal_emit (self, signals[EDITED], 0);
}

void
ck_play_resume (CkPlay *self, CkRecord *record)
{
  g_return_if_fail (CK_IS_PLAY (self));

  ck_opponent_cancel (self->opponent);
  g_clear_pointer (&self->undone, ck_record_free);
  ck_record_free (self->record);
  self->record = record;
  self->is_running = TRUE;
  self->is_paused = FALSE;

  if (is_open (self) && ck_game_get_outcome (record->game).result != CK_RESULT_NONE)
    commit (self, still_playing);

  view (self, get_length (self));
  g_signal_emit (self, signals[STARTED], 0);
  settle (self);
}

void
ck_play_stop (CkPlay *self)
{
  self->is_running = FALSE;
  settle (self);
}

const CkRecord *
ck_play_get_record (CkPlay *self)
{
  return self->record;
}

CkTable *
ck_play_get_table (CkPlay *self)
{
  return self->table;
}

gboolean
ck_play_is_thinking (CkPlay *self)
{
  return ck_opponent_is_thinking (self->opponent);
}

gboolean
ck_play_is_finished (CkPlay *self)
{
  return self->record->outcome.result != CK_RESULT_NONE;
}

guint
ck_play_get_viewed_ply (CkPlay *self)
{
  return self->viewed_ply;
}

gboolean
ck_play_is_looking_back (CkPlay *self)
{
  return self->viewed_ply < get_length (self);
}

void
ck_play_view_ply (CkPlay *self, guint ply)
{
  g_return_if_fail (CK_IS_PLAY (self));

  ply = MIN (ply, get_length (self));
  if (ply == self->viewed_ply)
    return;

  view (self, ply);
  settle (self);
}

gboolean
ck_play_can_undo (CkPlay *self)
{
  guint ply;

  return ck_table_is_locked (self->table) || ck_record_ended_by_choice (self->record) ||
         find_undo_ply (self, &ply);
}

gboolean
ck_play_can_redo (CkPlay *self)
{
  return self->undone != NULL;
}

void
ck_play_undo (CkPlay *self)
{
  guint ply = get_length (self);

  if (ck_table_is_locked (self->table))
    {
      view (self, ply);
      return;
    }

  /* Taking back a resignation or an agreed draw takes back no move. */
  if (!ck_record_ended_by_choice (self->record) && !find_undo_ply (self, &ply))
    return;

  if (self->undone == NULL)
    self->undone = ck_record_copy (self->record);
  if (ply < get_length (self) && self->record->mode == CK_MODE_COMPUTER)
    self->record->assisted = TRUE;

  self->is_paused = FALSE;
  ck_game_truncate (self->record->game, ply);
  commit (self, still_playing);
  view (self, ply);
  settle (self);
}

void
ck_play_redo (CkPlay *self)
{
  CkOutcome outcome = still_playing;
  guint ply = get_length (self);
  guint end;

  if (self->undone == NULL)
    return;

  end = ck_game_get_length (self->undone->game);
  if (ply == end)
    outcome = self->undone->outcome;

  while (ply < end)
    {
      ck_game_push (self->record->game, ck_game_get_move (self->undone->game, ply));
      view (self, ++ply);

      if (is_persons_ply (self, ply))
        break;
    }

  if (ply == end && (outcome.result != CK_RESULT_NONE || !ck_record_ended_by_choice (self->undone)))
    g_clear_pointer (&self->undone, ck_record_free);
  if (self->viewed_ply != ply)
    view (self, ply);

  commit (self, outcome);
  settle (self);
}

void
ck_play_resign (CkPlay *self)
{
  CkSide loser = self->record->mode == CK_MODE_COMPUTER
                     ? self->record->colour
                     : ck_game_get_position (self->record->game)->turn;

  if (is_open (self))
    end_by_choice (self,
                   (CkOutcome){ ck_result_win_for (ck_side_other (loser)), CK_REASON_RESIGNATION });
}

void
ck_play_agree_draw (CkPlay *self)
{
  if (is_open (self) && self->record->mode == CK_MODE_TWO_PLAYERS)
    end_by_choice (self, (CkOutcome){ CK_RESULT_DRAW, CK_REASON_AGREEMENT });
}

void
ck_play_mark_assisted (CkPlay *self)
{
  if (self->record->assisted || self->record->mode != CK_MODE_COMPUTER)
    return;

  self->record->assisted = TRUE;
  g_signal_emit (self, signals[EDITED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ck_play_set_paused (CkPlay *self, gboolean paused)
{
  if (self->is_paused == !!paused)
    return;

  self->is_paused = !!paused;
  settle (self);
}
