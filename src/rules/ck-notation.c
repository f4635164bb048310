/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-notation.h"

static const char numbers[CK_MAX_SQUARES][3] = {
  "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11", "12", "13",
  "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26",
  "27", "28", "29", "30", "31", "32", "33", "34", "35", "36", "37", "38", "39",
  "40", "41", "42", "43", "44", "45", "46", "47", "48", "49", "50",
};

static const char coordinates[][3] = {
  "b8", "d8", "f8", "h8", "a7", "c7", "e7", "g7", "b6", "d6", "f6", "h6", "a5", "c5", "e5", "g5",
  "b4", "d4", "f4", "h4", "a3", "c3", "e3", "g3", "b2", "d2", "f2", "h2", "a1", "c1", "e1", "g1",
};

gboolean
ck_variant_is_mirrored (CkVariant variant)
{
  CkNaming naming = ck_variant_get_rules (variant)->naming;

  return naming == CK_NAMING_MIRRORED || naming == CK_NAMING_MIRRORED_UPWARDS;
}

int
ck_square_renumber (CkVariant variant, int square)
{
  const CkRules *rules = ck_variant_get_rules (variant);
  int length = rules->grid.row_length;
  int mirrored;

  if (!ck_variant_is_mirrored (variant))
    return square;

  mirrored = (ck_square_row (&rules->grid, square) + 1) * length - (square - 1) % length;

  return rules->naming == CK_NAMING_MIRRORED ? mirrored
                                             : ck_square_turn_round (&rules->grid, mirrored);
}

const char *
ck_square_get_name (CkVariant variant, int square)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  g_return_val_if_fail (square >= 1 && square <= rules->grid.n_squares, "");

  return rules->naming == CK_NAMING_ALGEBRAIC ? coordinates[square - 1]
                                              : numbers[ck_square_renumber (variant, square) - 1];
}

static int
read_coordinates (const CkGrid *grid, const char **text)
{
  const char *name = *text;

  if (!g_ascii_isalpha (name[0]) || !g_ascii_isdigit (name[1]))
    return CK_NO_SQUARE;

  *text += 2;

  return ck_square_at (grid, grid->size - g_ascii_digit_value (name[1]),
                       g_ascii_tolower (name[0]) - 'a');
}

int
ck_square_read (CkVariant variant, const char **text)
{
  const CkRules *rules = ck_variant_get_rules (variant);
  int number = 0;

  if (rules->naming == CK_NAMING_ALGEBRAIC)
    return read_coordinates (&rules->grid, text);

  for (; g_ascii_isdigit (**text) && number <= rules->grid.n_squares; (*text)++)
    number = number * 10 + g_ascii_digit_value (**text);

  return number >= 1 && number <= rules->grid.n_squares ? ck_square_renumber (variant, number)
                                                        : CK_NO_SQUARE;
}
