/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-played-game.h"

#include "rules/ck-rating.h"

void
ck_players_set (CkPlayer players[CK_N_SIDES], CkMode mode, CkLevel level, CkSide colour)
{
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    players[side] = (CkPlayer){ FALSE };

  if (mode == CK_MODE_COMPUTER)
    players[ck_side_other (colour)] = (CkPlayer){ TRUE, level, CK_RATING_MIN };
}

CkMode
ck_players_get_mode (const CkPlayer players[CK_N_SIDES])
{
  return players[CK_SIDE_DARK].is_computer || players[CK_SIDE_LIGHT].is_computer
             ? CK_MODE_COMPUTER
             : CK_MODE_TWO_PLAYERS;
}

CkLevel
ck_players_get_level (const CkPlayer players[CK_N_SIDES])
{
  return players[ck_side_other (ck_players_get_colour (players))].level;
}

int
ck_players_get_rating (const CkPlayer players[CK_N_SIDES])
{
  const CkPlayer *computer = &players[ck_side_other (ck_players_get_colour (players))];

  return computer->level == CK_LEVEL_MATCHED ? MAX (computer->rating, CK_RATING_MIN)
                                             : ck_rating_of_level (computer->level);
}

CkSide
ck_players_get_colour (const CkPlayer players[CK_N_SIDES])
{
  return players[CK_SIDE_DARK].is_computer ? CK_SIDE_LIGHT : CK_SIDE_DARK;
}

CkDocument *
ck_document_new_played (const CkGame *game)
{
  CkDocument *self = ck_document_new (game);

  self->id = g_uuid_string_random ();
  self->started = g_date_time_new_now_utc ();

  return self;
}

void
ck_document_set_id (CkDocument *self, const char *id)
{
  g_autofree char *old = self->id;

  self->id = g_strdup (id);
}

void
ck_document_set_outcome (CkDocument *self, CkOutcome outcome)
{
  self->outcome = outcome;
  g_clear_pointer (&self->finished, g_date_time_unref);

  if (outcome.result != CK_RESULT_NONE)
    self->finished = g_date_time_new_now_utc ();
}

void
ck_document_set_time_control (CkDocument *self, CkTimeControl time_control)
{
  self->time_control = time_control;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    self->left_msec[side] = (gint64) time_control.seconds * 1000;
}

void
ck_document_set_name (CkDocument *self, CkSide side, const char *name)
{
  ck_document_set_tag (self, ck_document_get_name_tag (self, side), *name != '\0' ? name : NULL);
}

const char *
ck_document_get_person (const CkDocument *self, CkSide side)
{
  const char *name = ck_document_get_name (self, side);

  if (!ck_document_is_person (self, side))
    return NULL;

  return name != NULL ? name : "";
}

gboolean
ck_document_has_clock (const CkDocument *self)
{
  return self->time_control.seconds > 0;
}

gboolean
ck_document_is_on_the_clock (const CkDocument *self)
{
  return ck_document_has_clock (self) &&
         (self->outcome.reason == CK_REASON_TIME ||
          (self->left_msec[CK_SIDE_DARK] > 0 && self->left_msec[CK_SIDE_LIGHT] > 0));
}

gboolean
ck_document_is_person (const CkDocument *self, CkSide side)
{
  return !self->players[side].is_computer;
}

gboolean
ck_document_has_begun (const CkDocument *self)
{
  for (guint ply = self->preset; ply < ck_game_get_length (self->game); ply++)
    if (ck_document_is_person (self, ck_game_get_turn_at (self->game, ply)))
      return TRUE;

  return FALSE;
}

gboolean
ck_document_has_result (const CkDocument *self)
{
  return self->outcome.result != CK_RESULT_NONE && self->outcome.result != CK_RESULT_ABANDONED;
}

gboolean
ck_document_ended_by_choice (const CkDocument *self)
{
  return self->outcome.reason == CK_REASON_RESIGNATION ||
         self->outcome.reason == CK_REASON_AGREEMENT;
}

gboolean
ck_document_is_same_game (const CkDocument *a, const CkDocument *b)
{
  return a != NULL && b != NULL && g_str_equal (a->id, b->id);
}

gboolean
ck_document_has_moves_of (const CkDocument *self, const CkDocument *other)
{
  if (ck_game_get_length (self->game) < ck_game_get_length (other->game))
    return FALSE;

  for (guint ply = 0; ply < ck_game_get_length (other->game); ply++)
    if (!ck_move_equal (ck_game_get_move (self->game, ply), ck_game_get_move (other->game, ply)))
      return FALSE;

  return ck_position_equal (ck_game_get_start (self->game), ck_game_get_start (other->game));
}

gboolean
ck_document_continues (const CkDocument *self, const CkDocument *other)
{
  if (!ck_document_has_moves_of (self, other))
    return FALSE;

  return !ck_document_has_result (other) ||
         (self->outcome.result == other->outcome.result &&
          ck_game_get_length (self->game) == ck_game_get_length (other->game));
}

gboolean
ck_document_supersedes (const CkDocument *self, const CkDocument *other)
{
  if (ck_document_continues (other, self))
    return FALSE;
  if (!ck_document_has_result (other))
    return ck_document_has_result (self) || ck_document_continues (self, other);

  return ck_document_has_result (self) &&
         g_date_time_to_unix (self->finished) >= g_date_time_to_unix (other->finished);
}
