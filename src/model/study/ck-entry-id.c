/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/ck-entry-id.h"

#include "formats/pdn/ck-pdn-writer.h"

/* Of the entries before its old place, so that a search takes a few milliseconds at most. */
#define MAX_SEARCHED 1000

static char *
make_checksum (CkCollection *collection, CkGameItem *item)
{
  GFile *file = ck_collection_get_file (collection);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;
  g_autoptr (GString) text = g_string_new (uri);

  if (!ck_game_item_append_pdn (item, text) && ck_game_item_get_summary (item)->has_position)
    {
      g_autoptr (CkDocument) legal_part = ck_game_item_dup_document (item);

      ck_pdn_append (legal_part, text);
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}

static gboolean
may_be_same (const CkGameSummary *a, const CkGameSummary *b)
{
  return a->n_plies == b->n_plies && ck_position_equal (&a->position, &b->position) &&
         g_strcmp0 (a->event, b->event) == 0;
}

char *
ck_entry_make_id (CkCollection *collection, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  GPtrArray *games = ck_collection_get_games (collection);
  g_autofree char *checksum = make_checksum (collection, item);
  guint n_before = 0;

  for (guint i = 0; i + 1 < summary->number && i < games->len; i++)
    if (may_be_same (summary, ck_game_item_get_summary (games->pdata[i])))
      {
        g_autofree char *other = make_checksum (collection, games->pdata[i]);

        n_before += g_str_equal (other, checksum);
      }

  return g_strdup_printf ("%s-%u", checksum, n_before);
}

CkGameItem *
ck_entry_find_by_id (CkCollection *collection, const char *id, guint number)
{
  number = MIN (number, ck_collection_get_games (collection)->len);

  for (guint i = 0; i < MIN (number, MAX_SEARCHED); i++)
    {
      CkGameItem *item = ck_collection_find (collection, number - i);
      g_autofree char *checksum = make_checksum (collection, item);
      g_autofree char *found =
          g_str_has_prefix (id, checksum) ? ck_entry_make_id (collection, item) : NULL;

      if (g_strcmp0 (found, id) == 0)
        return item;
    }

  return NULL;
}
