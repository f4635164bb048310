/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-figure.h"

#include "formats/pdn/ck-pdn-glyph.h"
#include "formats/pdn/ck-pdn-numbering.h"
#include "formats/pdn/ck-pdn-result.h"

/* The largest boards have 144 squares; a longer number is a year or the like. */
#define MAX_SQUARE_DIGITS 3
#define MAX_VALUE_DIGITS 8
/* No English capture is longer. */
#define MAX_CLASSIC_HOPS 9
#define FIRST_YEAR 1700
#define LAST_YEAR 2099
/* “->”, “to”, or a dash that was read in the wrong encoding. */
#define MAX_JOINER_GLYPHS 3
/* What typists and scanners put for 1 and 0. */
#define FALSE_DIGITS "lI|Oo"

typedef struct
{
  guint value; /* of the first digits, if there are too many */
  guint length;
  guint end;
} Digits;

static inline Digits
read_digits (CkPdnSource *source, guint at)
{
  Digits digits = { .end = at };

  for (char c; (c = ck_pdn_read_glyph (source, &at)) >= '0' && c <= '9'; digits.end = at)
    if (++digits.length <= MAX_VALUE_DIGITS)
      digits.value = digits.value * 10 + (c - '0');

  return digits;
}

static gboolean
is_year (Digits digits)
{
  return digits.length == 4 && digits.value >= FIRST_YEAR && digits.value <= LAST_YEAR;
}

static inline gboolean
is_separator (char glyph)
{
  return glyph == '-' || glyph == 'x' || glyph == 'X' || glyph == ':';
}

static gboolean
is_letter_or_digit (char glyph)
{
  return g_ascii_isalnum (glyph) || glyph == CK_PDN_OTHER_LETTER || glyph == '|';
}

static gboolean
is_possible_hop (int from, int to)
{
  int n_rows;
  int n_columns;

  if (MIN (from, to) < 1 || MAX (from, to) > CK_ENGLISH_SQUARES || from == to)
    return FALSE;

  n_rows = ABS (ck_square_row (CK_ENGLISH_GRID, from) - ck_square_row (CK_ENGLISH_GRID, to));
  n_columns =
      ABS (ck_square_column (CK_ENGLISH_GRID, from) - ck_square_column (CK_ENGLISH_GRID, to));

  return (n_rows == 1 && n_columns == 1) || (n_rows % 2 == 0 && (n_rows + n_columns) % 4 == 0);
}

gboolean
ck_pdn_path_is_possible (const CkPdnPath *path)
{
  for (int i = 1; i < path->length; i++)
    if (!is_possible_hop (path->squares[i - 1], path->squares[i]))
      return FALSE;

  return path->length > 1;
}

/* Returns where the square ends, or 0 if there is none. */
CK_SPECIALISED guint
match_square (CkPdnSource *source, guint at, gboolean is_algebraic, guint8 *square)
{
  char file = is_algebraic ? g_ascii_tolower (ck_pdn_read_glyph (source, &at)) : 'a';
  Digits digits;

  if (file < 'a' || file > 'h')
    return 0;

  digits = read_digits (source, at);
  if (digits.length == 0 || digits.length > (is_algebraic ? 1 : MAX_SQUARE_DIGITS))
    return 0;

  *square = is_algebraic ? ck_pdn_square_from_algebraic (file, (char) ('0' + digits.value))
                         : (int) MIN (digits.value, G_MAXUINT8);

  return digits.end;
}

/* Russian players give only the file that a move starts from: “cd4”, “c:e5”. Returns where that
 * letter ends, or 0. */
static guint
match_origin_file (CkPdnSource *source, guint start, CkPdnPath *path)
{
  guint end = start;
  char file = ck_pdn_read_glyph (source, &end);
  guint at = end;
  char next;

  if (source->is_classic || file < 'a' || file > 'h' ||
      (start > 0 && (g_ascii_isalpha (source->text[start - 1]) || source->text[start - 1] & 0x80)))
    return 0;

  next = ck_pdn_read_glyph (source, &at);
  at = match_square (source, is_separator (next) ? at : end, TRUE, &path->squares[1]);
  if (at == 0 || path->squares[1] == CK_NO_SQUARE)
    return 0;

  next = ck_pdn_peek_glyph (source, at);
  if (g_ascii_isalpha (next) && !is_separator (next))
    return 0;

  path->squares[0] = CK_NO_SQUARE;
  path->origin_file = file;

  return end;
}

/* Returns where the move ends, or 0 if there is none. */
static guint
match_move (CkPdnSource *source, guint from, CkPdnPath *path)
{
  guint max_hops = source->is_classic ? MAX_CLASSIC_HOPS : CK_MAX_HOPS;
  guint at;

  path->is_algebraic = !g_ascii_isdigit (ck_pdn_peek_glyph (source, from));
  path->origin_file = '\0';
  path->length = 1;
  at = match_square (source, from, path->is_algebraic, &path->squares[0]);
  if (at == 0 && path->is_algebraic)
    at = match_origin_file (source, from, path);

  while (at != 0 && path->length <= max_hops)
    {
      guint start = ck_pdn_skip_spaces (source, at);
      guint end = start;
      char separator = ck_pdn_read_glyph (source, &end);
      guint next = is_separator (separator) ? ck_pdn_skip_blanks (source, end) : at;
      gboolean is_spaced = is_separator (separator) && (start > at || next > end);

      /* Blanks may lie within one move, but “11-15 - 22-18” is two, and “1: 11-15” has a number. */
      if (is_spaced && (separator == ':' || (path->length > 1 && separator == '-')))
        break;

      next = match_square (source, next, path->is_algebraic, &path->squares[path->length]);
      if (next == 0)
        break;

      path->length++;
      at = next;
    }

  return path->length > 1 ? at : 0;
}

gboolean
ck_pdn_move_starts_at (CkPdnSource *source, guint offset)
{
  CkPdnPath path;

  return match_move (source, offset, &path) != 0;
}

/* “2002-06-01”, “1.6.2002” or “1946-47”, lest a part of it be taken for a move. */
static guint
match_date (CkPdnSource *source, Digits first)
{
  guint at = first.end;
  char joiner = ck_pdn_read_glyph (source, &at);
  Digits second = read_digits (source, at);
  Digits third = { 0 };

  if (second.length == 0 || !ck_pdn_is_one_of (joiner, "-./"))
    return 0;

  at = second.end;
  if (ck_pdn_read_glyph (source, &at) == joiner)
    third = read_digits (source, at);

  if (is_year (first))
    return third.length > 0 ? third.end : second.end;

  /* With two digits for the year, only a leading zero tells it from a capture. */
  if (joiner != '-' && first.length == 2 && second.length == 2 && third.length == 2 &&
      MIN (first.value, second.value) < 10)
    return third.end;

  return is_year (third) && second.length <= 2 ? third.end : 0;
}

typedef struct
{
  guint n_digits;
  guint n_false_digits;
  guint n_others;
} Census;

/* Counts up to two letters or digits that may stand for a square. Returns where they end. */
static guint
count_square (CkPdnSource *source, guint at, Census *census)
{
  guint next = at;

  for (guint i = 0; i < 2; i++, at = next)
    {
      char c = ck_pdn_read_glyph (source, &next);

      if (!is_letter_or_digit (c) || is_separator (c))
        break;

      if (g_ascii_isdigit (c))
        census->n_digits++;
      else if (ck_pdn_is_one_of (c, FALSE_DIGITS))
        census->n_false_digits++;
      else
        census->n_others++;
    }

  return at;
}

/* A move with a letter for a digit, or without its second square. With letters that look like
 * digits it can be nothing else. Returns a token without an end if there is neither. */
static CkPdnToken
match_damaged_move (CkPdnSource *source, guint start)
{
  CkPdnToken token = { .start = start };
  Census census = { 0 };
  guint first_end = count_square (source, start, &census);
  guint at = ck_pdn_skip_spaces (source, first_end);
  gboolean is_spaced = at > first_end;
  char separator = ck_pdn_read_glyph (source, &at);
  guint second = is_spaced ? ck_pdn_skip_spaces (source, at) : at;
  guint end = count_square (source, second, &census);
  char next = ck_pdn_peek_glyph (source, end);
  gboolean is_certain = end > second && census.n_false_digits > 0 && census.n_others == 0 &&
                        census.n_digits + census.n_false_digits > 2;

  if (first_end == start || !is_separator (separator) || separator == ':' ||
      (is_letter_or_digit (next) && !is_separator (next)) || (!is_certain && census.n_digits == 0))
    return token;

  token.kind = is_certain ? CK_PDN_TOKEN_MOVE : CK_PDN_TOKEN_FIGURE;
  token.spelling = end > second ? CK_PDN_SPELLING_DAMAGED : CK_PDN_SPELLING_CUT;
  token.end = end > second ? end : at;

  return token;
}

/* Whether a number goes on into something longer: the 11 of “1.11-15” or “1.11.15”. */
static gboolean
runs_on (CkPdnSource *source, guint at)
{
  char spaced = ck_pdn_peek_glyph (source, ck_pdn_skip_spaces (source, at));
  char next = ck_pdn_read_glyph (source, &at);

  return is_letter_or_digit (next) || is_separator (spaced) ||
         (next != ' ' && next != '\n' && g_ascii_isdigit (ck_pdn_peek_glyph (source, at)));
}

static gboolean
starts_with_letter_move (CkPdnSource *source, guint at)
{
  return g_ascii_isalpha (ck_pdn_peek_glyph (source, at)) && ck_pdn_move_starts_at (source, at);
}

/* Two squares with something unusual between them: “11.15”, “11 15”, “11->15”. */
static gboolean
scan_loose_move (CkPdnSource *source, Digits first, CkPdnToken *token)
{
  guint joiner = ck_pdn_skip_spaces (source, first.end);
  guint joiner_end = joiner;
  guint at = joiner;
  char last = '\0';
  Digits second;

  /* “1.cd4” is a move's number and a move. */
  if (!source->is_classic &&
      starts_with_letter_move (source, ck_pdn_skip_any (source, joiner, ".")))
    return FALSE;

  for (guint i = 0; i < MAX_JOINER_GLYPHS; i++, joiner_end = at)
    {
      char c = ck_pdn_read_glyph (source, &at);

      if (strchr (" \n(){}[]%;$0123456789", c) != NULL)
        break;
      last = c;
    }

  at = ck_pdn_skip_spaces (source, joiner_end);
  second = read_digits (source, at);

  if (first.length > 2 || second.length == 0 || second.length > 2 || runs_on (source, second.end) ||
      (at > joiner_end && ck_pdn_is_one_of (last, ".:")) ||
      (last == '\0' && ck_pdn_is_one_of (ck_pdn_peek_glyph (source, second.end), ".)") &&
       !is_possible_hop ((int) first.value, (int) second.value)))
    return FALSE;

  token->kind = last == '/' && first.value == 1 && second.value == 2 ? CK_PDN_TOKEN_FILLER
                                                                     : CK_PDN_TOKEN_FIGURE;
  token->spelling = CK_PDN_SPELLING_LOOSE;
  token->path = (CkPdnPath){ { first.value, second.value }, 2 };
  token->end = second.end;
  token->inner_end = last == '.' || last == '\0' ? joiner_end : 0;

  return TRUE;
}

/* The squares that digits without a separator could be: “95”, “106”, “914”, “1014”, “221508”. */
static CkPdnPath
split_digits (Digits digits)
{
  CkPdnPath path = { .length = digits.length <= MAX_VALUE_DIGITS ? (digits.length + 1) / 2 : 0 };
  guint value = digits.value;

  if (digits.length == 2 ||
      (digits.length == 3 && is_possible_hop ((int) value / 10, (int) value % 10)))
    return (CkPdnPath){ { value / 10, value % 10 }, 2 };

  for (int i = path.length - 1; i >= 0; i--, value /= 100)
    path.squares[i] = value % 100;

  return path.length > 1 ? path : (CkPdnPath){ 0 };
}

static void
scan_digits (CkPdnSource *source, Digits digits, CkPdnToken *token)
{
  guint at = digits.end;
  char next = ck_pdn_read_glyph (source, &at);

  token->kind = CK_PDN_TOKEN_FIGURE;
  token->number = digits.value;
  token->end = digits.end;
  token->path = split_digits (digits);

  if (digits.length <= 2)
    token->spelling = CK_PDN_SPELLING_SHORT;
  else
    token->spelling = is_year (digits) ? CK_PDN_SPELLING_YEAR : CK_PDN_SPELLING_LOOSE;

  if (ck_pdn_is_one_of (next, ".):"))
    {
      token->kind = CK_PDN_TOKEN_NUMBER;
      token->end = next == '.' ? ck_pdn_skip_any (source, at, ".") : at;
    }
  else if (is_separator (next) && read_digits (source, at).length > 0)
    {
      /* Too many digits for a square, as when two moves have run together. */
      token->spelling = CK_PDN_SPELLING_DAMAGED;
      token->end = ck_pdn_skip_any (source, at, "0123456789-x");
      token->path.length = 0;
    }
}

gboolean
ck_pdn_figure_scan (CkPdnSource *source, CkPdnToken *token)
{
  Digits digits = read_digits (source, token->start);
  CkPdnToken damaged;
  CkResult result;

  /* By far the most common after a move, and soon told from the rest. */
  if (digits.length > 0 && ck_pdn_source_match (source, digits.end, ". ") > 0)
    {
      scan_digits (source, digits, token);
      return TRUE;
    }

  token->kind = CK_PDN_TOKEN_FILLER;
  if (digits.length > 0 && (token->end = match_date (source, digits)) != 0)
    return TRUE;

  token->kind = CK_PDN_TOKEN_RESULT;
  if (digits.length > 1 || (token->end = ck_pdn_result_match (source, token->start, &result)) == 0)
    {
      token->kind = CK_PDN_TOKEN_MOVE;
      token->end = match_move (source, token->start, &token->path);
    }
  else
    token->result = result;

  /* “6-1O” is not 6-1 with a word after it. */
  if (token->end != 0 && !ck_pdn_is_one_of (ck_pdn_peek_glyph (source, token->end), FALSE_DIGITS))
    return TRUE;

  damaged = match_damaged_move (source, token->start);

  if ((token->end != 0 && damaged.kind != CK_PDN_TOKEN_MOVE) ||
      (damaged.spelling != CK_PDN_SPELLING_DAMAGED && digits.length > 0 &&
       scan_loose_move (source, digits, token)))
    return TRUE;

  if (damaged.end != 0)
    {
      *token = damaged;
      return TRUE;
    }

  if (digits.length > 0)
    scan_digits (source, digits, token);

  return digits.length > 0;
}
