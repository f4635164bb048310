/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-editor.h"

#include "formats/pdn/ck-pdn-source.h"
#include "formats/pdn/ck-pdn-text.h"
#include "formats/pdn/ck-pdn-writer.h"

#define BREAK CK_PDN_SECTION_BREAK "\n\n"

/* What is put before and after each change. */
typedef struct
{
  const char *before;
  const char *after;
} Glue;

static const Glue inner_glues[] = {
  { "", "" }, { "\n\n", "\n\n" }, { "", BREAK }, { BREAK, "" }, { BREAK, BREAK }, { NULL },
};

/* The places of a change, first in the text and then in the bytes. */
enum
{
  PLACE_LEAD, /* the end of the entry before */
  PLACE_BEGIN,
  PLACE_END,
  N_PLACES
};

struct _CkPdnEditor
{
  CkPdnText file;
  GArray *places;      /* of gsize */
  GPtrArray *new_text; /* a GBytes for each change */

  const Glue *glues;
  Glue end_glues[5];
  guint n_attempts;
};

CkPdnEditor *
ck_pdn_editor_new (GBytes *file, const char *encoding, GError **error)
{
  g_autoptr (CkPdnEditor) self = g_new0 (CkPdnEditor, 1);

  self->places = g_array_new (FALSE, FALSE, sizeof (gsize));
  self->new_text = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->glues = inner_glues;

  return ck_pdn_text_init (&self->file, file, encoding, error) ? g_steal_pointer (&self) : NULL;
}

void
ck_pdn_editor_free (CkPdnEditor *self)
{
  ck_pdn_text_clear (&self->file);
  g_array_unref (self->places);
  g_ptr_array_unref (self->new_text);
  g_free (self);
}

guint
ck_pdn_editor_get_end (const CkPdnEditor *self)
{
  return ck_pdn_text_get_end (&self->file);
}

/* Takes the bytes, and returns FALSE if there are none. */
static gboolean
add_change (CkPdnEditor *self, guint lead, guint begin, guint end, GBytes *bytes)
{
  GArray *all = self->places;
  gsize floor = all->len > 0 ? g_array_index (all, gsize, all->len - 1) : 0;
  gsize places[N_PLACES] = { MAX (lead, floor), MAX (begin, floor), MAX (end, floor) };

  if (bytes == NULL)
    return FALSE;

  g_array_append_vals (all, places, N_PLACES);
  g_ptr_array_add (self->new_text, bytes);

  return TRUE;
}

gboolean
ck_pdn_editor_append (CkPdnEditor *self, const CkPdnSpan *last, const char *pdn, GError **error)
{
  const char *text = self->file.text->str;
  guint end = ck_pdn_editor_get_end (self);
  gboolean ends_line = end == 0 || text[end - 1] == '\n';
  gboolean ends_paragraph = ends_line && (end <= 1 || text[end - 2] == '\n');
  Glue *glue = self->end_glues;

  /* Other programs need the last game closed, and its last comment. */
  if (last != NULL && !last->has_terminator)
    {
      *glue++ = (Glue){ ends_line ? "*\n\n" : "\n*\n\n", "" };
      *glue++ = (Glue){ "} *\n\n", "" };
    }

  *glue++ = (Glue){ ends_paragraph ? "" : ends_line ? "\n" : "\n\n", "" };
  *glue = (Glue){ BREAK, "" };
  self->glues = self->end_glues;

  return add_change (self, end, end, end, ck_pdn_text_encode (&self->file, pdn, error));
}

static CkPdnEntry *
read_between (const char *lead, const char *pdn, const char *tail)
{
  g_autofree char *text = g_strconcat (lead, pdn, tail, NULL);
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);

  return ck_pdn_reader_next (reader, NULL);
}

/* Takes off a node's comment what the reader makes of text before or after the entry. */
static void
strip_note (CkNode *node, const char *lead, const char *tail)
{
  g_autoptr (CkPdnEntry) probe = read_between (lead, "[GameType \"21\"] *", tail);
  const CkNode *root = probe != NULL ? probe->document->root : NULL;
  g_autofree char *rest = NULL;

  if (root == NULL || root->comment == NULL || node->comment == NULL)
    return;

  if (*lead != '\0' && g_str_has_prefix (node->comment, root->comment))
    rest = g_strdup (node->comment + strlen (root->comment));
  else if (*tail != '\0' && g_str_has_suffix (node->comment, root->comment))
    rest = g_strndup (node->comment, strlen (node->comment) - strlen (root->comment));

  if (rest != NULL)
    ck_node_set_comment (node, *g_strstrip (rest) != '\0' ? rest : NULL);
}

/* Returns PDN that reads as the document does when it stands between those texts, or NULL. */
static char *
write_between (const char *lead, const CkDocument *document, const char *tail)
{
  g_autoptr (CkDocument) copy = ck_document_copy (document);
  g_autofree char *whole = ck_pdn_write (document);
  g_autoptr (CkPdnEntry) wanted = read_between ("", whole, "");
  g_autoptr (CkPdnEntry) found = NULL;
  g_autofree char *pdn = NULL;

  strip_note (copy->root, lead, "");
  strip_note (ck_document_get_last_part (copy)->last, "", tail);
  pdn = g_strchomp (ck_pdn_write (copy));
  found = read_between (lead, pdn, tail);

  return wanted != NULL && found != NULL && ck_pdn_entry_hash (wanted) == ck_pdn_entry_hash (found)
             ? g_steal_pointer (&pdn)
             : NULL;
}

/* A heading or a footer stays as it is, unless the comment that it was read as has been edited. */
gboolean
ck_pdn_editor_replace (CkPdnEditor *self,
                       const CkPdnSpan *span,
                       const CkDocument *document,
                       GError **error)
{
  const char *text = self->file.text->str;
  g_autofree char *lead = g_strndup (text + span->lead, span->begin - span->lead);
  g_autofree char *tail = g_strndup (text + span->end, span->tail - span->end);
  g_autofree char *pdn = write_between (lead, document, tail);
  guint begin = span->begin;
  guint end = span->end;

  if (pdn == NULL)
    {
      pdn = write_between (lead, document, "");
      end = span->tail;
    }

  if (pdn == NULL)
    {
      pdn = write_between ("", document, tail);
      begin = span->lead + strspn (lead, " \n");
      end = pdn != NULL ? span->end : span->tail;
    }

  if (pdn == NULL)
    pdn = g_strchomp (ck_pdn_write (document));

  return add_change (self, span->lead, begin, end, ck_pdn_text_encode (&self->file, pdn, error));
}

guint
ck_pdn_editor_remove (CkPdnEditor *self, const CkPdnSpan *span)
{
  const char *text = self->file.text->str;
  guint end = span->end;

  while (g_ascii_isspace (text[end]) && !g_str_has_prefix (text + end, CK_PDN_SECTION_BREAK))
    end++;

  add_change (self, span->lead, span->begin, end, g_bytes_new (NULL, 0));

  return end;
}

void
ck_pdn_editor_insert (CkPdnEditor *self, guint offset, GBytes *bytes)
{
  add_change (self, offset, offset, offset, g_bytes_ref (bytes));
}

static void
append_range (GByteArray *out, GBytes *bytes, gsize begin, gsize end)
{
  if (begin < end)
    g_byte_array_append (out, (const guint8 *) g_bytes_get_data (bytes, NULL) + begin, end - begin);
}

static void
append_bytes (GByteArray *out, GBytes *bytes)
{
  if (bytes != NULL)
    append_range (out, bytes, 0, g_bytes_get_size (bytes));
}

static const gsize *
get_places (const CkPdnEditor *self, gsize change)
{
  return &g_array_index (self->places, gsize, change * N_PLACES);
}

static GBytes *
join (const CkPdnEditor *self, const Glue *glue)
{
  g_autoptr (GBytes) before = ck_pdn_text_encode (&self->file, glue->before, NULL);
  g_autoptr (GBytes) after = ck_pdn_text_encode (&self->file, glue->after, NULL);
  GBytes *old = self->file.bytes;
  GByteArray *out = g_byte_array_sized_new (g_bytes_get_size (old) + 1);
  gsize at = 0;

  for (guint i = 0; i < self->new_text->len; i++)
    {
      const gsize *places = get_places (self, i);

      /* Changes that touch each other are one. */
      append_range (out, old, at, places[PLACE_LEAD]);
      if (i == 0 || at < places[PLACE_LEAD])
        append_bytes (out, before);

      append_range (out, old, places[PLACE_LEAD], places[PLACE_BEGIN]);
      append_bytes (out, g_ptr_array_index (self->new_text, i));
      at = places[PLACE_END];

      if (i + 1 == self->new_text->len || at < get_places (self, i + 1)[PLACE_LEAD])
        append_bytes (out, after);
    }

  append_range (out, old, at, g_bytes_get_size (old));

  return g_byte_array_free_to_bytes (out);
}

GBytes *
ck_pdn_editor_next (CkPdnEditor *self)
{
  if (self->glues[self->n_attempts].before == NULL)
    return NULL;

  if (self->n_attempts == 0)
    ck_pdn_text_locate (&self->file, (gsize *) (gpointer) self->places->data, self->places->len);

  return join (self, &self->glues[self->n_attempts++]);
}

GBytes *
ck_pdn_editor_dup_removed (const CkPdnEditor *self, guint change)
{
  const gsize *places = get_places (self, change);
  const guint8 *data = g_bytes_get_data (self->file.bytes, NULL);

  return g_bytes_new (data + places[PLACE_BEGIN], places[PLACE_END] - places[PLACE_BEGIN]);
}
