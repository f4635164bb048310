/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-shelf.h"

#include "model/library/ck-past-game.h"

struct _CkShelf
{
  GPtrArray *places; /* NULL is a gap */
  GHashTable *by_id;
};

static void
clear_place (gpointer item)
{
  g_clear_object (&item);
}

static gpointer *
get_place (CkShelf *shelf, CkGameItem *item)
{
  return &shelf->places->pdata[ck_game_item_get_summary (item)->number - 1];
}

CkShelf *
ck_shelf_new (void)
{
  CkShelf *shelf = g_new (CkShelf, 1);

  shelf->places = g_ptr_array_new_with_free_func (clear_place);
  shelf->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  return shelf;
}

void
ck_shelf_free (CkShelf *shelf)
{
  g_ptr_array_unref (shelf->places);
  g_hash_table_unref (shelf->by_id);
  g_free (shelf);
}

void
ck_shelf_fill (CkShelf *shelf, GPtrArray *items, GHashTable *by_id)
{
  /* It never shrinks, so that every game that was ever on it has a place. */
  guint n_places = MAX (shelf->places->len, items->len);

  g_hash_table_unref (shelf->by_id);
  shelf->by_id = g_hash_table_ref (by_id);

  g_ptr_array_set_size (shelf->places, 0);
  g_ptr_array_extend (shelf->places, items, (GCopyFunc) (GCallback) g_object_ref, NULL);
  g_ptr_array_set_size (shelf->places, (int) n_places);
}

CkGameItem *
ck_shelf_lookup (const CkShelf *shelf, const char *id)
{
  return g_hash_table_lookup (shelf->by_id, id);
}

GPtrArray *
ck_shelf_list (const CkShelf *shelf, gboolean with_later)
{
  GPtrArray *items = g_ptr_array_new_full (shelf->places->len, g_object_unref);

  for (guint i = 0; i < shelf->places->len; i++)
    if (shelf->places->pdata[i] != NULL &&
        (with_later || !ck_game_item_get_past (shelf->places->pdata[i])->is_later))
      g_ptr_array_add (items, g_object_ref (shelf->places->pdata[i]));

  return items;
}

GPtrArray *
ck_shelf_list_texts (const CkShelf *shelf)
{
  GPtrArray *texts = g_ptr_array_new_full (shelf->places->len, (GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < shelf->places->len; i++)
    if (shelf->places->pdata[i] != NULL)
      g_ptr_array_add (texts,
                       g_bytes_ref (ck_game_item_get_past (shelf->places->pdata[i])->stored));

  return texts;
}

CkGameItem *
ck_shelf_append (CkShelf *shelf, CkGameItem *item)
{
  CkGameItem *copy = ck_game_item_dup_past (item, shelf->places->len + 1);
  char *id = (char *) ck_game_item_get_id (copy);

  ck_shelf_remove (shelf, id);
  g_ptr_array_add (shelf->places, copy);
  g_hash_table_insert (shelf->by_id, id, copy);

  return copy;
}

CkGameItem *
ck_shelf_put_back (CkShelf *shelf, CkGameItem *item)
{
  char *id = (char *) ck_game_item_get_id (item);

  if (*get_place (shelf, item) != NULL)
    return ck_shelf_append (shelf, item);

  ck_shelf_remove (shelf, id);
  *get_place (shelf, item) = g_object_ref (item);
  g_hash_table_insert (shelf->by_id, id, item);

  return item;
}

static gboolean
is_earlier (CkGameItem *a, CkGameItem *b)
{
  return ck_game_item_get_summary (a)->time_sec < ck_game_item_get_summary (b)->time_sec;
}

void
ck_shelf_sort_in (CkShelf *shelf, guint number)
{
  g_autoptr (GPtrArray) moved = g_ptr_array_new_with_free_func (g_object_unref);
  gpointer *places = shelf->places->pdata;
  guint n_old = number - 1;
  guint end = shelf->places->len;

  /* From the end, so that the games before the earliest newcomer stay as they are. */
  while (end >= number)
    {
      gboolean takes_old =
          n_old > 0 && places[end - 1] != NULL &&
          (places[n_old - 1] == NULL || is_earlier (places[end - 1], places[n_old - 1]));
      gpointer item = g_steal_pointer (&places[takes_old ? --n_old : --end]);

      if (item != NULL)
        {
          g_hash_table_remove (shelf->by_id, ck_game_item_get_id (item));
          g_ptr_array_add (moved, item);
        }
    }

  for (guint i = moved->len; i > 0; i--)
    ck_shelf_append (shelf, moved->pdata[i - 1]);
}

gboolean
ck_shelf_remove (CkShelf *shelf, const char *id)
{
  gpointer item;

  if (!g_hash_table_steal_extended (shelf->by_id, id, NULL, &item))
    return FALSE;

  g_object_unref (g_steal_pointer (get_place (shelf, item)));

  return TRUE;
}
