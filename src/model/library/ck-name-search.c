/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-name-search.h"

#include "model/library/ck-game-item.h"

struct _CkNameSearch
{
  GStrv words;
  gboolean is_whole;
};

char *
ck_text_fold (const char *text)
{
  g_autofree char *lower = NULL;
  GString *folded;

  if (text == NULL || g_str_is_ascii (text))
    return g_ascii_strdown (text != NULL ? text : "", -1);

  lower = g_utf8_casefold (text, -1);
  folded = g_string_new (NULL);

  /* Not g_utf8_normalize (), which takes quadratic time to sort a long run of accents. */
  for (const char *c = lower; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n_parts =
          g_unichar_fully_decompose (g_utf8_get_char (c), TRUE, parts, G_N_ELEMENTS (parts));

      for (gsize i = 0; i < n_parts; i++)
        if (!g_unichar_ismark (parts[i]))
          g_string_append_unichar (folded, parts[i]);
    }

  return g_string_free (folded, FALSE);
}

GStrv
ck_text_split (const char *text, const char *separators)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folded = ck_text_fold (text);
  g_auto (GStrv) parts = g_strsplit_set (folded, separators, -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (builder, *part);

  return g_strv_builder_end (builder);
}

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Sorted, so that “Tinsley, M.” is “M Tinsley”. */
static GStrv
split_name (const char *name)
{
  GStrv words = ck_text_split (name, " \t\n,.-()");

  qsort (words, g_strv_length (words), sizeof *words, compare_words);

  return words;
}

CkNameSearch *
ck_name_search_new (const char *text, gboolean is_whole)
{
  g_autoptr (CkNameSearch) self = g_new (CkNameSearch, 1);

  *self = (CkNameSearch){ split_name (text), is_whole };

  return self->words[0] != NULL ? g_steal_pointer (&self) : NULL;
}

void
ck_name_search_free (CkNameSearch *self)
{
  g_strfreev (self->words);
  g_free (self);
}

/* From the back, since “m” in “mar m” must leave “marion” to “mar”. */
static gboolean
begin_other_words (GStrv starts, GStrv words)
{
  guint n_words = g_strv_length (words);
  g_autofree gboolean *is_taken = g_new0 (gboolean, n_words);

  for (guint i = g_strv_length (starts); i-- > 0;)
    {
      guint at = 0;

      while (at < n_words && (is_taken[at] || !g_str_has_prefix (words[at], starts[i])))
        at++;
      if (at == n_words)
        return FALSE;

      is_taken[at] = TRUE;
    }

  return TRUE;
}

static gboolean
matches_words (const CkNameSearch *self, GStrv words)
{
  return self->is_whole
             ? g_strv_equal ((const char *const *) self->words, (const char *const *) words)
             : begin_other_words (self->words, words);
}

gboolean
ck_name_search_matches (const CkNameSearch *self, const char *name)
{
  g_auto (GStrv) words = split_name (name);

  return matches_words (self, words);
}

gboolean
ck_name_search_matches_player (const CkNameSearch *self, const CkPlayerName *player)
{
  return matches_words (self, player->words);
}

static void
player_free (gpointer data)
{
  CkPlayerName *player = data;

  g_free (player->name);
  g_strfreev (player->words);
  g_free (player);
}

static int
compare_players (gconstpointer a, gconstpointer b)
{
  const CkPlayerName *first = *(CkPlayerName *const *) a;
  const CkPlayerName *second = *(CkPlayerName *const *) b;

  if (first->n_games != second->n_games)
    return first->n_games > second->n_games ? -1 : 1;

  return g_ascii_strcasecmp (first->name, second->name);
}

/* NULL for a name without a word. */
static CkPlayerName *
find_player (GPtrArray *players, GHashTable *by_words, const char *name)
{
  g_auto (GStrv) words = split_name (name);
  g_autofree char *key = g_strjoinv (" ", words);
  CkPlayerName *player = g_hash_table_lookup (by_words, key);

  if (player != NULL || words[0] == NULL)
    return player;

  player = g_new (CkPlayerName, 1);
  *player = (CkPlayerName){ g_strdup (name), 0, g_steal_pointer (&words) };
  g_ptr_array_add (players, player);
  g_hash_table_insert (by_words, g_steal_pointer (&key), player);

  return player;
}

static void
list_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  g_autoptr (GHashTable) by_words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *players = g_ptr_array_new_with_free_func (player_free);
  const GPtrArray *games = task_data;

  for (guint i = 0; i < games->len; i++)
    {
      CkGameItem *item = g_ptr_array_index (games, i);
      CkPlayerName *dark =
          find_player (players, by_words, ck_game_item_get_name (item, CK_SIDE_DARK));
      CkPlayerName *light =
          find_player (players, by_words, ck_game_item_get_name (item, CK_SIDE_LIGHT));

      if (dark != NULL)
        dark->n_games++;
      if (light != NULL && light != dark)
        light->n_games++;
    }

  g_ptr_array_sort (players, compare_players);
  g_task_return_pointer (task, players, (GDestroyNotify) g_ptr_array_unref);
}

void
ck_list_players_async (GPtrArray *games, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, list_in_thread);
}

GPtrArray *
ck_list_players_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
