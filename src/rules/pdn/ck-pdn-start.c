/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/pdn/ck-pdn-start.h"

#include <glib/gi18n-lib.h>

#include "rules/ck-fen.h"

#define ENGLISH_GAME_TYPE 21
#define MAX_QUOTED_CHARACTERS 40

/* The last counts, as it is the nearest to the moves. */
static const char *
find_tag (const GArray *tags, const char *name, guint *index)
{
  for (guint i = tags->len; i > 0; i--)
    {
      const CkPdnTag *tag = &g_array_index (tags, CkPdnTag, i - 1);

      if (g_ascii_strcasecmp (tag->name, name) == 0 && ck_pdn_value_is_known (tag->value))
        {
          *index = i - 1;
          return tag->value;
        }
    }

  return NULL;
}

static gboolean
is_english (const char *variant)
{
  g_autofree char *name = NULL;

  if (g_ascii_strtoull (variant, NULL, 10) == ENGLISH_GAME_TYPE)
    return TRUE;

  name = g_strstrip (g_ascii_strdown (variant, -1));

  return g_regex_match_simple ("english|american|british|straight|^checkers$", name, 0, 0) &&
         !g_regex_match_simple ("pool|anti|give.?away|losing|suicide", name, 0, 0);
}

static char *
describe_variant (const char *variant)
{
  static const struct
  {
    guint64 game_type;
    const char *cause;
  } known[] = {
    { 20, N_ ("This is International draughts, not English draughts") },
    { 22, N_ ("This is Italian draughts, not English draughts") },
    { 23, N_ ("This is pool checkers, not English draughts") },
    { 24, N_ ("This is Spanish draughts, not English draughts") },
    { 25, N_ ("This is Russian draughts, not English draughts") },
    { 26, N_ ("This is Brazilian draughts, not English draughts") },
  };
  guint64 game_type = g_ascii_strtoull (variant, NULL, 10);
  g_autofree char *shown =
      g_utf8_substring (variant, 0, MIN (g_utf8_strlen (variant, -1), MAX_QUOTED_CHARACTERS));

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i].game_type == game_type)
      return g_strdup (_ (known[i].cause));

  return g_strdup_printf (_ ("This is the variant “%s”, not English draughts"), shown);
}

/* Writes algebraic squares as numbers. TRUE if there are any, or a square above 32. */
static gboolean
renumber_fen (const char *fen, GString *numbered)
{
  gboolean is_foreign = FALSE;
  guint field = 0;
  guint n_letters = 0;

  for (const char *c = fen; *c != '\0'; c++)
    {
      gboolean is_in_list = (field == 1 || field == 2) && n_letters > 0;
      char letter = g_ascii_tolower (*c);

      if (is_in_list && letter >= 'a' && letter <= 'h' && c[1] >= '1' && c[1] <= '8')
        {
          g_string_append_printf (numbered, "%d", ck_pdn_square_from_algebraic (c[0], c[1]));
          is_foreign = TRUE;
          c++;
          continue;
        }

      if (is_in_list && g_ascii_isdigit (*c) && !g_ascii_isdigit (c[-1]) &&
          g_ascii_strtoull (c, NULL, 10) > CK_N_SQUARES)
        is_foreign = TRUE;

      n_letters = *c == ':' ? 0 : n_letters + (g_ascii_isalpha (*c) ? 1 : 0);
      field += *c == ':' ? 1 : 0;
      g_string_append_c (numbered, *c);
    }

  return is_foreign;
}

static gboolean
is_foreign_move (const CkPdnPath *move, gboolean has_fen)
{
  int from = move->squares[0];

  for (int i = 0; i < move->length; i++)
    if (move->squares[i] > CK_N_SQUARES)
      return TRUE;

  /* Elsewhere White moves first, from these squares. */
  return move->is_algebraic || (!has_fen && ((from >= 21 && from <= 24) || from >= 31));
}

CkPdnStatus
ck_pdn_find_start (const GArray *tags,
                   const CkPdnPath *first_move,
                   CkPosition *start,
                   char **cause,
                   guint *fault_tag)
{
  const char *variant = find_tag (tags, "GameType", fault_tag);
  g_autoptr (GString) numbered = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean is_foreign;
  const char *fen;

  if (variant == NULL)
    variant = find_tag (tags, "Variant", fault_tag);

  if (variant != NULL && !is_english (variant))
    {
      *cause = describe_variant (variant);
      return CK_PDN_OTHER_VARIANT;
    }

  *fault_tag = tags->len;
  fen = find_tag (tags, "FEN", fault_tag);
  is_foreign = fen != NULL && renumber_fen (fen, numbered);

  if (variant == NULL &&
      (is_foreign || (first_move != NULL && is_foreign_move (first_move, fen != NULL))))
    {
      *cause = g_strdup (_ ("This is another kind of draughts, to judge by its squares"));
      return CK_PDN_OTHER_VARIANT;
    }

  *start = ck_position_initial ();

  if (fen != NULL && !ck_fen_parse (numbered->str, start, &error))
    {
      /* Translators: %s is a sentence such as “Square 5 is named twice” */
      *cause = g_strdup_printf (_ ("The FEN tag is not a position. %s"), error->message);
      return CK_PDN_BAD_POSITION;
    }

  return CK_PDN_OK;
}
