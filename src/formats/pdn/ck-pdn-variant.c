/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-variant.h"

#include <glib/gi18n-lib.h>

#include "rules/ck-notation.h"

#define MAX_QUOTED_CHARACTERS 40

/* Words that make another game of whatever they stand with. */
#define LOSING_GAMES "anti|give.?away|losing|suicide"
#define FOREIGN_GAMES LOSING_GAMES "|poddavki|frisian|frysk|breakthrough|killer|turkish"
/* What sites call their main game, whichever that is. */
#define EMPTY_NAMES "^(standard|normal|from position)$"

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

static const struct
{
  char game_type[3];
  char capture_separator;
  const char *names;
  const char *cause; /* where only English is read */
} kinds[CK_N_VARIANTS] = {
  [CK_VARIANT_ENGLISH] = { "21", 'x', "english|american|british|straight|^checkers$" },
  [CK_VARIANT_CASUAL] = { "21", 'x', "^casual$" },
  [CK_VARIANT_POOL] = { "23", 'x', "pool", N_ ("This is pool checkers, not English draughts") },
  [CK_VARIANT_RUSSIAN] = { "25", ':', "russian|shashki",
                           N_ ("This is Russian draughts, not English draughts") },
  [CK_VARIANT_BRAZILIAN] = { "26", 'x', "bra[sz]il",
                             N_ ("This is Brazilian draughts, not English draughts") },
  [CK_VARIANT_INTERNATIONAL] = { "20", 'x', "international|internazionale|polish|^10x10$",
                                 N_ ("This is International draughts, not English draughts") },
  [CK_VARIANT_SPANISH] = { "24", 'x', "spanish|espa(n|ñ)ol",
                           N_ ("This is Spanish draughts, not English draughts") },
  [CK_VARIANT_ITALIAN] = { "22", 'x', "italian",
                           N_ ("This is Italian draughts, not English draughts") },
};

CkPdnVariant
ck_pdn_variant_get_usual (CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  return (CkPdnVariant){
    .variant = variant,
    .numbering = { .is_turned = rules->naming == CK_NAMING_MIRRORED_UPWARDS,
                   .is_mirrored = ck_variant_is_mirrored (variant),
                   .is_dark_on_top = rules->first == CK_SIDE_LIGHT },
    .first_mover = rules->first,
  };
}

const char *
ck_pdn_variant_get_game_type (CkVariant variant)
{
  return kinds[variant].game_type;
}

char
ck_pdn_variant_get_capture_separator (CkVariant variant)
{
  return kinds[variant].capture_separator;
}

static gboolean
is_called (const char *value, const char *pattern)
{
  g_autofree char *name = g_strstrip (g_ascii_strdown (value, -1));

  return g_regex_match_simple (pattern, name, 0, 0);
}

static guint64
get_number (const char *value)
{
  return g_ascii_strtoull (value, NULL, 10);
}

static gboolean
find_by_number (const char *value, CkVariant *variant)
{
  for (*variant = 0; *variant < CK_N_VARIANTS; (*variant)++)
    if (get_number (value) == get_number (kinds[*variant].game_type))
      return TRUE;

  return FALSE;
}

static gboolean
is_called_english (const char *value)
{
  return is_called (value, kinds[CK_VARIANT_ENGLISH].names) &&
         !is_called (value, "pool|" LOSING_GAMES);
}

static gboolean
find_by_name (const char *value, CkVariant *variant)
{
  *variant = CK_VARIANT_ENGLISH;
  if (is_called_english (value))
    return TRUE;

  while (++(*variant) < CK_N_VARIANTS)
    if (is_called (value, kinds[*variant].names))
      return !is_called (value, FOREIGN_GAMES);

  return FALSE;
}

static char *
shorten (const char *value)
{
  return g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), MAX_QUOTED_CHARACTERS));
}

const char *
ck_pdn_game_type_get_foreign_name (guint64 game_type)
{
  /* The last three are Lidraughts' numbers. */
  static const struct
  {
    guint64 game_type;
    const char *name;
  } known[] = {
    { 27, NC_ ("rule set", "Canadian") },
    { 28, NC_ ("rule set", "Portuguese") },
    { CK_PDN_CZECH, NC_ ("rule set", "Czech") },
    { 30, NC_ ("rule set", "Turkish") },
    { 31, NC_ ("rule set", "Thai") },
    { CK_PDN_FRISIAN, NC_ ("rule set", "Frisian") },
    { 41, "Spantsiretti" },
    { 96, "Breakthrough" },
    { 97, "Frysk!" },
    { 98, "Antidraughts" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i].game_type == game_type)
      return g_dpgettext2 (GETTEXT_PACKAGE, "rule set", known[i].name);

  return NULL;
}

static char *
describe_foreign (const char *value)
{
  const char *name = ck_pdn_game_type_get_foreign_name (get_number (value));
  g_autofree char *shown = shorten (value);

  /* Translators: %s is a kind of draughts, such as “Turkish” */
  return g_strdup_printf (_ ("This is the variant “%s”, which Checkers does not play"),
                          name != NULL ? name : shown);
}

/* The digit of the notation is the corner of the first square, as the first mover sees it: near
 * left, near right, far left or far right. */
static void
read_notation (const char *notation, gboolean is_inverted, CkPdnVariant *variant)
{
  int corner = g_ascii_digit_value (notation[1]);
  gboolean is_far = corner == 2 || corner == 3;
  gboolean is_dark_first = variant->first_mover == CK_SIDE_DARK;
  gboolean is_english = variant->variant == CK_VARIANT_ENGLISH;

  if (corner < 0 || corner > 3)
    return;

  if (g_ascii_toupper (notation[0]) != 'N')
    {
      variant->numbering.is_dark_on_top = is_far == is_dark_first;
      return;
    }

  /* English files that let White begin keep Black on the low numbers, whatever the corner. */
  variant->numbering.is_turned = is_far == is_dark_first && (is_far || !is_english);
  variant->numbering.is_mirrored = (corner == 0 || corner == 3) != is_inverted;
}

/* FALSE if the board has another size. */
static gboolean
read_long_form (const char *value, CkPdnVariant *variant)
{
  const CkGrid *grid = ck_variant_get_grid (variant->variant);
  g_auto (GStrv) fields = g_strsplit (value, ",", N_FIELDS);
  guint n_fields = g_strv_length (fields);
  char colour;

  if (!g_ascii_isdigit (value[strspn (value, " ")]) || n_fields <= FIELD_FIRST_MOVER)
    return TRUE;

  variant->is_spelled_out = TRUE;
  colour = g_ascii_toupper (*g_strchug (fields[FIELD_FIRST_MOVER]));
  if (colour == 'W' || colour == 'B')
    variant->first_mover = colour == 'W' ? CK_SIDE_LIGHT : CK_SIDE_DARK;

  for (guint i = FIELD_WIDTH; i <= FIELD_HEIGHT && i < n_fields; i++)
    if (get_number (fields[i]) != (guint64) grid->size)
      return FALSE;

  /* The large board has one numbering, though PlayOK names another corner. */
  if (grid->n_squares == CK_PDN_SMALL_BOARD && n_fields > FIELD_NOTATION &&
      *g_strchug (fields[FIELD_NOTATION]) != '\0')
    read_notation (fields[FIELD_NOTATION],
                   n_fields > FIELD_INVERTED && *g_strchug (fields[FIELD_INVERTED]) == '1',
                   variant);

  return TRUE;
}

CkPdnTagging
ck_pdn_variant_parse (const char *game_type, const char *name, CkPdnVariant *variant, char **cause)
{
  const char *value = game_type != NULL ? game_type : name;
  CkVariant found;

  if (value == NULL)
    return CK_PDN_TAGGED_AS_NOTHING;

  if (!find_by_number (value, &found) && !find_by_name (value, &found))
    {
      if (is_called (value, EMPTY_NAMES))
        return CK_PDN_TAGGED_AS_NOTHING;
    }
  else if (found != CK_VARIANT_ENGLISH && name != NULL && is_called (name, FOREIGN_GAMES))
    value = name;
  else
    {
      *variant = ck_pdn_variant_get_usual (found);
      if (read_long_form (value, variant))
        {
          if (found == CK_VARIANT_ENGLISH && name != NULL &&
              g_ascii_strcasecmp (name, CK_PDN_CASUAL) == 0)
            variant->variant = CK_VARIANT_CASUAL;

          return CK_PDN_TAGGED_AS_KNOWN;
        }
    }

  *cause = describe_foreign (value);

  return CK_PDN_TAGGED_AS_FOREIGN;
}

CkPdnTagging
ck_pdn_variant_parse_classic (const char *value, CkPdnVariant *variant, char **cause)
{
  g_autofree char *shown = NULL;
  CkVariant numbered;
  gboolean has_number;

  if (value == NULL)
    return CK_PDN_TAGGED_AS_NOTHING;

  has_number = find_by_number (value, &numbered);
  *variant = ck_pdn_variant_get_usual (CK_VARIANT_ENGLISH);

  if (((has_number && numbered == CK_VARIANT_ENGLISH) || is_called_english (value)) &&
      read_long_form (value, variant))
    return CK_PDN_TAGGED_AS_KNOWN;

  shown = shorten (value);
  *cause = has_number && kinds[numbered].cause != NULL
               ? g_strdup (_ (kinds[numbered].cause))
               : g_strdup_printf (_ ("This is the variant “%s”, not English draughts"), shown);

  return CK_PDN_TAGGED_AS_FOREIGN;
}
