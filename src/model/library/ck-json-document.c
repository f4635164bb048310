/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-json-document.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
/* Anything larger that is met in a damaged file is taken to hold items, not to be one. */
#define MAX_SALVAGED_ITEM_BYTES ((gsize) 1024 * 1024)

typedef struct
{
  const CkJsonFormat *format;
  GBytes *bytes;
  gpointer user_data;
  CkJsonDocument *document;

  double version;
  CkJsonSpan content;
  guint n_contents;
} Reader;

static CkJsonDocument *
document_new (const CkJsonFormat *format)
{
  CkJsonDocument *document = g_new0 (CkJsonDocument, 1);

  document->items = g_ptr_array_new_with_free_func (format->free_item);
  document->texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  document->members = g_ptr_array_new_with_free_func (g_free);
  document->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  return document;
}

void
ck_json_document_free (CkJsonDocument *document)
{
  g_clear_pointer (&document->items, g_ptr_array_unref);
  g_ptr_array_unref (document->texts);
  g_ptr_array_unref (document->members);
  g_hash_table_unref (document->by_id);
  g_free (document);
}

static gboolean
read_item (Reader *reader, CkJsonSpan value)
{
  gsize offset = (gsize) (value.start - ck_json_span_for_bytes (reader->bytes).start);
  g_autoptr (JsonObject) object = ck_json_span_parse_object (value);
  g_autoptr (GBytes) text = NULL;
  gpointer item;

  if (object == NULL)
    return FALSE;

  text = g_bytes_new_from_bytes (reader->bytes, offset, ck_json_span_get_length (value));
  item =
      reader->format->read_item (object, text, reader->document->items->len + 1, reader->user_data);
  if (item == NULL)
    return FALSE;

  if (reader->format->get_id != NULL)
    {
      char *id = (char *) reader->format->get_id (item);

      if (g_hash_table_contains (reader->document->by_id, id))
        {
          reader->format->free_item (item);
          return FALSE;
        }

      g_hash_table_insert (reader->document->by_id, id, item);
    }

  g_ptr_array_add (reader->document->items, item);
  g_ptr_array_add (reader->document->texts, g_steal_pointer (&text));

  return TRUE;
}

static void
salvage (Reader *reader, CkJsonSpan text)
{
  reader->document->condition = CK_JSON_DAMAGED;

  while ((text.start = memchr (text.start, '{', ck_json_span_get_length (text))) != NULL)
    {
      gsize length = MIN (ck_json_span_get_length (text), MAX_SALVAGED_ITEM_BYTES);
      CkJsonSpan rest = { text.start, text.start + length };

      if (ck_json_scan (&rest, NULL, NULL))
        {
          while (rest.start[-1] != '}')
            rest.start--;

          if (read_item (reader, (CkJsonSpan){ text.start, rest.start }))
            text.start = rest.start - 1;
        }

      text.start++;
    }
}

static void
read_element (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  if (!read_item (user_data, value))
    salvage (user_data, (CkJsonSpan){ value.start + 1, value.end });
}

static void
read_member (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  Reader *reader = user_data;

  if (ck_json_span_is_name (name, "version"))
    {
      g_autofree char *number = g_strndup (value.start, ck_json_span_get_length (value));

      reader->version = g_ascii_strtod (number, NULL);
    }
  else if (ck_json_span_is_name (name, reader->format->member))
    {
      reader->content = value;
      reader->n_contents++;
    }
  else if (name.end > name.start)
    {
      g_ptr_array_add (reader->document->members,
                       g_strdup_printf ("%.*s: %.*s", (int) (name.end - name.start), name.start,
                                        (int) (value.end - value.start), value.start));
    }
}

/* Returns FALSE, having read nothing, if the document is of the wrong shape. */
static gboolean
read_content (Reader *reader)
{
  if (reader->version != CK_JSON_VERSION || reader->n_contents != 1)
    return FALSE;
  if (!reader->format->is_list)
    return read_item (reader, reader->content);

  return *reader->content.start == '[' && ck_json_scan (&reader->content, read_element, reader);
}

CkJsonDocument *
ck_json_document_read (const CkJsonFormat *format, GBytes *bytes, gpointer user_data)
{
  Reader reader = { format, bytes, user_data, document_new (format) };
  CkJsonSpan text;
  gboolean is_whole;

  if (bytes == NULL)
    {
      reader.document->condition = CK_JSON_ABSENT;
      return reader.document;
    }

  text = ck_json_span_for_bytes (bytes);
  if (ck_json_span_get_length (text) >= 3 && memcmp (text.start, BYTE_ORDER_MARK, 3) == 0)
    text.start += 3;

  is_whole = ck_json_scan (&text, read_member, &reader) && text.start == text.end;

  if (reader.version > CK_JSON_VERSION)
    {
      reader.document->condition = CK_JSON_NEWER;
      g_ptr_array_set_size (reader.document->members, 0);
    }
  else if (!is_whole || !read_content (&reader))
    {
      salvage (&reader, ck_json_span_for_bytes (bytes));
    }

  return reader.document;
}

CkJsonDocument *
ck_json_document_salvage (const CkJsonFormat *format, GBytes *bytes, gpointer user_data)
{
  Reader reader = { format, bytes, user_data, document_new (format) };

  salvage (&reader, ck_json_span_for_bytes (bytes));

  return reader.document;
}

static void
append_bytes (GString *text, GBytes *bytes)
{
  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

GBytes *
ck_json_document_write (const CkJsonFormat *format, GPtrArray *texts, GPtrArray *members)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "{\"version\": %d, \"%s\": ", CK_JSON_VERSION, format->member);

  if (format->is_list)
    {
      g_string_append_c (text, '[');

      for (guint i = 0; i < texts->len; i++)
        {
          g_string_append (text, i > 0 ? ",\n" : "\n");
          append_bytes (text, g_ptr_array_index (texts, i));
        }

      g_string_append (text, "\n]");
    }
  else
    {
      append_bytes (text, g_ptr_array_index (texts, 0));
    }

  for (guint i = 0; i < members->len; i++)
    g_string_append_printf (text, ",\n%s", (const char *) g_ptr_array_index (members, i));

  g_string_append (text, "}\n");

  return g_string_free_to_bytes (text);
}
