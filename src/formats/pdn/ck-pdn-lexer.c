/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-lexer.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-figure.h"
#include "formats/pdn/ck-pdn-glyph.h"
#include "formats/pdn/ck-pdn-tag.h"

/* How far past a line that looks like a tag a comment may still close. */
#define COMMENT_LOOKAHEAD_BYTES (64 * 1024)
/* As in “100” or “12.5”. */
#define MAX_AMOUNT_BYTES 5

static gboolean
is_tag_line (CkPdnSource *source, guint at)
{
  return source->text[at] == '\n' &&
         ck_pdn_tag_starts_at (source, ck_pdn_source_skip_spaces (source, at + 1));
}

/* PDN does not nest comments, but people do. Returns the brace after this one that closes the last
 * of those still open, or this one if they are not all closed. */
static guint
find_outer_brace (CkPdnSource *source, guint brace, guint n_open)
{
  guint at = brace;

  for (char c; n_open > 0 && (c = ck_pdn_source_peek (source, ++at)) != '\0';)
    if (c == '}')
      n_open--;
    else if (c == '{' || is_tag_line (source, at) || at - brace > COMMENT_LOOKAHEAD_BYTES)
      break;

  return n_open == 0 ? at : brace;
}

/* Finds the closing brace. A comment without one ends before the next entry's tags. */
static gboolean
find_end_of_comment (CkPdnSource *source, guint at, guint *end)
{
  guint tag_line = 0;
  guint n_inner = 0;
  char c;

  for (at++; (c = ck_pdn_source_peek (source, at)) != '\0' && c != '}'; at++)
    {
      if (tag_line == 0 && is_tag_line (source, at))
        tag_line = at;

      if (tag_line != 0 && (c == '{' || at - tag_line > COMMENT_LOOKAHEAD_BYTES))
        break;

      n_inner += c == '{' ? 1 : 0;
    }

  if (c == '}')
    *end = find_outer_brace (source, at, n_inner);
  else
    *end = tag_line != 0 ? tag_line : at;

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

static gboolean
is_after_blank (const CkPdnSource *source, guint at)
{
  return at == 0 || ck_pdn_is_one_of (source->text[at - 1], " \n");
}

/* As in “50%” and “50 %”, but not after a move. */
static gboolean
is_after_amount (const CkPdnSource *source, guint at)
{
  guint end = at > 0 && source->text[at - 1] == ' ' ? at - 1 : at;
  guint start = end;

  while (start > 0 && end - start < MAX_AMOUNT_BYTES &&
         ck_pdn_is_one_of (source->text[start - 1], "0123456789.,"))
    start--;

  return start < end && g_ascii_isdigit (source->text[end - 1]) &&
         (start == 0 || ck_pdn_is_one_of (source->text[start - 1], " \n(+~<>="));
}

static gboolean
is_before_word (CkPdnSource *source, guint at)
{
  at = ck_pdn_source_skip_spaces (source, at);

  return g_unichar_isalpha (ck_pdn_peek_character (source, at)) &&
         !g_ascii_isdigit (ck_pdn_source_peek (source, at + 1));
}

/* The length of a sign that makes the rest of its line a comment, or 0. */
static guint
match_line_comment (CkPdnSource *source, guint at)
{
  gboolean starts_line = at == 0 || source->text[at - 1] == '\n';

  switch (source->text[at])
    {
    case '%':
      return is_after_amount (source, at) ? 0 : 1;
    case ';':
      return starts_line || (is_after_blank (source, at) && is_before_word (source, at + 1));
    case '#':
      return is_after_blank (source, at) && ck_pdn_source_peek (source, at + 1) == ' ' &&
             is_before_word (source, at + 1);
    case '/':
      return is_after_blank (source, at) ? ck_pdn_source_match (source, at, "//") : 0;
    default:
      return 0;
    }
}

/* The rest of a line, or something in brackets such as [%clk 0:01:00]. */
static gboolean
scan_aside (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean is_bracket = source->text[token->start] == '[';
  guint sign_length = match_line_comment (source, token->start);
  guint at = token->start + 1;

  if (!is_bracket && sign_length == 0)
    return FALSE;

  while (at < limit && strchr (is_bracket ? "[]\n" : "\n", ck_pdn_source_peek (source, at)) == NULL)
    at++;

  if (is_bracket && ck_pdn_source_peek (source, at++) != ']')
    return FALSE;

  token->inner_start = MIN (token->start + sign_length, at);
  token->inner_end = token->end = at;

  return TRUE;
}

static gboolean
is_free_standing (CkPdnSource *source, guint at)
{
  guint next = at + 1;

  return (at == 0 || ck_pdn_is_one_of (source->text[at - 1], " \n})]/")) &&
         strchr ("{([ \n", ck_pdn_read_glyph (source, &next)) != NULL;
}

/* “!?”, “(!)”, “*” or “$7”. */
static gboolean
scan_mark (CkPdnSource *source, CkPdnToken *token)
{
  char c = source->text[token->start];
  guint start = c == '(' ? token->start + 1 : token->start;
  guint end = c == '$' ? ck_pdn_skip_any (source, start + 1, "0123456789")
                       : ck_pdn_skip_any (source, start, c == '(' ? "!?" : "!?*");

  if (end == start + (c == '$' ? 1 : 0) || (c == '(' && ck_pdn_source_peek (source, end) != ')'))
    return FALSE;

  token->inner_start = start;
  token->inner_end = end;
  token->end = c == '(' ? end + 1 : end;

  return TRUE;
}

static gboolean
ends_word (CkPdnSource *source, guint at)
{
  guint next = at;
  char c = ck_pdn_read_glyph (source, &next);

  return c == '\0' || g_ascii_isdigit (c) || ck_pdn_is_one_of (source->text[at], "{([%") ||
         c == ' ' || c == '\n' || ck_pdn_move_starts_at (source, at) ||
         ck_pdn_fen_starts_at (source, at);
}

static CkPdnTokenKind
scan_word (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  gboolean has_letters = FALSE;

  token->end = token->start;

  do
    has_letters |= !ck_pdn_is_one_of (ck_pdn_read_glyph (source, &token->end), ".,;:-)}]\"");
  while (token->end < limit && !ends_word (source, token->end));

  return has_letters ? CK_PDN_TOKEN_WORD : CK_PDN_TOKEN_FILLER;
}

static CkPdnTokenKind
scan_token (CkPdnSource *source, guint limit, CkPdnToken *token)
{
  char c = source->text[token->start];

  if (!g_ascii_isdigit (c))
    {
      if (ck_pdn_tag_scan (source, limit, token))
        return c == '/' ? CK_PDN_TOKEN_SETUP : CK_PDN_TOKEN_TAG;

      if (c == '*' && is_free_standing (source, token->start))
        {
          token->end = token->start + 1;
          return CK_PDN_TOKEN_RESULT;
        }

      if (scan_mark (source, token))
        return CK_PDN_TOKEN_MARK;

      if (c == '{' || c == '(')
        return scan_enclosed (source, token);

      if (scan_aside (source, limit, token))
        return CK_PDN_TOKEN_COMMENT;
    }

  return ck_pdn_figure_scan (source, token) ? token->kind : scan_word (source, limit, token);
}

void
ck_pdn_scan (CkPdnSource *source, guint offset, guint limit, CkPdnToken *token)
{
  guint start = ck_pdn_skip_blanks (source, offset);

  *token = (CkPdnToken){ .kind = CK_PDN_TOKEN_END, .start = start, .end = start };

  if (start < limit && ck_pdn_source_peek (source, start) != '\0')
    token->kind = scan_token (source, limit, token);
}
