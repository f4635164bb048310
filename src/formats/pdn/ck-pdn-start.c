/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-start.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-glyph.h"
#include "formats/pdn/ck-pdn-tag.h"
#include "formats/pdn/ck-pdn-variant.h"
#include "rules/ck-fen.h"

/* The last counts, as it is the nearest to the moves. */
static const char *
find_tag (const GArray *tags, const char *name, guint *index)
{
  for (guint i = tags->len; i > 0; i--)
    {
      const CkTag *tag = &g_array_index (tags, CkTag, i - 1);

      if (g_ascii_strcasecmp (tag->name, name) == 0 && ck_tag_value_is_known (tag->value))
        {
          *index = i - 1;
          return tag->value;
        }
    }

  return NULL;
}

typedef struct
{
  CkPosition position; /* with its squares as the file numbers them */
  gboolean is_turn_unknown;
  gboolean is_algebraic;
  gboolean is_foreign; /* it has an algebraic square, or one above 32 */
} Fen;

static char *
dup_glyphs (const char *text)
{
  GString *glyphs = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_c (glyphs, ck_pdn_glyph_for_character (g_utf8_get_char (c)));

  return g_strstrip (g_string_free (glyphs, FALSE));
}

/* Writes algebraic squares as numbers. */
static void
renumber_fen (const char *text, GString *numbered, Fen *fen)
{
  guint field = 0;
  guint n_letters = 0;

  for (const char *c = text; *c != '\0'; c++)
    {
      gboolean is_in_list = (field == 1 || field == 2) && n_letters > 0;
      char letter = g_ascii_tolower (*c);

      if (is_in_list && letter >= 'a' && letter <= 'h' && c[1] >= '1' && c[1] <= '8')
        {
          g_string_append_printf (numbered, "%d", ck_pdn_square_from_algebraic (c[0], c[1]));
          fen->is_foreign = fen->is_algebraic = TRUE;
          c++;
          continue;
        }

      if (is_in_list && g_ascii_isdigit (*c) && !g_ascii_isdigit (c[-1]) &&
          g_ascii_strtoull (c, NULL, 10) > CK_ENGLISH_SQUARES)
        fen->is_foreign = TRUE;

      n_letters = *c == ':' ? 0 : n_letters + (g_ascii_isalpha (*c) ? 1 : 0);
      field += *c == ':' ? 1 : 0;
      g_string_append_c (numbered, *c);
    }
}

static gboolean
parse_fen (const char *text, Fen *fen, GError **error)
{
  g_autofree char *glyphs = dup_glyphs (text);
  g_autoptr (GString) numbered = g_string_new (NULL);

  *fen = (Fen){ .is_turn_unknown = glyphs[0] == '?' };
  if (fen->is_turn_unknown)
    glyphs[0] = 'B';

  renumber_fen (glyphs, numbered, fen);

  return ck_fen_parse (CK_VARIANT_ENGLISH, numbered->str, &fen->position, error);
}

static CkPosition
place_pieces (const Fen *fen, const CkPdnNumbering *numbering)
{
  CkPosition position = { .turn = fen->position.turn };

  for (int square = 1; square <= CK_ENGLISH_SQUARES; square++)
    ck_position_set_piece (&position, ck_pdn_numbering_apply (numbering, square, fen->is_algebraic),
                           ck_position_get_piece (&fen->position, square));

  return position;
}

static gboolean
has_uncrowned_man (const CkPosition *position)
{
  return (((position->pieces[CK_SIDE_DARK] &
            ck_side_crowning_row (CK_VARIANT_ENGLISH, CK_SIDE_DARK)) |
           (position->pieces[CK_SIDE_LIGHT] &
            ck_side_crowning_row (CK_VARIANT_ENGLISH, CK_SIDE_LIGHT))) &
          ~position->kings) != 0;
}

/* Without a FEN it is the usual position. */
static void
add_start (CkPdnStarts *starts, const Fen *fen, CkPdnNumbering numbering, CkSide turn)
{
  CkPdnStart *start = &starts->items[starts->length++];

  start->numbering = numbering;
  start->position =
      fen != NULL ? place_pieces (fen, &numbering) : ck_position_initial (CK_VARIANT_ENGLISH);
  start->position.turn = turn;
}

/* Algebraic squares do not say at which end Dark starts, so both are tried. */
static void
add_starts_either_way_up (CkPdnStarts *starts,
                          const Fen *fen,
                          CkPdnNumbering numbering,
                          CkSide turn)
{
  CkPdnStart *first = &starts->items[starts->length];

  add_start (starts, fen, numbering, turn);
  numbering.is_dark_on_top = !numbering.is_dark_on_top;
  add_start (starts, fen, numbering, turn);

  if (has_uncrowned_man (&first[0].position) && !has_uncrowned_man (&first[1].position))
    {
      CkPdnStart unlikely = first[0];

      first[0] = first[1];
      first[1] = unlikely;
    }
}

static gboolean
is_foreign_move (const CkPdnPath *move, gboolean has_fen)
{
  int from = move->length > 0 ? move->squares[0] : CK_NO_SQUARE;

  for (int i = 0; i < move->length; i++)
    if (move->squares[i] > CK_ENGLISH_SQUARES)
      return TRUE;

  /* Elsewhere White moves first, from these squares. */
  return (move->is_algebraic && move->length > 0) ||
         (!has_fen && ((from >= 21 && from <= 24) || from >= 31));
}

/* Either text may be NULL. */
static CkPdnStatus
find_starts (const char *variant_text,
             const char *fen_text,
             const CkPdnLine *line,
             CkPdnStarts *starts,
             char **cause)
{
  const CkPdnToken *move = ck_pdn_line_find (line, CK_PDN_TOKEN_MOVE);
  CkPdnVariant variant = { .first_mover = CK_SIDE_DARK };
  g_autoptr (GError) error = NULL;
  Fen fen = { .is_turn_unknown = variant_text != NULL && !line->may_lack_first_move };
  gboolean is_algebraic;

  if (variant_text != NULL && !ck_pdn_variant_parse (variant_text, &variant, cause))
    return CK_PDN_OTHER_VARIANT;

  if (fen_text != NULL)
    parse_fen (fen_text, &fen, &error);

  if (variant_text == NULL &&
      (fen.is_foreign || (move != NULL && is_foreign_move (&move->path, fen_text != NULL))))
    {
      *cause = g_strdup (_ ("This is another kind of draughts, to judge by its squares"));
      return CK_PDN_OTHER_VARIANT;
    }

  if (error != NULL)
    {
      /* Translators: %s is a sentence such as “Square 5 is named twice” */
      *cause = g_strdup_printf (_ ("The FEN tag is not a position. %s"), error->message);
      return CK_PDN_BAD_POSITION;
    }

  is_algebraic = fen.is_algebraic || (move != NULL && move->path.is_algebraic);
  if (fen_text == NULL || fen.is_turn_unknown)
    fen.position.turn = variant.first_mover;

  for (guint i = 0; i < (fen.is_turn_unknown ? CK_N_SIDES : 1); i++)
    (is_algebraic ? add_starts_either_way_up
                  : add_start) (starts, fen_text != NULL ? &fen : NULL, variant.numbering,
                                i == 0 ? fen.position.turn : ck_side_other (fen.position.turn));

  return CK_PDN_OK;
}

static char *
dup_value (const CkPdnSource *source, const CkPdnToken *token)
{
  return g_strndup (source->text + token->inner_start, token->inner_end - token->inner_start);
}

void
ck_pdn_find_starts (CkPdnSource *source,
                    const CkPdnStretch *stretch,
                    CkPdnEntry *entry,
                    CkPdnStarts *starts)
{
  const CkPdnToken *tags = (const CkPdnToken *) (gpointer) stretch->tags->data;
  const CkPdnToken *move = ck_pdn_line_find (&stretch->line, CK_PDN_TOKEN_MOVE);
  const CkPdnToken *setup = ck_pdn_stretch_get_opening_setup (stretch);
  g_autofree char *setup_text = setup != NULL ? dup_value (source, setup) : NULL;
  guint variant_index = 0;
  guint fen_index = 0;
  const char *variant = find_tag (entry->document->tags, "GameType", &variant_index);
  const char *fen =
      setup != NULL ? setup_text : find_tag (entry->document->tags, "FEN", &fen_index);
  const CkPdnToken *fault = setup != NULL || fen == NULL ? setup : &tags[fen_index];

  if (variant == NULL)
    variant = find_tag (entry->document->tags, "Variant", &variant_index);

  starts->length = 0;
  entry->status = find_starts (variant, fen, &stretch->line, starts, &entry->cause);

  /* What is left of a FEN that was cut short is often a position too. */
  if (entry->status == CK_PDN_OK && fault != NULL && ck_pdn_tag_is_cut_short (source, fault))
    {
      entry->status = CK_PDN_BAD_POSITION;
      entry->cause = g_strdup (_ ("The file ends in the middle of a tag"));
    }

  if (entry->status == CK_PDN_OTHER_VARIANT && variant != NULL)
    fault = &tags[variant_index];

  if (entry->status != CK_PDN_OK)
    entry->cause_line = ck_pdn_source_get_line (source, (fault != NULL ? fault : move)->start);
}

gboolean
ck_pdn_find_setup_starts (const CkPdnSource *source,
                          const CkPdnToken *setup,
                          const CkPdnStart *before,
                          CkPdnStarts *starts,
                          GError **error)
{
  g_autofree char *text = dup_value (source, setup);
  Fen fen;

  starts->length = 0;

  /* The null move: the pieces stay, and the turn is given. */
  if (g_str_equal (text, "B::") || g_str_equal (text, "W::"))
    {
      starts->items[starts->length++] = *before;
      starts->items[0].position.turn = text[0] == 'B' ? CK_SIDE_DARK : CK_SIDE_LIGHT;
      return TRUE;
    }

  if (!parse_fen (text, &fen, error))
    return FALSE;

  add_start (starts, &fen, before->numbering, fen.position.turn);
  if (fen.is_turn_unknown)
    add_start (starts, &fen, before->numbering, ck_side_other (fen.position.turn));

  return TRUE;
}
