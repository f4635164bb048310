/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-tag.h"

#include "formats/pdn/ck-pdn-glyph.h"

/* What holds a tag whose own name PDN does not allow. */
#define STAND_IN_NAME "Note"

static const char *
find_common_name (const char *name, gsize length)
{
  static const char *const names[] = {
    "Event",
    "Site",
    "Date",
    "Round",
    "Black",
    "White",
    "Result",
    "FEN",
    "GameType",
    "Variant",
    CK_PDN_RESULT_TEXT_TAG,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (strlen (names[i]) == length && g_ascii_strncasecmp (names[i], name, length) == 0)
      return names[i];

  return NULL;
}

gboolean
ck_pdn_tag_is_common (const char *name)
{
  return find_common_name (name, strlen (name)) != NULL;
}

static guint
skip_name (CkPdnSource *source, guint at)
{
  for (gunichar c; (c = ck_pdn_peek_character (source, at)) == '_' || c == '-' ||
                   g_unichar_isalnum (c) || g_unichar_ismark (c);)
    at += g_utf8_skip[(guchar) source->text[at]];

  return at;
}

static gboolean
is_quote (char glyph)
{
  return glyph == '"' || glyph == '\'' || glyph == '`';
}

/* Returns where a FEN that starts here ends, or 0. Blanks may follow its commas and colons. */
static guint
match_fen (CkPdnSource *source, guint at)
{
  guint n_lists = 0;
  guint end = at + 1;
  char last = ck_pdn_source_peek (source, at);

  if (!ck_pdn_is_one_of (last, "BWbw?") || ck_pdn_source_peek (source, end) != ':' ||
      (at > 0 && g_ascii_isalnum (source->text[at - 1])))
    return 0;

  while (last != '.')
    {
      guint next = last == ',' || last == ':' ? ck_pdn_skip_spaces (source, end) : end;
      char c = ck_pdn_read_glyph (source, &next);

      if (!g_ascii_isalnum (c) && !ck_pdn_is_one_of (c, ",:-."))
        break;

      /* Both lists come first, and neither is a word: “B: Wyllie”. */
      if (last == ':' && n_lists < 2)
        {
          if (!ck_pdn_is_one_of (c, "BWbw") ||
              (g_ascii_isalpha (ck_pdn_source_peek (source, next)) &&
               ck_pdn_skip_any (source, next, "Kkabcdefgh") > next + 2) ||
              ck_pdn_is_one_of (ck_pdn_source_peek (source, next), "ijlmnopqrstuvwxyz"))
            return 0;
          n_lists++;
        }

      last = c;
      end = next;
    }

  return n_lists == 2 ? end : 0;
}

gboolean
ck_pdn_fen_starts_at (CkPdnSource *source, guint offset)
{
  return match_fen (source, offset) != 0;
}

/* Returns where the value starts, at its quotation mark if it has one, or 0 if this is no tag. */
static guint
find_value (CkPdnSource *source, guint offset)
{
  guint name;
  guint name_end;
  guint value;
  guint next;
  const char *common;
  char first;

  if (ck_pdn_source_peek (source, offset) != '[')
    return 0;

  name = ck_pdn_skip_spaces (source, offset + 1);
  name_end = skip_name (source, name);
  if (name_end == name)
    return 0;

  value = ck_pdn_skip_spaces (source, name_end);
  if (ck_pdn_source_peek (source, value) == '"')
    return value;

  common = find_common_name (source->text + name, name_end - name);
  if (common != NULL && ck_pdn_is_one_of (ck_pdn_source_peek (source, value), ":="))
    value = ck_pdn_skip_spaces (source, value + 1);

  next = value;
  first = ck_pdn_read_glyph (source, &next);
  if (first == '"' || (is_quote (first) && value > name_end))
    return value;

  /* Without quotation marks only the name tells a tag from “[White resigns]”. */
  if (common == NULL || value == name_end)
    return 0;

  return g_str_equal (common, "FEN") ||
                 (!g_ascii_islower (first) && (offset == 0 || source->text[offset - 1] == '\n'))
             ? value
             : 0;
}

gboolean
ck_pdn_tag_starts_at (CkPdnSource *source, guint offset)
{
  return find_value (source, offset) != 0;
}

/* Whether a value opens with this quotation mark, rather than closes. */
static gboolean
opens_value (CkPdnSource *source, guint at)
{
  return source->text[at] == '"' &&
         ck_pdn_source_peek (source, ck_pdn_source_skip_spaces (source, at + 1)) != ']';
}

/* Finds the quotation mark before the first bracket. One after a backslash gives way to a later
 * one on its line: it is escaped, unless it is all there is, as in [Path "C:\games\"]. The search
 * ends at the next tag, so that no text is searched twice. */
static gboolean
find_close (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean is_found = FALSE;
  gboolean is_escaped = FALSE;
  gboolean is_on_first_line = TRUE;
  gboolean is_past_bracket = FALSE;

  for (guint at = token->inner_start;; at++)
    {
      char c = ck_pdn_source_peek (source, at);
      guint bracket = c == '"' ? ck_pdn_source_skip_spaces (source, at + 1) : at;
      guint next_value = c == '[' ? find_value (source, at) : 0;

      if (at >= limit || c == '\0' || (is_found && c == '\n') ||
          (next_value != 0 &&
           (!is_on_first_line || (is_past_bracket && opens_value (source, next_value)))))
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
      is_past_bracket = is_past_bracket || c == ']';
    }
}

/* For a value that is not closed as it should be: it ends at the closing sign or with its line. */
static void
scan_loose_value (CkPdnSource *source, guint value, char closing, guint limit, CkPdnToken *token)
{
  guint at = value;
  gboolean is_quoted = is_quote (ck_pdn_read_glyph (source, &at));
  char c = '\0';

  token->inner_start = token->inner_end = token->end = is_quoted ? at : value;
  token->is_unclosed = TRUE;

  for (at = token->end; at < limit && c != closing; token->end = at)
    {
      c = ck_pdn_read_glyph (source, &at);
      if (c == '\0' || c == '\n')
        break;

      if (c == closing || c == '"' || (is_quoted && is_quote (c)))
        token->is_unclosed = FALSE;
      else if (c != ' ')
        token->inner_end = at;
    }
}

static gboolean
scan_setup (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  guint name = ck_pdn_skip_blanks (source, token->start + 1);
  guint name_end = skip_name (source, name);

  if (g_strcmp0 (find_common_name (source->text + name, name_end - name), "FEN") != 0)
    return FALSE;

  scan_loose_value (source, ck_pdn_skip_blanks (source, name_end), '/', limit, token);

  return TRUE;
}

static gboolean
scan_bare_fen (CkPdnSource *source, CkPdnToken *token)
{
  token->inner_start = token->start;
  token->inner_end = token->end = match_fen (source, token->start);

  return token->end != 0;
}

gboolean
ck_pdn_tag_scan (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  guint value = find_value (source, token->start);

  if (value == 0)
    return source->text[token->start] == '/' ? scan_setup (source, limit, token)
                                             : scan_bare_fen (source, token);

  token->inner_start = value + 1;
  if (ck_pdn_source_peek (source, value) != '"' || !find_close (source, limit, token))
    scan_loose_value (source, value, ']', limit, token);

  return TRUE;
}

gboolean
ck_pdn_tag_is_bare (const CkPdnSource *source, const CkPdnToken *token)
{
  return source->text[token->start] != '[';
}

gboolean
ck_pdn_tag_is_cut_short (CkPdnSource *source, const CkPdnToken *token)
{
  return token->is_unclosed &&
         ck_pdn_source_peek (source, ck_pdn_skip_blanks (source, token->end)) == '\0';
}

char *
ck_pdn_tag_dup_name (CkPdnSource *source, const CkPdnToken *token)
{
  const char *common;
  guint start;
  guint end;

  if (ck_pdn_tag_is_bare (source, token))
    return g_strdup ("FEN");

  start = ck_pdn_skip_spaces (source, token->start + 1);
  end = skip_name (source, start);
  common = find_common_name (source->text + start, end - start);

  return common != NULL ? g_strdup (common) : g_strndup (source->text + start, end - start);
}

/* PDN allows a capital, and then letters, digits and underscores. */
static void
legalise_name (CkTag *tag)
{
  if (g_ascii_isalpha (tag->name[0]) && g_str_is_ascii (tag->name))
    {
      tag->name[0] = g_ascii_toupper (tag->name[0]);
      g_strdelimit (tag->name, "-", '_');
    }
  else
    {
      g_autofree char *name = tag->name;
      g_autofree char *value = tag->value;

      tag->name = g_strdup (STAND_IN_NAME);
      tag->value = g_strconcat (name, ": ", value, NULL);
    }
}

void
ck_pdn_tag_read (CkPdnSource *source, const CkPdnToken *token, CkTag *tag)
{
  const char *end;
  char *out;

  tag->name = ck_pdn_tag_dup_name (source, token);
  tag->value = out = g_malloc (token->inner_end - token->inner_start + 1);
  end = source->text + token->inner_end;

  for (const char *in = source->text + token->inner_start; in < end; in++)
    {
      if (in[0] == '\\' && in + 1 < end && (in[1] == '\\' || in[1] == '"'))
        in++;

      *out++ = (char) (*in == '\n' ? ' ' : *in);
    }

  *out = '\0';
  legalise_name (tag);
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
