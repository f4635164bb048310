/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/json/ck-json-scanner.h"

static gboolean scan_value (CkJsonSpan *text, int depth, CkJsonChildFunc func, gpointer user_data);

static char
peek (const CkJsonSpan *text)
{
  if (text->start == text->end)
    return '\0';

  return *text->start;
}

static gboolean
skip_char (CkJsonSpan *text, char c)
{
  if (peek (text) != c)
    return FALSE;

  text->start++;

  return TRUE;
}

static gboolean
skip_word (CkJsonSpan *text, const char *word)
{
  gsize length = strlen (word);

  if (ck_json_span_get_length (*text) < length || memcmp (text->start, word, length) != 0)
    return FALSE;

  text->start += length;

  return TRUE;
}

static void
skip_blanks (CkJsonSpan *text)
{
  while (peek (text) == ' ' || peek (text) == '\n' || peek (text) == '\r' || peek (text) == '\t')
    text->start++;
}

static gboolean
skip_digits (CkJsonSpan *text)
{
  const char *start = text->start;

  while (g_ascii_isdigit (peek (text)))
    text->start++;

  return text->start > start;
}

static gboolean
scan_number (CkJsonSpan *text)
{
  skip_char (text, '-');

  if (!skip_char (text, '0') && !skip_digits (text))
    return FALSE;
  if (skip_char (text, '.') && !skip_digits (text))
    return FALSE;
  if (!skip_char (text, 'e') && !skip_char (text, 'E'))
    return TRUE;
  if (!skip_char (text, '+'))
    skip_char (text, '-');

  return skip_digits (text);
}

/* The four digits of a \u escape, or -1. */
static int
scan_code_unit (CkJsonSpan *text)
{
  int unit = 0;

  for (int i = 0; i < 4; i++)
    {
      if (!g_ascii_isxdigit (peek (text)))
        return -1;

      unit = unit * 16 + g_ascii_xdigit_value (*text->start++);
    }

  return unit;
}

static gboolean
scan_escape (CkJsonSpan *text)
{
  int unit;

  if (!skip_char (text, 'u'))
    return peek (text) != '\0' && strchr ("\"\\/bfnrt", *text->start++) != NULL;

  unit = scan_code_unit (text);
  if (unit < 0xD800 || unit > 0xDFFF)
    return unit >= 0;

  /* Half a surrogate pair makes some versions of json-glib abort. */
  if (unit > 0xDBFF || !skip_word (text, "\\u"))
    return FALSE;

  unit = scan_code_unit (text);

  return unit >= 0xDC00 && unit <= 0xDFFF;
}

static gboolean
scan_string (CkJsonSpan *text)
{
  const char *start = text->start;

  if (!skip_char (text, '"'))
    return FALSE;

  while (!skip_char (text, '"'))
    {
      if ((guchar) peek (text) < ' ')
        return FALSE;
      if (*text->start++ == '\\' && !scan_escape (text))
        return FALSE;
    }

  return g_utf8_validate_len (start, (gsize) (text->start - start), NULL);
}

static gboolean
scan_name (CkJsonSpan *text, CkJsonSpan *name)
{
  if (!scan_string (text))
    return FALSE;

  name->end = text->start;
  skip_blanks (text);

  return skip_char (text, ':');
}

static gboolean
scan_children (CkJsonSpan *text, char closer, int depth, CkJsonChildFunc func, gpointer user_data)
{
  skip_blanks (text);
  if (skip_char (text, closer))
    return TRUE;

  do
    {
      CkJsonSpan name, value;

      skip_blanks (text);
      name = (CkJsonSpan){ text->start, text->start };
      if (closer == '}' && !scan_name (text, &name))
        return FALSE;

      skip_blanks (text);
      value.start = text->start;
      if (!scan_value (text, depth + 1, NULL, NULL))
        return FALSE;

      value.end = text->start;
      if (func != NULL)
        func (name, value, user_data);

      skip_blanks (text);
    }
  while (skip_char (text, ','));

  return skip_char (text, closer);
}

static gboolean
scan_value (CkJsonSpan *text, int depth, CkJsonChildFunc func, gpointer user_data)
{
  if (depth > CK_JSON_MAX_DEPTH)
    return FALSE;
  if (peek (text) == '"')
    return scan_string (text);
  if (skip_char (text, '{'))
    return scan_children (text, '}', depth, func, user_data);
  if (skip_char (text, '['))
    return scan_children (text, ']', depth, func, user_data);

  return skip_word (text, "true") || skip_word (text, "false") || skip_word (text, "null") ||
         scan_number (text);
}

gboolean
ck_json_scan (CkJsonSpan *text, CkJsonChildFunc func, gpointer user_data)
{
  skip_blanks (text);
  if (!scan_value (text, 0, func, user_data))
    return FALSE;

  skip_blanks (text);

  return TRUE;
}

void
ck_json_scan_string (const char *text, CkJsonChildFunc func, gpointer user_data)
{
  if (text != NULL)
    ck_json_scan (&(CkJsonSpan){ text, text + strlen (text) }, func, user_data);
}

static JsonNode *
parse (CkJsonSpan value, char opener)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (peek (&value) != opener ||
      !json_parser_load_from_data (parser, value.start, value.end - value.start, NULL))
    return NULL;

  return json_node_ref (json_parser_get_root (parser));
}

JsonObject *
ck_json_span_parse_object (CkJsonSpan value)
{
  g_autoptr (JsonNode) node = parse (value, '{');

  return node != NULL ? json_node_dup_object (node) : NULL;
}

char *
ck_json_span_dup_string (CkJsonSpan value)
{
  g_autoptr (JsonNode) node = parse (value, '"');

  return node != NULL ? json_node_dup_string (node) : NULL;
}

gboolean
ck_json_span_is_name (CkJsonSpan name, const char *unquoted)
{
  return skip_char (&name, '"') && skip_word (&name, unquoted) && skip_char (&name, '"');
}

/* Not json_to_string (): some versions of it leave U+001F as it is, which is not JSON. */
GString *
ck_json_append_string (GString *text, const char *string)
{
  g_autofree char *valid = g_utf8_make_valid (string, -1);

  g_string_append_c (text, '"');

  for (const char *c = valid; *c != '\0'; c++)
    if (*c == '\n')
      g_string_append (text, "\\n");
    else if ((guchar) *c < ' ')
      g_string_append_printf (text, "\\u%04x", *c);
    else if (*c == '"' || *c == '\\')
      g_string_append_c (g_string_append_c (text, '\\'), *c);
    else
      g_string_append_c (text, *c);

  return g_string_append_c (text, '"');
}

GString *
ck_json_append_bytes (GString *text, GBytes *bytes)
{
  return g_string_append_len (text, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes));
}
