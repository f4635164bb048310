/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-entry.h"

#include "rules/ck-fen.h"

#define FNV_OFFSET G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001b3)

CkPdnEntry *
ck_pdn_entry_new_for_document (CkDocument *document)
{
  CkPdnEntry *entry = g_atomic_rc_box_new0 (CkPdnEntry);

  entry->document = document;
  entry->variant = ck_document_get_variant (document);

  return entry;
}

static void
clear_entry (gpointer data)
{
  CkPdnEntry *entry = data;

  g_free (entry->cause);
  g_free (entry->warning);
  ck_document_unref (entry->document);
}

CkPdnEntry *
ck_pdn_entry_ref (CkPdnEntry *entry)
{
  return g_atomic_rc_box_acquire (entry);
}

void
ck_pdn_entry_unref (CkPdnEntry *entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static void
hash_number (guint64 *hash, guint32 number)
{
  *hash = (*hash ^ number) * FNV_PRIME;
}

static void
hash_text (guint64 *hash, const char *text)
{
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    hash_number (hash, (guchar) *c);

  hash_number (hash, 0);
}

/* Two bits for the direction of each jump. Drafts keep these hashes, so they must not change. */
static guint64
number_route (const CkNode *node)
{
  const CkGrid *grid = ck_position_get_grid (&node->position);
  guint64 route = 0;

  for (int hop = 0; hop < ck_squares_count (node->move.captured); hop++)
    {
      int from = ck_move_get_landing (node->move, hop);
      int to = ck_move_get_landing (node->move, hop + 1);
      gboolean is_east = ck_square_column (grid, to) > ck_square_column (grid, from);

      route |= (guint64) ((to < from ? CK_NORTH_WEST : CK_SOUTH_WEST) + is_east) << 2 * hop;
    }

  return route;
}

static void
hash_part (guint64 *hash, const CkDocument *part)
{
  g_autofree char *start = ck_fen_to_string (&part->root->position);

  hash_text (hash, start);

  for (const CkNode *node = part->root; node != NULL; node = ck_node_walk (node))
    {
      hash_number (hash, node->ply);
      hash_number (hash, node->move.from);
      hash_number (hash, node->move.to);
      hash_number (hash, number_route (node));
      hash_text (hash, node->preface);
      hash_text (hash, node->mark);
      hash_text (hash, node->comment);
    }
}

guint64
ck_pdn_entry_hash (const CkPdnEntry *entry)
{
  const CkDocument *part = entry->document;
  guint64 hash = FNV_OFFSET;

  hash_number (&hash, entry->status);
  hash_number (&hash, part->outcome.result);
  hash_text (&hash, entry->cause);

  if (entry->variant != CK_VARIANT_ENGLISH)
    hash_text (&hash, ck_variant_to_nick (entry->variant));

  for (guint i = 0; i < part->tags->len; i++)
    {
      hash_text (&hash, g_array_index (part->tags, CkTag, i).name);
      hash_text (&hash, g_array_index (part->tags, CkTag, i).value);
    }

  for (; part != NULL && part->root != NULL; part = part->sequel)
    hash_part (&hash, part);

  return hash;
}

const char *
ck_pdn_status_to_string (CkPdnStatus status)
{
  static const char *const names[] = {
    [CK_PDN_OK] = "ok",
    [CK_PDN_ILLEGAL] = "illegal",
    [CK_PDN_AMBIGUOUS] = "ambiguous",
    [CK_PDN_BAD_POSITION] = "bad-position",
    [CK_PDN_OTHER_VARIANT] = "other-variant",
  };

  return names[status];
}
