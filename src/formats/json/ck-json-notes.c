/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/json/ck-json-notes.h"

typedef struct
{
  CkJsonNotes *notes;
  GString *rest;
  const char *done; /* up to where the object has been dealt with */
} Split;

void
ck_json_notes_clear (CkJsonNotes *notes)
{
  g_clear_pointer (&notes->text, g_bytes_unref);
}

void
ck_json_notes_assign (CkJsonNotes *notes, const CkJsonNotes *other)
{
  g_autoptr (GBytes) old = notes->text;

  *notes = (CkJsonNotes){ other->text != NULL ? g_bytes_ref (other->text) : NULL, other->n_edits };
}

gboolean
ck_json_notes_equal (const CkJsonNotes *a, const CkJsonNotes *b)
{
  return a->n_edits == b->n_edits && (a->text == b->text || (a->text != NULL && b->text != NULL &&
                                                             g_bytes_equal (a->text, b->text)));
}

gboolean
ck_json_notes_are_blank (const CkJsonNotes *notes)
{
  return notes->text == NULL && notes->n_edits == 0;
}

char *
ck_json_notes_dup_pdn (const CkJsonNotes *notes)
{
  return notes->text != NULL ? ck_json_span_dup_string (ck_json_span_for_bytes (notes->text))
                             : NULL;
}

void
ck_json_notes_set_pdn (CkJsonNotes *notes, const char *pdn)
{
  ck_json_notes_clear (notes);
  notes->text = pdn != NULL
                    ? g_string_free_to_bytes (ck_json_append_string (g_string_new (NULL), pdn))
                    : NULL;
  notes->n_edits++;
}

static void
split_member (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  Split *split = user_data;

  if (ck_json_span_is_name (name, "notes") && *value.start == '"')
    {
      ck_json_notes_clear (split->notes);
      split->notes->text = g_bytes_new (value.start, ck_json_span_get_length (value));
    }
  else if (ck_json_span_is_name (name, "edits") && g_ascii_isdigit (*value.start))
    {
      split->notes->n_edits = (guint) MIN (g_ascii_strtoull (value.start, NULL, 10), G_MAXINT);
    }
  else
    {
      /* With the comma before it, unless it is the first that stays. */
      const char *start = split->rest->len > 1 ? split->done : name.start;

      g_string_append_len (split->rest, start, value.end - start);
    }

  split->done = value.end;
}

static gboolean
contains (CkJsonSpan text, const char *part)
{
  return memmem (text.start, ck_json_span_get_length (text), part, strlen (part)) != NULL;
}

GBytes *
ck_json_notes_take_from (CkJsonNotes *notes, GBytes *object)
{
  CkJsonSpan text = ck_json_span_for_bytes (object);
  Split split = { notes };

  if (!contains (text, "\"notes\"") && !contains (text, "\"edits\""))
    return g_bytes_ref (object);

  split.rest = g_string_new ("{");
  ck_json_scan (&text, split_member, &split);

  return g_string_free_to_bytes (g_string_append_c (split.rest, '}'));
}

GBytes *
ck_json_notes_add_to (const CkJsonNotes *notes, GBytes *object)
{
  GString *text;

  if (ck_json_notes_are_blank (notes))
    return g_bytes_ref (object);

  text = ck_json_append_bytes (g_string_new (NULL), object);
  g_string_truncate (text, text->len - strlen ("}"));

  if (notes->text != NULL)
    ck_json_append_bytes (g_string_append (text, ",\"notes\":"), notes->text);

  g_string_append_printf (text, ",\"edits\":%u}", notes->n_edits);

  return g_string_free_to_bytes (text);
}
