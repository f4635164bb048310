/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-past-game.h"

#include <glib/gi18n.h>

#include "formats/json/ck-json-game.h"
#include "formats/pdn/ck-pdn-reader.h"
#include "model/ck-names.h"
#include "rules/ck-opening.h"

CkPastGame *
ck_past_game_new (const CkDocument *document, GBytes *text)
{
  CkPastGame *self = g_atomic_rc_box_new0 (CkPastGame);

  self->id = g_strdup (document->id);
  self->stored = text != NULL ? g_bytes_ref (text) : ck_json_write_game (document);
  self->json = ck_json_notes_take_from (&self->notes, self->stored);

  return self;
}

CkPastGame *
ck_past_game_ref (CkPastGame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_past_game (gpointer data)
{
  CkPastGame *self = data;

  g_free (self->id);
  g_bytes_unref (self->json);
  g_bytes_unref (self->stored);
  ck_json_notes_clear (&self->notes);
}

void
ck_past_game_unref (CkPastGame *self)
{
  g_atomic_rc_box_release_full (self, clear_past_game);
}

CkDocument *
ck_past_game_read (const CkPastGame *self)
{
  return ck_json_parse_game (ck_json_span_for_bytes (self->json));
}

gboolean
ck_past_game_set_notes (CkPastGame *self, const CkJsonNotes *notes)
{
  if (ck_json_notes_equal (&self->notes, notes))
    return FALSE;

  ck_json_notes_assign (&self->notes, notes);
  g_bytes_unref (self->stored);
  self->stored = ck_json_notes_add_to (notes, self->json);

  return TRUE;
}

/* For a reader who is not that player. */
static char *
dup_player_name (const CkDocument *document, CkSide side)
{
  g_autofree char *strength = NULL;

  if (ck_document_get_name (document, side) != NULL)
    return g_strdup (ck_document_get_name (document, side));
  if (ck_players_get_mode (document->players) == CK_MODE_TWO_PLAYERS)
    return g_strdup (ck_names_get_side (side));
  if (!document->players[side].is_computer)
    /* Translators: the person who played the computer, in an exported game. */
    return g_strdup (_ ("Player"));

  strength = ck_names_dup_strength (document->players[side].level,
                                    ck_players_get_rating (document->players));

  /* Translators: %s is a level, such as “Hard” or “Matched 850”. */
  return g_strdup_printf (_ ("Computer (%s)"), strength);
}

void
ck_document_summarise_played (const CkDocument *document, CkGameSummary *summary)
{
  summary->time_sec =
      g_date_time_to_unix (document->finished != NULL ? document->finished : document->started);
  summary->result = document->outcome.result;
  summary->reason = document->outcome.reason;
  summary->is_assisted = document->assisted;
  summary->rematch = document->rematch;

  if (ck_players_get_mode (document->players) == CK_MODE_COMPUTER)
    summary->bottom = ck_players_get_colour (document->players);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      summary->players[side] = dup_player_name (document, side);
      summary->seats[side] = document->players[side];
      summary->is_named[side] = ck_document_get_name (document, side) != NULL;
    }

  for (const CkNode *node = document->root->next; node != NULL; node = node->next)
    if (node->ply > document->preset && !document->players[ck_node_get_mover (node)].is_computer)
      {
        CkSide mover = ck_node_get_mover (node);

        summary->n_captures[mover] += ck_squares_count (node->move.captured);
        summary->n_crownings[mover] += ck_move_crowns (&node->parent->position, node->move);
      }
}

static void
add_time_control (CkDocument *document)
{
  CkTimeControl control = document->time_control;
  g_autofree char *text = control.increment_sec > 0
                              ? g_strdup_printf ("%u+%u", control.seconds, control.increment_sec)
                              : g_strdup_printf ("%u", control.seconds);

  if (ck_document_has_clock (document))
    ck_document_set_tag (document, "TimeControl", text);
}

/* Returns the document. */
static CkDocument *
add_tags (CkDocument *document)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (document->started);
  g_autofree char *date = g_date_time_format (local ? local : document->started, "%Y.%m.%d");
  CkSide first = ck_position_get_rules (&document->root->position)->first;
  g_autofree char *first_name = dup_player_name (document, first);
  g_autofree char *second_name = dup_player_name (document, ck_side_other (first));

  /* So that the names are not the first. */
  g_array_set_size (document->tags, 0);
  /* Translators: the event at which an exported game was played. */
  ck_document_set_tag (document, "Event", _ ("Casual game"));
  ck_document_set_tag (document, "Date", date);
  ck_document_set_name (document, first, first_name);
  ck_document_set_name (document, ck_side_other (first), second_name);
  ck_document_set_result (document, document->outcome.result);
  ck_document_set_tag (document, "Opening", ck_opening_get_name (document->game));
  add_time_control (document);

  return document;
}

CkDocument *
ck_document_dup_tagged (const CkDocument *document)
{
  return add_tags (ck_document_copy (document));
}

CkDocument *
ck_past_game_read_tagged (const CkPastGame *self)
{
  return add_tags (ck_past_game_read (self));
}

/* The game may have been taken back and played on since the notes were made. */
CkDocument *
ck_past_game_read_annotated (const CkPastGame *self)
{
  g_autoptr (CkDocument) record = ck_past_game_read_tagged (self);
  g_autofree char *pdn = ck_json_notes_dup_pdn (&self->notes);
  g_autoptr (CkDocument) notes = pdn != NULL ? ck_pdn_read_document (pdn, NULL) : NULL;

  if (notes == NULL || !ck_position_equal (&notes->root->position, &record->root->position))
    return g_steal_pointer (&record);

  ck_document_set_main_line (notes, record->game);
  ck_document_set_result (notes, record->outcome.result);
  ck_document_set_tag (notes, "Opening", ck_document_get_tag (record, "Opening"));
  memcpy (notes->players, record->players, sizeof record->players);
  notes->outcome = record->outcome;

  return g_steal_pointer (&notes);
}
