/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ck-record.h"

G_DEFINE_BOXED_TYPE (CkRecord, ck_record, ck_record_copy, ck_record_free)

CkRecord *
ck_record_new (const CkPosition *start)
{
  CkRecord *record = g_new0 (CkRecord, 1);

  record->id = g_uuid_string_random ();
  record->started = g_date_time_new_now_utc ();
  record->level = CK_LEVEL_NORMAL;
  record->game = ck_game_new (start);

  return record;
}

CkRecord *
ck_record_copy (const CkRecord *record)
{
  CkRecord *copy = g_memdup2 (record, sizeof *record);

  copy->id = g_strdup (record->id);
  copy->unknown_members = g_strdup (record->unknown_members);
  copy->game = ck_game_copy (record->game);
  g_date_time_ref (copy->started);

  if (copy->finished != NULL)
    g_date_time_ref (copy->finished);

  return copy;
}

void
ck_record_free (CkRecord *record)
{
  g_clear_pointer (&record->id, g_free);
  g_clear_pointer (&record->started, g_date_time_unref);
  g_clear_pointer (&record->finished, g_date_time_unref);
  g_clear_pointer (&record->game, ck_game_free);
  g_clear_pointer (&record->unknown_members, g_free);
  g_free (record);
}

void
ck_record_set_outcome (CkRecord *record, CkOutcome outcome)
{
  record->outcome = outcome;
  g_clear_pointer (&record->finished, g_date_time_unref);

  if (outcome.result != CK_RESULT_NONE)
    record->finished = g_date_time_new_now_utc ();
}

gboolean
ck_record_is_person (const CkRecord *record, CkSide side)
{
  return record->mode == CK_MODE_TWO_PLAYERS || side == record->colour;
}

gboolean
ck_record_has_begun (const CkRecord *record)
{
  for (guint ply = record->preset; ply < ck_game_get_length (record->game); ply++)
    if (ck_record_is_person (record, ck_game_get_turn_at (record->game, ply)))
      return TRUE;

  return FALSE;
}

gboolean
ck_record_has_result (const CkRecord *record)
{
  return record->outcome.result != CK_RESULT_NONE && record->outcome.result != CK_RESULT_ABANDONED;
}

gboolean
ck_record_ended_by_choice (const CkRecord *record)
{
  return record->outcome.reason == CK_REASON_RESIGNATION ||
         record->outcome.reason == CK_REASON_AGREEMENT;
}

gboolean
ck_record_has_moves_of (const CkRecord *record, const CkRecord *other)
{
  if (ck_game_get_length (record->game) < ck_game_get_length (other->game))
    return FALSE;

  for (guint ply = 0; ply < ck_game_get_length (other->game); ply++)
    if (!ck_move_equal (ck_game_get_move (record->game, ply), ck_game_get_move (other->game, ply)))
      return FALSE;

  return ck_position_equal (ck_game_get_start (record->game), ck_game_get_start (other->game));
}

gboolean
ck_record_continues (const CkRecord *record, const CkRecord *other)
{
  if (!ck_record_has_moves_of (record, other))
    return FALSE;

  return !ck_record_has_result (other) ||
         (record->outcome.result == other->outcome.result &&
          ck_game_get_length (record->game) == ck_game_get_length (other->game));
}
