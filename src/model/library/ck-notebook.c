/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-notebook.h"

#include "formats/pdn/ck-pdn-reader.h"

typedef struct
{
  CkJsonNotes notes;
  gboolean is_edited; /* since it was last on the disk */
} Page;

struct _CkNotebook
{
  GTree *pages; /* by id */
};

static void
page_free (gpointer data)
{
  ck_json_notes_clear (&((Page *) data)->notes);
  g_free (data);
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static Page *
ensure_page (CkNotebook *notebook, const char *id)
{
  Page *page = g_tree_lookup (notebook->pages, id);

  if (page == NULL)
    {
      page = g_new0 (Page, 1);
      g_tree_insert (notebook->pages, g_strdup (id), page);
    }

  return page;
}

CkNotebook *
ck_notebook_new (void)
{
  CkNotebook *notebook = g_new (CkNotebook, 1);

  notebook->pages = g_tree_new_full (compare_ids, NULL, g_free, page_free);

  return notebook;
}

void
ck_notebook_free (CkNotebook *notebook)
{
  g_tree_unref (notebook->pages);
  g_free (notebook);
}

const CkJsonNotes *
ck_notebook_lookup (const CkNotebook *notebook, const char *id)
{
  const Page *page = g_tree_lookup (notebook->pages, id);

  return page != NULL ? &page->notes : NULL;
}

void
ck_notebook_merge (CkNotebook *notebook, const char *id, const CkJsonNotes *notes)
{
  Page *page =
      notes != NULL && !ck_json_notes_are_blank (notes) ? ensure_page (notebook, id) : NULL;

  if (page == NULL || notes->n_edits < page->notes.n_edits ||
      ck_json_notes_equal (notes, &page->notes))
    return;

  if (page->is_edited)
    page->notes.n_edits = notes->n_edits + 1;
  else
    ck_json_notes_assign (&page->notes, notes);
}

void
ck_notebook_edit (CkNotebook *notebook, const char *id, const char *pdn)
{
  Page *page = ensure_page (notebook, id);

  ck_json_notes_set_pdn (&page->notes, pdn);
  page->is_edited = TRUE;
}

gboolean
ck_notebook_is_saved (const CkNotebook *notebook)
{
  for (GTreeNode *node = g_tree_node_first (notebook->pages); node; node = g_tree_node_next (node))
    if (((const Page *) g_tree_node_value (node))->is_edited)
      return FALSE;

  return TRUE;
}

void
ck_notebook_list_unsaved (const CkNotebook *notebook, GPtrArray *items)
{
  for (GTreeNode *node = g_tree_node_first (notebook->pages); node; node = g_tree_node_next (node))
    {
      const Page *page = g_tree_node_value (node);
      g_autofree char *pdn = page->is_edited ? ck_json_notes_dup_pdn (&page->notes) : NULL;
      g_autoptr (CkDocument) document = pdn != NULL ? ck_pdn_read_document (pdn, NULL) : NULL;

      if (document != NULL)
        g_ptr_array_add (items, ck_game_item_new_for_document (document));
    }
}

void
ck_notebook_mark_saved (CkNotebook *notebook)
{
  for (GTreeNode *node = g_tree_node_first (notebook->pages); node; node = g_tree_node_next (node))
    ((Page *) g_tree_node_value (node))->is_edited = FALSE;
}

gboolean
ck_notebook_update_shelf (CkNotebook *notebook, const CkShelf *shelf)
{
  gboolean has_changed = FALSE;

  for (GTreeNode *node = g_tree_node_first (notebook->pages); node; node = g_tree_node_next (node))
    {
      CkGameItem *item = ck_shelf_lookup (shelf, g_tree_node_key (node));
      CkPastGame *past = item != NULL ? ck_game_item_get_past (item) : NULL;
      const Page *page = g_tree_node_value (node);

      if (past == NULL)
        continue;

      ck_notebook_merge (notebook, past->id, &past->notes);
      has_changed |= ck_past_game_set_notes (past, &page->notes);
    }

  return has_changed;
}

static void
merge_element (CkJsonSpan name, CkJsonSpan value, gpointer notebook)
{
  g_autoptr (JsonObject) object = ck_json_span_parse_object (value);
  g_autoptr (GBytes) text = g_bytes_new_static (value.start, ck_json_span_get_length (value));
  JsonNode *id = object != NULL ? json_object_get_member (object, "id") : NULL;
  g_auto (CkJsonNotes) notes = { NULL };

  if (id == NULL || json_node_get_value_type (id) != G_TYPE_STRING)
    return;

  g_bytes_unref (ck_json_notes_take_from (&notes, text));
  ck_notebook_merge (notebook, json_node_get_string (id), &notes);
}

void
ck_notebook_merge_json (CkNotebook *notebook, const char *text)
{
  ck_json_scan_string (text, merge_element, notebook);
}

char *
ck_notebook_to_json (const CkNotebook *notebook, CkNotebookFilter filter, gpointer user_data)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (GTreeNode *node = g_tree_node_first (notebook->pages); node; node = g_tree_node_next (node))
    {
      const Page *page = g_tree_node_value (node);
      g_autoptr (GBytes) bare = NULL;
      g_autoptr (GBytes) whole = NULL;

      if (page->notes.text == NULL || !filter (g_tree_node_key (node), user_data))
        continue;

      bare = g_string_free_to_bytes (g_string_append_c (
          ck_json_append_string (g_string_new ("{\"id\":"), g_tree_node_key (node)), '}'));
      whole = ck_json_notes_add_to (&page->notes, bare);
      ck_json_append_bytes (g_string_append (list, list->len > 0 ? ",\n" : ""), whole);
    }

  return list->len > 0 ? g_strdup_printf ("[%s]", list->str) : NULL;
}
