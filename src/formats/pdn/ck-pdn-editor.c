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
  PLACE_TAIL, /* the end of what was read as the entry's */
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
add_change (CkPdnEditor *self, CkPdnSpan span, GBytes *bytes)
{
  GArray *all = self->places;
  gsize floor = all->len > 0 ? g_array_index (all, gsize, all->len - 1) : 0;
  gsize places[N_PLACES] = { span.lead, span.begin, span.end, span.tail };

  if (bytes == NULL)
    return FALSE;

  for (int i = 0; i < N_PLACES; i++)
    floor = places[i] = MAX (places[i], floor);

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

  return add_change (self, (CkPdnSpan){ end, end, end },
                     ck_pdn_text_encode (&self->file, pdn, error));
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

  return add_change (self, (CkPdnSpan){ span->lead, begin, end, span->tail },
                     ck_pdn_text_encode (&self->file, pdn, error));
}

/* Not g_str_has_prefix (), which may measure the whole file. */
static gboolean
is_break (const char *text)
{
  return strncmp (text, CK_PDN_SECTION_BREAK, strlen (CK_PDN_SECTION_BREAK)) == 0;
}

void
ck_pdn_editor_remove (CkPdnEditor *self, const CkPdnSpan *span)
{
  const char *text = self->file.text->str;
  guint end = span->end;

  while (g_ascii_isspace (text[end]) && !is_break (text + end))
    end++;

  add_change (self, (CkPdnSpan){ span->lead, span->begin, end, span->tail }, g_bytes_new (NULL, 0));
}

void
ck_pdn_editor_splice (CkPdnEditor *self, guint begin, guint end, GBytes *bytes)
{
  add_change (self, (CkPdnSpan){ begin, begin, end }, g_bytes_ref (bytes));
}

GPtrArray *
ck_pdn_editor_copy_ranges (const CkPdnEditor *self, const GArray *offsets)
{
  g_autofree gsize *places = g_memdup2 (offsets->data, offsets->len * sizeof (gsize));
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const guint8 *data = g_bytes_get_data (self->file.bytes, NULL);

  ck_pdn_text_locate (&self->file, places, offsets->len);

  for (guint i = 0; i + 1 < offsets->len; i += 2)
    g_ptr_array_add (copies, g_bytes_new (data + places[i], places[i + 1] - places[i]));

  return copies;
}

void
ck_pdn_editor_append_words (const CkPdnEditor *self, guint begin, guint end, GString *words)
{
  const char *text = self->file.text->str;

  for (guint at = begin; at < end; at++)
    if (is_break (text + at))
      at += strlen (CK_PDN_SECTION_BREAK) - 1;
    else if (!g_ascii_isspace (text[at]))
      g_string_append_c (words, text[at]);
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
      append_range (out, old, places[PLACE_END], places[PLACE_TAIL]);
      at = places[PLACE_TAIL];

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
