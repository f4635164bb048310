/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/pdn/ck-pdn-lexer.h"

#include <glib/gi18n-lib.h>

#include "rules/pdn/ck-pdn-tag.h"

/* How far past a line that looks like a tag a comment may still close. */
#define COMMENT_LOOKAHEAD_BYTES (64 * 1024)
/* The largest boards have 144 squares; a longer number is a year or the like. */
#define MAX_SQUARE_DIGITS 3

static const struct
{
  const char *text;
  CkResult result;
} results[] = {
  { "1-0", CK_RESULT_DARK }, { "0-1", CK_RESULT_LIGHT }, { "1/2-1/2", CK_RESULT_DRAW },
  { "2-0", CK_RESULT_DARK }, { "0-2", CK_RESULT_LIGHT }, { "1-1", CK_RESULT_DRAW },
  { "0-0", CK_RESULT_NONE }, { "½-½", CK_RESULT_DRAW },  { "0.5-0.5", CK_RESULT_DRAW },
};

static guint
match_any (CkPdnSource *source, guint at, const char *const *words)
{
  guint length = 0;

  for (; *words != NULL && length == 0; words++)
    length = ck_pdn_source_match (source, at, *words);

  return length;
}

/* Word processors and web pages put these in place of the plain ones. */
static guint
match_blank (CkPdnSource *source, guint at)
{
  static const char *const blanks[] = { "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000", NULL };
  char c = ck_pdn_source_peek (source, at);

  if ((guchar) c < 0x80)
    return c == ' ' || c == '\n' ? 1 : 0;

  return match_any (source, at, blanks);
}

static guint
match_dash (CkPdnSource *source, guint at)
{
  static const char *const dashes[] = { "\u2010", "\u2011", "\u2013", "\u2014", "\u2212", NULL };
  char c = ck_pdn_source_peek (source, at);

  if ((guchar) c < 0x80)
    return c == '-' ? 1 : 0;

  return match_any (source, at, dashes);
}

static guint
match_separator (CkPdnSource *source, guint at)
{
  char c = ck_pdn_source_peek (source, at);

  if (c == 'x' || c == 'X' || c == ':')
    return 1;

  return match_dash (source, at) + ck_pdn_source_match (source, at, "×");
}

static guint
skip_blanks (CkPdnSource *source, guint at)
{
  for (guint length; (length = match_blank (source, at)) > 0;)
    at += length;

  return at;
}

static gboolean
is_one_of (char c, const char *characters)
{
  return c != '\0' && strchr (characters, c) != NULL;
}

static guint
skip_any (CkPdnSource *source, guint at, const char *characters)
{
  while (is_one_of (ck_pdn_source_peek (source, at), characters))
    at++;

  return at;
}

CkResult
ck_pdn_result_from_string (const char *text)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_type (g_utf8_get_char (c)) == G_UNICODE_DASH_PUNCTUATION)
      g_string_append_c (plain, '-');
    else if (*c != ' ')
      g_string_append_unichar (plain, g_utf8_get_char (c));

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    if (g_str_equal (plain->str, results[i].text))
      return results[i].result;

  return CK_RESULT_NONE;
}

/* Returns where the result ends, or 0 if it does not stand here. */
static guint
match_result (CkPdnSource *source, guint at, const char *text)
{
  for (; *text != '\0'; text++)
    if (*text == '-')
      {
        guint dash = ck_pdn_source_skip_spaces (source, at);
        guint length = match_dash (source, dash);

        if (length == 0)
          return 0;
        at = ck_pdn_source_skip_spaces (source, dash + length);
      }
    else if (ck_pdn_source_peek (source, at++) != *text)
      return 0;

  return g_ascii_isdigit (ck_pdn_source_peek (source, at)) ? 0 : at;
}

static gboolean
scan_result (CkPdnSource *source, CkPdnToken *token)
{
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      if (source->text[token->start] != results[i].text[0])
        continue;

      token->end = match_result (source, token->start, results[i].text);
      if (token->end != 0)
        {
          token->result = results[i].result;
          return TRUE;
        }
    }

  return FALSE;
}

int
ck_pdn_square_from_algebraic (char file, char rank)
{
  return ck_square_at (rank - '1', 'h' - g_ascii_tolower (file));
}

/* Returns where the square ends, or 0 if there is none. */
static guint
match_square (CkPdnSource *source, guint at, gboolean is_algebraic, guint8 *square)
{
  char first = g_ascii_tolower (ck_pdn_source_peek (source, at));
  guint start = is_algebraic ? at + 1 : at;
  guint end = start;
  int number = 0;

  if (is_algebraic && (first < 'a' || first > 'h'))
    return 0;

  for (; g_ascii_isdigit (ck_pdn_source_peek (source, end)); end++)
    {
      if (end - start == (is_algebraic ? 1 : MAX_SQUARE_DIGITS))
        return 0;
      number = number * 10 + (source->text[end] - '0');
    }

  if (end == start)
    return 0;

  *square = is_algebraic ? ck_pdn_square_from_algebraic (first, source->text[start])
                         : MIN (number, G_MAXUINT8);

  return end;
}

/* Returns where the move ends, or 0 if there is none. */
static guint
match_move (CkPdnSource *source, guint at, CkPdnPath *path)
{
  path->is_algebraic = !g_ascii_isdigit (ck_pdn_source_peek (source, at));
  path->length = 1;
  at = match_square (source, at, path->is_algebraic, &path->squares[0]);

  while (at != 0 && path->length <= CK_MAX_HOPS)
    {
      guint separator = ck_pdn_source_skip_spaces (source, at);
      guint length = match_separator (source, separator);
      guint next = length > 0 ? skip_blanks (source, separator + length) : at;
      gboolean is_spaced = next > at + length;

      /* Blanks may lie within one move, but “11-15 - 22-18” is two, and “1: 11-15” has a number. */
      if (is_spaced && (source->text[separator] == ':' ||
                        (path->length > 1 && match_dash (source, separator) > 0)))
        break;

      next = match_square (source, next, path->is_algebraic, &path->squares[path->length]);
      if (next == 0)
        break;

      path->length++;
      at = next;
    }

  return path->length > 1 ? at : 0;
}

static gboolean
is_tag_line (CkPdnSource *source, guint at)
{
  return source->text[at] == '\n' &&
         ck_pdn_tag_starts_at (source, ck_pdn_source_skip_spaces (source, at + 1));
}

/* Finds the closing brace. A comment without one ends before the next entry's tags. */
static gboolean
find_end_of_comment (CkPdnSource *source, guint at, guint *end)
{
  guint tag_line = 0;
  char c;

  for (at++; (c = ck_pdn_source_peek (source, at)) != '\0' && c != '}'; at++)
    {
      if (tag_line == 0 && is_tag_line (source, at))
        tag_line = at;

      if (tag_line != 0 && (c == '{' || at - tag_line > COMMENT_LOOKAHEAD_BYTES))
        break;
    }

  *end = c != '}' && tag_line != 0 ? tag_line : at;

  return c == '}';
}

static gboolean
find_end_of_group (CkPdnSource *source, guint at, guint *end)
{
  guint depth = 0;

  for (*end = at; ck_pdn_source_peek (source, *end) != '\0'; (*end)++)
    {
      char c = source->text[*end];

      if (c == '(')
        depth++;
      else if (c == ')' && --depth == 0)
        return TRUE;
      else if (c == '{' ? !find_end_of_comment (source, *end, end) : is_tag_line (source, *end))
        return FALSE;

      if (depth > CK_PDN_MAX_NESTING)
        {
          ck_pdn_source_refuse (source, *end, _ ("Parentheses are nested too deeply"),
                                CK_PDN_MAX_NESTING);
          return FALSE;
        }
    }

  return FALSE;
}

static CkPdnTokenKind
scan_enclosed (CkPdnSource *source, CkPdnToken *token)
{
  gboolean is_group = source->text[token->start] == '(';

  token->is_unclosed = is_group ? !find_end_of_group (source, token->start, &token->inner_end)
                                : !find_end_of_comment (source, token->start, &token->inner_end);
  token->inner_start = token->start + 1;
  token->end = token->inner_end + (token->is_unclosed ? 0 : 1);

  return is_group ? CK_PDN_TOKEN_GROUP : CK_PDN_TOKEN_COMMENT;
}

/* A line that starts with "%" or ";", or something in brackets such as [%clk 0:01:00]. */
static gboolean
scan_aside (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean is_bracket = source->text[token->start] == '[';
  guint at = token->start + 1;

  if (!is_bracket && token->start > 0 && source->text[token->start - 1] != '\n')
    return FALSE;

  while (at < limit && strchr (is_bracket ? "[]\n" : "\n", ck_pdn_source_peek (source, at)) == NULL)
    at++;

  if (is_bracket && ck_pdn_source_peek (source, at++) != ']')
    return FALSE;

  token->inner_start = token->start + (is_bracket ? 0 : 1);
  token->inner_end = token->end = at;
  token->is_unclosed = FALSE;

  return TRUE;
}

static gboolean
is_free_standing (CkPdnSource *source, guint at)
{
  char next = ck_pdn_source_peek (source, at + 1);

  return (at == 0 || is_one_of (source->text[at - 1], " \n})]")) &&
         (next == '\0' || is_one_of (next, "{([") || match_blank (source, at + 1) > 0);
}

static CkPdnTokenKind
scan_word (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean has_letters = FALSE;
  guint at = token->start;
  CkPdnPath path;
  char c = source->text[at];

  if (g_ascii_isdigit (c))
    {
      /* All of “2002-06-01”, lest its tail be taken for a move. */
      at = skip_any (source, at, "0123456789");
      if (at - token->start > MAX_SQUARE_DIGITS)
        at = skip_any (source, at, "0123456789-");
      token->end = at;
      return CK_PDN_TOKEN_FILLER;
    }

  do
    {
      has_letters = has_letters || !is_one_of (c, ".,;:-)}]\"");
      c = ck_pdn_source_peek (source, ++at);
    }
  while (at < limit && c != '\0' && !g_ascii_isdigit (c) && !is_one_of (c, "{([") &&
         match_blank (source, at) == 0 && match_move (source, at, &path) == 0);

  token->end = at;

  if (ck_pdn_source_match (source, token->start, "…") == at - token->start)
    return CK_PDN_TOKEN_FILLER;

  return has_letters ? CK_PDN_TOKEN_WORD : CK_PDN_TOKEN_FILLER;
}

static CkPdnTokenKind
scan_token (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  guint start = token->start;
  char c = source->text[start];

  if (c == '{' || c == '(')
    return scan_enclosed (source, token);

  if (c == '[' && ck_pdn_tag_starts_at (source, start))
    {
      ck_pdn_tag_scan (source, limit, token);
      return CK_PDN_TOKEN_TAG;
    }

  if ((c == '[' || c == '%' || c == ';') && scan_aside (source, limit, token))
    return CK_PDN_TOKEN_COMMENT;

  if (c == '*' && is_free_standing (source, start))
    {
      token->end = start + 1;
      token->result = CK_RESULT_NONE;
      return CK_PDN_TOKEN_RESULT;
    }

  if (c == '!' || c == '?' || c == '*' ||
      (c == '$' && g_ascii_isdigit (ck_pdn_source_peek (source, start + 1))))
    {
      token->end = skip_any (source, start + 1, c == '$' ? "0123456789" : "!?*");
      return CK_PDN_TOKEN_MARK;
    }

  if (scan_result (source, token))
    return CK_PDN_TOKEN_RESULT;

  token->end = match_move (source, start, &token->path);

  return token->end != 0 ? CK_PDN_TOKEN_MOVE : scan_word (source, limit, token);
}

void
ck_pdn_scan (CkPdnSource *source, guint offset, guint limit, CkPdnToken *token)
{
  guint start = skip_blanks (source, offset);

  *token = (CkPdnToken){ .kind = CK_PDN_TOKEN_END, .start = start, .end = start };

  if (start < limit && ck_pdn_source_peek (source, start) != '\0')
    token->kind = scan_token (source, limit, token);
}
