/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-game-item.h"

#include "formats/pdn/ck-pdn-reader.h"
#include "formats/pdn/ck-pdn-writer.h"
#include "model/library/ck-record-json.h"
#include "model/library/ck-record-pdn.h"
#include "rules/ck-opening.h"

/* An opened game is kept as text, a tenth of the size of its tree, unless it is so long that what
 * is written of it might be past the reader's limits, or has a warning, which is not written. */
#define MAX_PACKED_BYTES ((gsize) 256 * 1024)

struct _CkGameItem
{
  GObject parent_instance;

  CkGameSummary summary;

  /* Exactly one of these three holds the game. */
  CkRecord *record;
  CkPdnEntry *entry;
  char *pdn;

  GBytes *json;
  guint line;
};

G_DEFINE_FINAL_TYPE (CkGameItem, ck_game_item, G_TYPE_OBJECT)

static void
ck_game_item_finalize (GObject *object)
{
  CkGameItem *self = CK_GAME_ITEM (object);

  g_free (self->summary.date);
  g_free (self->summary.players[CK_SIDE_DARK]);
  g_free (self->summary.players[CK_SIDE_LIGHT]);
  g_free (self->summary.event);
  g_free (self->summary.fault);
  g_free (self->summary.warning);
  g_clear_pointer (&self->record, ck_record_free);
  g_clear_pointer (&self->entry, ck_pdn_entry_unref);
  g_clear_pointer (&self->pdn, g_free);
  g_clear_pointer (&self->json, g_bytes_unref);

  G_OBJECT_CLASS (ck_game_item_parent_class)->finalize (object);
}

static void
ck_game_item_class_init (CkGameItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_game_item_finalize;
}

static void
ck_game_item_init (CkGameItem *self)
{
}

static void
summarise_game (CkGameSummary *summary, const CkGame *game)
{
  summary->opening = ck_opening_get_name (game);
  summary->n_plies = ck_game_get_length (game);
  summary->is_from_set_position = !ck_position_is_initial (ck_game_get_start (game));
  summary->has_position = TRUE;
  summary->bottom = ck_game_get_start (game)->turn;
  summary->position = *ck_game_get_position (game);
}

static void
count_feats (CkGameSummary *summary, const CkRecord *record)
{
  CkPosition position = *ck_game_get_start (record->game);

  for (guint ply = 0; ply < ck_game_get_length (record->game); ply++)
    {
      CkMove move = ck_game_get_move (record->game, ply);

      if (ply >= record->preset && ck_record_is_person (record, position.turn))
        {
          summary->n_captures += ck_squares_count (move.captured);
          summary->n_crownings += ck_move_crowns (&position, move);
        }

      position = ck_position_after (&position, move);
    }
}

CkGameItem *
ck_game_item_new_for_record (CkRecord *record, GBytes *text, guint number)
{
  CkGameItem *self = g_object_new (CK_TYPE_GAME_ITEM, NULL);
  CkGameSummary *summary = &self->summary;

  self->record = record;
  self->json = text != NULL ? g_bytes_ref (text) : ck_record_to_json (record);

  summary->number = number;
  summary->time_sec = g_date_time_to_unix (record->finished ? record->finished : record->started);
  summary->result = record->outcome.result;
  summarise_game (summary, record->game);
  count_feats (summary, record);

  if (record->mode == CK_MODE_COMPUTER)
    summary->bottom = record->colour;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    summary->players[side] = ck_record_dup_player_name (record, side);

  return self;
}

/* Dates are written “1981.03.27”, “1981.??.??”, “1981”, “27/3/1981” and more. Only a month and a
 * day that follow the year are sure to be in that order. */
static gint64
guess_time (const char *date)
{
  g_auto (GStrv) parts = g_strsplit_set (date != NULL ? date : "", "./-, ", 8);
  guint n_parts = g_strv_length (parts);

  for (guint i = 0; i < n_parts; i++)
    {
      guint64 year, month = 1, day = 1;
      g_autoptr (GDateTime) time = NULL;

      if (!g_ascii_string_to_unsigned (parts[i], 10, 1000, 9999, &year, NULL))
        continue;

      if (i + 1 < n_parts && g_ascii_string_to_unsigned (parts[i + 1], 10, 1, 12, &month, NULL) &&
          i + 2 < n_parts)
        g_ascii_string_to_unsigned (parts[i + 2], 10, 1, g_date_get_days_in_month (month, year),
                                    &day, NULL);

      time = g_date_time_new_utc ((int) year, (int) month, (int) day, 0, 0, 0);

      return g_date_time_to_unix (time);
    }

  return G_MININT64;
}

CkGameItem *
ck_game_item_new_for_entry (CkPdnEntry *entry)
{
  CkGameItem *self = g_object_new (CK_TYPE_GAME_ITEM, NULL);
  g_autofree char *pdn =
      entry->status == CK_PDN_OK && entry->warning == NULL ? ck_pdn_write (entry->document) : NULL;
  CkGameSummary *summary = &self->summary;

  if (pdn != NULL && strlen (pdn) <= MAX_PACKED_BYTES)
    self->pdn = g_strdup (pdn);
  else
    self->entry = ck_pdn_entry_ref (entry);

  self->line = entry->line;
  summary->number = entry->number;
  summary->date = ck_tag_dup_known_date (ck_document_get_known_tag (entry->document, "Date"));
  summary->time_sec = guess_time (summary->date);
  summary->players[CK_SIDE_DARK] = g_strdup (ck_document_get_name (entry->document, CK_SIDE_DARK));
  summary->players[CK_SIDE_LIGHT] =
      g_strdup (ck_document_get_name (entry->document, CK_SIDE_LIGHT));
  summary->event = g_strdup (ck_document_get_known_tag (entry->document, "Event"));
  summary->result = entry->document->outcome.result;
  summary->fault = g_strdup (entry->cause);
  summary->warning = g_strdup (entry->warning);
  summary->fault_line = entry->cause_line;
  summary->is_other_variant = entry->status == CK_PDN_OTHER_VARIANT;

  if (entry->document->game != NULL)
    {
      summarise_game (summary, entry->document->game);
      summary->n_plies = ck_document_count_plies (entry->document);
      summary->position = ck_document_get_last_part (entry->document)->last->position;
    }

  return self;
}

const CkGameSummary *
ck_game_item_get_summary (CkGameItem *self)
{
  return &self->summary;
}

const CkRecord *
ck_game_item_get_record (CkGameItem *self)
{
  return self->record;
}

GBytes *
ck_game_item_get_json (CkGameItem *self)
{
  return self->json;
}

CkPdnEntry *
ck_game_item_dup_entry (CkGameItem *self)
{
  g_autoptr (CkPdnReader) reader = NULL;
  CkPdnEntry *entry;

  if (self->record != NULL)
    return ck_record_to_entry (self->record);
  if (self->entry != NULL)
    return ck_pdn_entry_ref (self->entry);

  reader = ck_pdn_reader_new_for_text (self->pdn);
  entry = ck_pdn_reader_next (reader, NULL);
  g_return_val_if_fail (entry != NULL,
                        ck_pdn_entry_new_for_document (ck_document_new_without_start ()));

  entry->number = self->summary.number;
  entry->line = self->line;

  return entry;
}

gboolean
ck_game_item_append_pdn (CkGameItem *self, GString *text)
{
  if (self->summary.fault != NULL)
    return FALSE;

  if (self->pdn != NULL)
    {
      g_string_append (text, self->pdn);
    }
  else
    {
      g_autoptr (CkPdnEntry) entry = ck_game_item_dup_entry (self);

      ck_pdn_append (entry->document, text);
    }

  return TRUE;
}
