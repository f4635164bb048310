/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-fen.h"

#include "formats/pdn/ck-pdn-glyph.h"
#include "rules/ck-fen.h"

static char *
dup_glyphs (const char *text)
{
  GString *glyphs = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_c (glyphs, ck_pdn_glyph_for_character (g_utf8_get_char (c)));

  return g_strstrip (g_string_free (glyphs, FALSE));
}

/* Writes algebraic squares as numbers, and notes what kinds of square there are. */
static char *
renumber (CkPdnFen *fen, gboolean is_inverted)
{
  const CkPdnNumbering colour = { .is_inverted = is_inverted };
  GString *numbered = g_string_new (NULL);
  guint field = 0;
  guint n_letters = 0;

  for (const char *c = fen->glyphs; *c != '\0'; c++)
    {
      gboolean is_in_list = (field == 1 || field == 2) && n_letters > 0;
      char letter = g_ascii_tolower (*c);

      if (is_in_list && letter >= 'a' && letter <= 'h' && c[1] >= '1' && c[1] <= '8')
        {
          int square = ck_pdn_square_from_algebraic (c[0], c[1]);

          g_string_append_printf (numbered, "%d", ck_pdn_numbering_apply (&colour, square, TRUE));
          fen->is_inverted =
              square > CK_PDN_OTHER_COLOUR && (fen->is_inverted || !fen->is_algebraic);
          fen->is_algebraic = TRUE;
          c++;
          continue;
        }

      if (is_in_list && g_ascii_isdigit (*c) && !g_ascii_isdigit (c[-1]))
        {
          guint64 number = g_ascii_strtoull (c, NULL, 10);

          fen->highest_number = MAX (fen->highest_number, MIN (number, G_MAXUINT8));
        }

      n_letters = *c == ':' ? 0 : n_letters + (g_ascii_isalpha (*c) ? 1 : 0);
      field += *c == ':' ? 1 : 0;
      g_string_append_c (numbered, *c);
    }

  return g_string_free (numbered, FALSE);
}

void
ck_pdn_fen_init (CkPdnFen *fen, const char *text)
{
  *fen = (CkPdnFen){ .glyphs = dup_glyphs (text) };
  fen->is_turn_unknown = fen->glyphs[0] == '?';
  if (fen->is_turn_unknown)
    fen->glyphs[0] = 'B';

  fen->numbered[FALSE] = renumber (fen, FALSE);
  if (fen->is_algebraic)
    fen->numbered[TRUE] = renumber (fen, TRUE);
}

void
ck_pdn_fen_clear (CkPdnFen *fen)
{
  g_clear_pointer (&fen->glyphs, g_free);
  g_clear_pointer (&fen->numbered[FALSE], g_free);
  g_clear_pointer (&fen->numbered[TRUE], g_free);
}

gboolean
ck_pdn_fen_place (const CkPdnFen *fen,
                  CkVariant variant,
                  const CkPdnNumbering *numbering,
                  CkPosition *position,
                  GError **error)
{
  const CkRules *rules = ck_variant_get_rules (variant);
  gboolean is_large = rules->grid.n_squares > CK_PDN_SMALL_BOARD;
  CkPdnNumbering of_numbers = *numbering;
  CkPosition as_numbered;

  /* In its own notation, so that a message names the squares as the file does. */
  if (is_large || (fen->is_algebraic && rules->naming == CK_NAMING_ALGEBRAIC &&
                   numbering->is_dark_on_top && !numbering->is_inverted))
    return ck_fen_parse (variant, fen->glyphs, position, error);

  if (!ck_fen_parse (CK_VARIANT_ENGLISH, fen->numbered[fen->is_algebraic && numbering->is_inverted],
                     &as_numbered, error))
    return FALSE;

  of_numbers.is_inverted = FALSE;
  *position = (CkPosition){ .turn = as_numbered.turn, .variant = variant };

  for (int square = 1; square <= CK_PDN_SMALL_BOARD; square++)
    ck_position_set_piece (position,
                           ck_pdn_numbering_apply (&of_numbers, square, fen->is_algebraic),
                           ck_position_get_piece (&as_numbered, square));

  return TRUE;
}

CkVariant
ck_pdn_fen_guess_variant (const char *text, CkVariant preferred)
{
  gboolean prefers_algebraic = ck_variant_get_rules (preferred)->naming == CK_NAMING_ALGEBRAIC;
  g_auto (CkPdnFen) fen = { 0 };

  ck_pdn_fen_init (&fen, text);

  if (fen.is_algebraic)
    return prefers_algebraic ? preferred : CK_VARIANT_RUSSIAN;
  if (fen.highest_number > CK_PDN_SMALL_BOARD && fen.highest_number <= CK_MAX_SQUARES)
    return CK_VARIANT_INTERNATIONAL;

  return prefers_algebraic ? CK_VARIANT_ENGLISH : preferred;
}
