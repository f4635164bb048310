/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-deletions.h"

#include "formats/json/ck-json-scanner.h"

struct _CkDeletions
{
  GHashTable *counts; /* by id */
};

typedef struct
{
  CkDeletions *deletions;
  GHashTable *spared;
  GHashTable *agreed;
} Merge;

static guint
get_count (const CkDeletions *deletions, const char *id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (deletions->counts, id));
}

static void
set_count (CkDeletions *deletions, const char *id, guint count)
{
  g_hash_table_insert (deletions->counts, g_strdup (id), GUINT_TO_POINTER (count));
}

CkDeletions *
ck_deletions_new (void)
{
  CkDeletions *deletions = g_new (CkDeletions, 1);

  deletions->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return deletions;
}

void
ck_deletions_free (CkDeletions *deletions)
{
  g_hash_table_unref (deletions->counts);
  g_free (deletions);
}

gboolean
ck_deletions_has (const CkDeletions *deletions, const char *id)
{
  return g_hash_table_size (deletions->counts) > 0 && get_count (deletions, id) % 2 == 1;
}

void
ck_deletions_set (CkDeletions *deletions, const char *id, gboolean is_deleted)
{
  guint count = get_count (deletions, id);

  if ((count % 2 == 1) != !!is_deleted)
    set_count (deletions, id, count + 1);
}

static void
merge_count (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  Merge *merge = user_data;
  guint count = (guint) MIN (g_ascii_strtoull (value.start, NULL, 10), G_MAXINT);
  g_autofree char *id = NULL;

  if (name.start == name.end || count == 0)
    return;

  id = g_uri_unescape_segment (name.start + 1, name.end - 1, NULL);
  if (id == NULL || count < get_count (merge->deletions, id) ||
      (merge->spared != NULL && g_hash_table_contains (merge->spared, id)))
    return;

  set_count (merge->deletions, id, count);
  g_hash_table_add (merge->agreed, g_steal_pointer (&id));
}

gboolean
ck_deletions_merge (CkDeletions *deletions, const char *text, GHashTable *spared)
{
  g_autoptr (GHashTable) agreed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ck_json_scan_string (text, merge_count, &(Merge){ deletions, spared, agreed });

  return g_hash_table_size (agreed) < g_hash_table_size (deletions->counts);
}

/* Percent-encoding leaves a UUID as it is, and makes any other id safe in quotes. */
static void
append_count (gpointer id, gpointer count, gpointer user_data)
{
  GString *text = user_data;
  char number[sizeof "4294967295"];

  g_snprintf (number, sizeof number, "%u", GPOINTER_TO_UINT (count));
  g_string_append (text, text->len > 1 ? ", \"" : "\"");
  g_string_append_uri_escaped (text, id, NULL, FALSE);
  g_string_append (text, "\": ");
  g_string_append (text, number);
}

char *
ck_deletions_to_json (const CkDeletions *deletions)
{
  GString *text;

  if (g_hash_table_size (deletions->counts) == 0)
    return NULL;

  text = g_string_new ("{");
  g_hash_table_foreach (deletions->counts, append_count, text);

  return g_string_free (g_string_append_c (text, '}'), FALSE);
}
