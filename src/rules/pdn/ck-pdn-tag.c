/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pdn/ck-pdn-tag.h"

static gboolean
is_name_character (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '-' || (guchar) c >= 0x80;
}

gboolean
ck_pdn_tag_is_common (const char *name, gsize length)
{
  static const char *const names[] = {
    "Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType", "Variant",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (strlen (names[i]) == length && g_ascii_strncasecmp (names[i], name, length) == 0)
      return TRUE;

  return FALSE;
}

/* Returns where the value starts, at its quotation mark if it has one, or 0 if this is no tag. */
static guint
find_value (CkPdnSource *source, guint offset)
{
  guint name;
  guint name_end;
  guint value;

  if (ck_pdn_source_peek (source, offset) != '[')
    return 0;

  name = name_end = ck_pdn_source_skip_spaces (source, offset + 1);
  while (is_name_character (ck_pdn_source_peek (source, name_end)))
    name_end++;

  if (name_end == name)
    return 0;

  value = ck_pdn_source_skip_spaces (source, name_end);
  if (ck_pdn_source_peek (source, value) == '"' || ck_pdn_source_match (source, value, "“") > 0)
    return value;

  /* Without quotation marks only the name tells a tag from “[White resigns]”. */
  return ck_pdn_tag_is_common (source->text + name, name_end - name) && value > name_end &&
                 !g_ascii_islower (ck_pdn_source_peek (source, value)) &&
                 (offset == 0 || source->text[offset - 1] == '\n')
             ? value
             : 0;
}

gboolean
ck_pdn_tag_starts_at (CkPdnSource *source, guint offset)
{
  return find_value (source, offset) != 0;
}

/* Finds the quotation mark before the first bracket. One after a backslash gives way to a later
 * one on its line: it is escaped, unless it is all there is, as in [Path "C:\games\"]. */
static gboolean
find_close (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean is_found = FALSE;
  gboolean is_escaped = FALSE;
  gboolean is_on_first_line = TRUE;

  for (guint at = token->inner_start;; at++)
    {
      char c = ck_pdn_source_peek (source, at);
      guint bracket = c == '"' ? ck_pdn_source_skip_spaces (source, at + 1) : at;
      guint next_value = is_found || !is_on_first_line ? find_value (source, at) : 0;

      if (at >= limit || c == '\0' || (is_found && c == '\n') ||
          (next_value != 0 && (!is_found || source->text[next_value] == '"')))
        return is_found;

      if (c == '"' && ck_pdn_source_peek (source, bracket) == ']')
        {
          token->inner_end = at;
          token->end = bracket + 1;
          is_found = TRUE;

          if (!is_escaped)
            return TRUE;
        }

      is_escaped = c == '\\' && !is_escaped;
      is_on_first_line = is_on_first_line && c != '\n';
    }
}

static void
trim_end (const CkPdnSource *source, CkPdnToken *token, const char *suffix)
{
  guint length = strlen (suffix);

  while (token->inner_end - token->inner_start >= length &&
         memcmp (source->text + token->inner_end - length, suffix, length) == 0)
    token->inner_end -= length;
}

void
ck_pdn_tag_scan (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  guint value = find_value (source, token->start);
  guint at;

  token->kind = CK_PDN_TOKEN_TAG;
  token->inner_start =
      value + ck_pdn_source_match (source, value, "\"") + ck_pdn_source_match (source, value, "“");

  if (ck_pdn_source_peek (source, value) == '"' && find_close (source, limit, token))
    return;

  /* Not closed as it should be: the value ends at a bracket or with its line. */
  for (at = token->inner_start;
       at < limit && strchr ("]\n", ck_pdn_source_peek (source, at)) == NULL;)
    at++;

  token->inner_end = at;
  token->end = at + ck_pdn_source_match (source, at, "]");
  trim_end (source, token, " ");
  trim_end (source, token, "\"");
  trim_end (source, token, "”");
}

char *
ck_pdn_tag_dup_name (const CkPdnSource *source, const CkPdnToken *token)
{
  const char *name = source->text + token->start + 1;
  gsize length = 0;

  name += strspn (name, " ");
  while (is_name_character (name[length]))
    length++;

  return g_strndup (name, length);
}

void
ck_pdn_tag_read (const CkPdnSource *source, const CkPdnToken *token, CkPdnTag *tag)
{
  const char *end = source->text + token->inner_end;
  char *out;

  tag->name = ck_pdn_tag_dup_name (source, token);
  tag->value = out = g_malloc (token->inner_end - token->inner_start + 1);

  for (const char *in = source->text + token->inner_start; in < end; in++)
    {
      if (in[0] == '\\' && in + 1 < end && (in[1] == '\\' || in[1] == '"'))
        in++;

      *out++ = (char) (*in == '\n' ? ' ' : *in);
    }

  *out = '\0';
}

void
ck_pdn_tag_append (const char *name, const char *value, GString *text)
{
  g_string_append_printf (text, "[%s \"", name);

  for (const char *c = value; *c != '\0'; c++)
    {
      /* Many programs unescape nothing, so a backslash is doubled only where it must be. */
      if (c[0] == '"' || (c[0] == '\\' && (c[1] == '\\' || c[1] == '"' || c[1] == '\0')))
        g_string_append_c (text, '\\');

      g_string_append_c (text, *c);
    }

  g_string_append (text, "\"]\n");
}
