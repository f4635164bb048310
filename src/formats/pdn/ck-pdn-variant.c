/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-variant.h"

#include <glib/gi18n-lib.h>

#define ENGLISH_GAME_TYPE 21
#define MAX_QUOTED_CHARACTERS 40

/* Of the long form of a GameType: “21,B,8,8,N1,0”. */
enum
{
  FIELD_FIRST_MOVER = 1,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_NOTATION,
  FIELD_INVERTED,
  N_FIELDS
};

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

/* The digit of the notation is the corner of the first square, as the first mover sees it: near
 * left, near right, far left or far right. */
static void
read_notation (const char *notation, gboolean is_inverted, CkPdnVariant *variant)
{
  int corner = g_ascii_digit_value (notation[1]);
  gboolean is_far = corner == 2 || corner == 3;
  gboolean is_dark_first = variant->first_mover == CK_SIDE_DARK;

  if (corner < 0 || corner > 3)
    return;

  if (g_ascii_toupper (notation[0]) != 'N')
    {
      variant->numbering.is_dark_on_top = is_far == is_dark_first;
      return;
    }

  variant->numbering.is_turned = is_far && is_dark_first;
  variant->numbering.is_mirrored = (corner == 0 || corner == 3) != is_inverted;
}

/* FALSE if the board has another size. */
static gboolean
read_long_form (const char *value, CkPdnVariant *variant)
{
  g_auto (GStrv) fields = g_strsplit (value, ",", N_FIELDS);
  guint n_fields = g_strv_length (fields);

  if (!g_ascii_isdigit (*value) || n_fields <= FIELD_FIRST_MOVER)
    return TRUE;

  if (g_ascii_toupper (*g_strchug (fields[FIELD_FIRST_MOVER])) == 'W')
    variant->first_mover = CK_SIDE_LIGHT;

  for (guint i = FIELD_WIDTH; i <= FIELD_HEIGHT && i < n_fields; i++)
    if (g_ascii_strtoull (fields[i], NULL, 10) != (guint64) CK_ENGLISH_GRID->size)
      return FALSE;

  if (n_fields > FIELD_NOTATION && *g_strchug (fields[FIELD_NOTATION]) != '\0')
    read_notation (fields[FIELD_NOTATION],
                   n_fields > FIELD_INVERTED && *g_strchug (fields[FIELD_INVERTED]) == '1',
                   variant);

  return TRUE;
}

gboolean
ck_pdn_variant_parse (const char *value, CkPdnVariant *variant, char **cause)
{
  *variant = (CkPdnVariant){ .first_mover = CK_SIDE_DARK };

  if (is_english (value) && read_long_form (value + strspn (value, " "), variant))
    return TRUE;

  *cause = describe_variant (value);

  return FALSE;
}
