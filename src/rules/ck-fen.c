/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/ck-fen.h"

#include <glib/gi18n-lib.h>

#include "rules/ck-notation.h"

static const char side_letters[CK_N_SIDES] = { 'B', 'W' };

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_POSITION, message);

  return FALSE;
}

static char
peek (const char **cursor)
{
  while (g_ascii_isspace (**cursor))
    (*cursor)++;

  return g_ascii_toupper (**cursor);
}

static gboolean
accept (const char **cursor, char wanted)
{
  if (peek (cursor) != wanted)
    return FALSE;

  (*cursor)++;

  return TRUE;
}

static gboolean
accept_side (const char **cursor, CkSide *side)
{
  for (*side = 0; *side < CK_N_SIDES; (*side)++)
    if (accept (cursor, side_letters[*side]))
      return TRUE;

  return FALSE;
}

static gboolean
read_square (const char **cursor, CkVariant variant, int *square, GError **error)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (!g_ascii_isdigit (peek (cursor)) && rules->naming != CK_NAMING_ALGEBRAIC)
    return fail (error, _ ("A list of pieces holds something other than square numbers"));

  *square = ck_square_read (variant, cursor);
  if (*square != CK_NO_SQUARE)
    return TRUE;

  if (rules->naming == CK_NAMING_ALGEBRAIC)
    return fail (error, _ ("Squares are the dark ones from a1 to h8"));

  g_set_error (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_POSITION,
               _ ("Squares are numbered from 1 to %d"), rules->grid.n_squares);

  return FALSE;
}

/* Reads "5", "K5" or "5-8". */
static gboolean
read_pieces (const char **cursor, CkSide side, CkPosition *position, GError **error)
{
  CkPiece piece = ck_piece_make (side, accept (cursor, 'K'));
  CkVariant variant = position->variant;
  int first;
  int last;

  if (!read_square (cursor, variant, &first, error))
    return FALSE;

  last = first;
  if (accept (cursor, '-') && !read_square (cursor, variant, &last, error))
    return FALSE;

  first = ck_square_renumber (variant, first);
  last = ck_square_renumber (variant, last);
  if (last < first)
    return fail (error, _ ("A range of squares runs backwards"));

  for (int number = first; number <= last; number++)
    {
      int square = ck_square_renumber (variant, number);

      if (ck_position_get_piece (position, square) != CK_PIECE_NONE)
        {
          g_set_error (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_POSITION,
                       _ ("Square %s is named twice"), ck_square_get_name (variant, square));
          return FALSE;
        }

      ck_position_set_piece (position, square, piece);
    }

  return TRUE;
}

static gboolean
is_at_end_of_list (const char **cursor)
{
  char next = peek (cursor);

  return next == ':' || next == '.' || next == '\0';
}

static gboolean
read_list (const char **cursor, CkSide side, CkPosition *position, GError **error)
{
  while (!is_at_end_of_list (cursor))
    {
      if (!read_pieces (cursor, side, position, error))
        return FALSE;

      if (!accept (cursor, ',') && !is_at_end_of_list (cursor))
        return fail (error, _ ("Squares must be separated by commas"));
    }

  return TRUE;
}

gboolean
ck_fen_parse (CkVariant variant, const char *text, CkPosition *position, GError **error)
{
  CkPosition parsed = { .variant = variant };
  gboolean is_listed[CK_N_SIDES] = { FALSE, FALSE };
  CkSide side;

  if (!accept_side (&text, &parsed.turn) || peek (&text) != ':')
    return fail (error, _ ("A position starts with “B:” or “W:”, for the side to move"));

  for (int i = 0; i < CK_N_SIDES; i++)
    {
      if (!accept (&text, ':') || !accept_side (&text, &side) || is_listed[side])
        return fail (error, _ ("A position needs one list of pieces for each side"));

      is_listed[side] = TRUE;

      if (!read_list (&text, side, &parsed, error))
        return FALSE;
    }

  /* Further fields, such as move counters, say nothing about the board. */
  while (accept (&text, ':'))
    {
      if (accept_side (&text, &side))
        return fail (error, _ ("A position needs one list of pieces for each side"));

      text += strcspn (text, ":");
    }

  accept (&text, '.');
  if (peek (&text) != '\0')
    return fail (error, _ ("There is more text after the position"));

  *position = parsed;

  return TRUE;
}

static void
append_list (GString *text, const CkPosition *position, CkSide side)
{
  const char *separator = "";

  g_string_append_printf (text, ":%c", side_letters[side]);

  for (int number = 1; number <= ck_position_get_grid (position)->n_squares; number++)
    {
      int square = ck_square_renumber (position->variant, number);

      if (!ck_squares_contain (position->pieces[side], square))
        continue;

      g_string_append_printf (text, "%s%s%s", separator,
                              ck_squares_contain (position->kings, square) ? "K" : "",
                              ck_square_get_name (position->variant, square));
      separator = ",";
    }
}

char *
ck_fen_to_string (const CkPosition *position)
{
  GString *text = g_string_new (NULL);

  g_string_append_c (text, side_letters[position->turn]);
  append_list (text, position, CK_SIDE_LIGHT);
  append_list (text, position, CK_SIDE_DARK);

  return g_string_free (text, FALSE);
}
