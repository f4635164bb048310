/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-record-pdn.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "rules/ck-opening.h"

char *
ck_record_dup_player_name (const CkRecord *record, CkSide side)
{
  if (record->mode == CK_MODE_TWO_PLAYERS)
    return g_strdup (ck_names_get_side (side));
  if (side == record->colour)
    /* Translators: the person who played the computer, in an exported game. */
    return g_strdup (_ ("Player"));

  /* Translators: %s is a level, such as “Hard”. */
  return g_strdup_printf (_ ("Computer (%s)"), ck_names_get_level (record->level));
}

CkPdnEntry *
ck_record_to_entry (const CkRecord *record)
{
  CkPdnEntry *entry = ck_pdn_entry_new_for_document (ck_document_new (record->game));
  g_autoptr (GDateTime) local = g_date_time_to_local (record->started);
  g_autofree char *date = g_date_time_format (local ? local : record->started, "%Y.%m.%d");
  g_autofree char *dark = ck_record_dup_player_name (record, CK_SIDE_DARK);
  g_autofree char *light = ck_record_dup_player_name (record, CK_SIDE_LIGHT);
  const char *opening = ck_opening_get_name (record->game);

  /* Translators: the event at which an exported game was played. */
  ck_document_set_tag (entry->document, "Event", _ ("Casual game"));
  ck_document_set_tag (entry->document, "Date", date);
  ck_document_set_tag (entry->document, "Black", dark);
  ck_document_set_tag (entry->document, "White", light);
  ck_document_set_result (entry->document, record->outcome.result);

  if (opening != NULL)
    ck_document_set_tag (entry->document, "Opening", opening);

  return entry;
}
