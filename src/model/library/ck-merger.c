/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-merger.h"

#include "model/library/ck-past-game.h"
#include "rules/ck-fen.h"

#define FINGERPRINT_DIGITS 16

struct _CkMerger
{
  CkShelf *shelf;
  CkDeletions *deletions;
  JsonObject *seen; /* a fingerprint for each id */
};

/* Not of its text, which another program may have laid out anew. */
static char *
dup_fingerprint (CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  g_autofree char *fen = ck_fen_to_string (&summary->position);
  g_autofree char *state = g_strdup_printf (
      "%s %" G_GINT64_FORMAT " %u %s %s", ck_game_item_get_id (item), summary->time_sec,
      summary->n_plies, fen, ck_result_to_score (summary->position.variant, summary->result));
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, state, -1);

  return g_strndup (sum, FINGERPRINT_DIGITS);
}

char *
ck_merger_dup_fingerprint (const CkDocument *document)
{
  g_autoptr (CkGameItem) item = ck_game_item_new_past (document, NULL, 0);

  return dup_fingerprint (item);
}

CkMerger *
ck_merger_new (const char *text, CkShelf *shelf, CkDeletions *deletions)
{
  JsonObject *seen =
      text != NULL ? ck_json_span_parse_object ((CkJsonSpan){ text, text + strlen (text) }) : NULL;
  CkMerger merger = { shelf, deletions, seen != NULL ? seen : json_object_new () };

  return g_memdup2 (&merger, sizeof merger);
}

void
ck_merger_free (CkMerger *merger)
{
  json_object_unref (merger->seen);
  g_free (merger);
}

char *
ck_merger_to_json (const CkMerger *merger)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), merger->seen);

  return json_object_get_size (merger->seen) > 0 ? json_to_string (node, FALSE) : NULL;
}

static gboolean
is_as_seen (const CkMerger *merger, CkGameItem *item)
{
  JsonNode *seen = json_object_get_member (merger->seen, ck_game_item_get_id (item));
  g_autofree char *fingerprint = dup_fingerprint (item);

  return seen != NULL && JSON_NODE_HOLDS_VALUE (seen) &&
         g_strcmp0 (json_node_get_string (seen), fingerprint) == 0;
}

void
ck_merger_take_deletions (CkMerger *merger, const char *text)
{
  g_autoptr (GHashTable) spared = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) ids = text != NULL ? json_object_get_members (merger->seen) : NULL;

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      CkGameItem *ours = ck_shelf_lookup (merger->shelf, id->data);

      if (ours != NULL && !is_as_seen (merger, ours))
        g_hash_table_add (spared, id->data);
    }

  ck_deletions_merge (merger->deletions, text, spared);
}

/* A UUID that is made of the old id. */
static void
derive_id (CkDocument *document)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, document->id, -1);
  g_autofree char *id =
      g_strdup_printf ("%.8s-%.4s-5%.3s-8%.3s-%.12s", sum, sum + 8, sum + 12, sum + 15, sum + 18);

  ck_document_set_id (document, id);
}

static gboolean
clashes (const CkDocument *a, const CkDocument *b)
{
  return ck_document_is_same_game (a, b) && !ck_document_has_moves_of (a, b) &&
         !ck_document_has_moves_of (b, a);
}

void
ck_merger_settle_id (const CkMerger *merger, CkDocument *document, const CkDocument *current)
{
  for (;; derive_id (document))
    {
      CkGameItem *item = ck_shelf_lookup (merger->shelf, document->id);
      g_autoptr (CkDocument) past =
          item != NULL ? ck_past_game_read (ck_game_item_get_past (item)) : NULL;

      if ((item == NULL || past != NULL) && !clashes (document, past) &&
          !clashes (document, current))
        return;
    }
}

static gboolean
is_news (const CkMerger *merger, const CkDocument *document)
{
  CkGameItem *item = ck_shelf_lookup (merger->shelf, document->id);
  g_autoptr (CkDocument) past =
      item != NULL ? ck_past_game_read (ck_game_item_get_past (item)) : NULL;

  return past != NULL ? ck_document_supersedes (document, past)
                      : !ck_deletions_has (merger->deletions, document->id);
}

static CkGameItem *
compare_with_ours (const CkMerger *merger, CkGameItem *item)
{
  const char *id = ck_game_item_get_id (item);
  CkGameItem *ours = ck_shelf_lookup (merger->shelf, id);
  gboolean is_deleted = ck_deletions_has (merger->deletions, id);
  g_autoptr (CkDocument) document = NULL;

  if (ours == NULL && !is_deleted)
    return g_object_ref (item);

  /* Ours is only a copy, so theirs stands however it has been played again. */
  if (ours != NULL && is_as_seen (merger, ours))
    return ck_game_item_get_summary (item)->time_sec >= ck_game_item_get_summary (ours)->time_sec
               ? g_object_ref (item)
               : NULL;

  document = ck_past_game_read (ck_game_item_get_past (item));

  /* What was deleted here is not an ending that it has had since. */
  if (is_deleted && ck_document_has_result (document) && json_object_has_member (merger->seen, id))
    derive_id (document);

  ck_merger_settle_id (merger, document, NULL);

  if (!is_news (merger, document))
    return NULL;

  return g_str_equal (document->id, id) ? g_object_ref (item)
                                        : ck_game_item_new_past (document, NULL, 0);
}

CkGameItem *
ck_merger_take_game (CkMerger *merger, CkGameItem *item)
{
  g_autofree char *fingerprint = NULL;
  CkGameItem *taken;

  if (is_as_seen (merger, item))
    return NULL;

  taken = compare_with_ours (merger, item);
  fingerprint = dup_fingerprint (item);
  json_object_set_string_member (merger->seen, ck_game_item_get_id (item), fingerprint);

  return taken;
}

void
ck_merger_see_game (CkMerger *merger, const CkDocument *document)
{
  g_autofree char *fingerprint = ck_merger_dup_fingerprint (document);

  if (!json_object_has_member (merger->seen, document->id))
    json_object_set_string_member (merger->seen, document->id, fingerprint);
}
