/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-game-item.h"

#include "formats/pdn/ck-pdn-reader.h"
#include "formats/pdn/ck-pdn-writer.h"
#include "model/library/ck-past-game.h"
#include "rules/ck-opening.h"

/* An opened game is kept as text, a tenth of the size of its tree, unless it is so long that what
 * is written of it might be past the reader's limits, or has a warning, which is not written. */
#define MAX_PACKED_BYTES ((gsize) 256 * 1024)

struct _CkGameItem
{
  GObject parent_instance;

  CkGameSummary summary;

  /* Exactly one of these three holds the game. */
  CkPastGame *past;
  CkPdnEntry *entry;
  char *pdn;

  guint line;
};

G_DEFINE_FINAL_TYPE (CkGameItem, ck_game_item, G_TYPE_OBJECT)

const char *
ck_game_summary_get_person (const CkGameSummary *summary, CkSide side)
{
  if (summary->seats[side].is_computer)
    return NULL;

  if (summary->is_named[side])
    return summary->players[side];

  return summary->heir != NULL ? summary->heir : "";
}

gboolean
ck_game_summary_has_result (const CkGameSummary *summary)
{
  return summary->result != CK_RESULT_NONE && summary->result != CK_RESULT_ABANDONED;
}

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
  g_clear_pointer (&self->past, ck_past_game_unref);
  g_clear_pointer (&self->entry, ck_pdn_entry_unref);
  g_clear_pointer (&self->pdn, g_free);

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
  summary->variant = ck_game_get_variant (game);
  summary->opening = ck_opening_get_name (game);
  summary->n_plies = ck_game_get_length (game);
  summary->is_from_set_position = !ck_position_is_initial (ck_game_get_start (game));
  if (!summary->is_from_set_position || !ck_odds_find (ck_game_get_start (game), &summary->odds))
    summary->odds = (CkOdds){ 0 };
  summary->has_position = TRUE;
  summary->bottom = ck_game_get_start (game)->turn;
  summary->position = *ck_game_get_position (game);
}

CkGameItem *
ck_game_item_new_past (const CkDocument *document, GBytes *text, guint number)
{
  CkGameItem *self = g_object_new (CK_TYPE_GAME_ITEM, NULL);

  self->past = ck_past_game_new (document, text);
  self->summary.number = number;
  summarise_game (&self->summary, document->game);
  ck_document_summarise_played (document, &self->summary);

  return self;
}

CkGameItem *
ck_game_item_dup_past (CkGameItem *self, guint number)
{
  CkGameItem *copy = g_object_new (CK_TYPE_GAME_ITEM, NULL);

  copy->past = ck_past_game_ref (self->past);
  copy->summary = self->summary;
  copy->summary.number = number;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    copy->summary.players[side] = g_strdup (self->summary.players[side]);

  return copy;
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

CkGameItem *
ck_game_item_new_for_document (CkDocument *document)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new_for_document (ck_document_ref (document));

  return ck_game_item_new_for_entry (entry);
}

const CkGameSummary *
ck_game_item_get_summary (CkGameItem *self)
{
  return &self->summary;
}

void
ck_game_item_set_heir (CkGameItem *self, const char *heir)
{
  self->summary.heir = heir;
}

const char *
ck_game_item_get_name (CkGameItem *self, CkSide side)
{
  return self->past == NULL || self->summary.is_named[side] ? self->summary.players[side] : NULL;
}

gboolean
ck_game_item_can_resume (CkGameItem *self)
{
  return self->past != NULL && self->summary.result == CK_RESULT_ABANDONED;
}

const char *
ck_game_item_get_id (CkGameItem *self)
{
  return self->past != NULL ? self->past->id : NULL;
}

CkPastGame *
ck_game_item_get_past (CkGameItem *self)
{
  return self->past;
}

char *
ck_game_item_dup_notes (CkGameItem *self)
{
  return self->past != NULL ? ck_json_notes_dup_pdn (&self->past->notes) : NULL;
}

CkDocument *
ck_game_item_dup_document (CkGameItem *self)
{
  g_autoptr (CkPdnEntry) entry = NULL;

  if (self->past != NULL)
    return ck_past_game_read_tagged (self->past);

  entry = ck_game_item_dup_entry (self);

  return entry == self->entry ? ck_document_copy (entry->document)
                              : ck_document_ref (entry->document);
}

CkGameItem *
ck_game_item_dup_annotated (CkGameItem *self)
{
  g_autoptr (CkDocument) document = NULL;

  if (self->past == NULL || self->past->notes.text == NULL)
    return g_object_ref (self);

  document = ck_past_game_read_annotated (self->past);

  return ck_game_item_new_for_document (document);
}

CkPdnEntry *
ck_game_item_dup_entry (CkGameItem *self)
{
  g_autoptr (CkPdnReader) reader = NULL;
  CkPdnEntry *entry;

  if (self->past != NULL)
    return ck_pdn_entry_new_for_document (ck_game_item_dup_document (self));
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
