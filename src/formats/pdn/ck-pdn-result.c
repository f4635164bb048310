/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-result.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-glyph.h"
#include "rules/ck-movegen.h"

#define DOUBLE_FORFEIT "0-0"

static const struct
{
  const char *text;
  CkResult result;
} results[] = {
  { "1-0", CK_RESULT_DARK },          { "0-1", CK_RESULT_LIGHT },    { "1/2-1/2", CK_RESULT_DRAW },
  { "2-0", CK_RESULT_DARK },          { "0-2", CK_RESULT_LIGHT },    { "1-1", CK_RESULT_DRAW },
  { "½-½", CK_RESULT_DRAW },          { "0.5-0.5", CK_RESULT_DRAW }, { "0,5-0,5", CK_RESULT_DRAW },
  { DOUBLE_FORFEIT, CK_RESULT_NONE },
};

/* Russian files have “1:0”. */
static gboolean
is_dash (char glyph, gboolean is_classic)
{
  return glyph == '-' || (glyph == ':' && !is_classic);
}

static guint
match_text (CkPdnSource *source, guint at, const char *text)
{
  for (; *text != '\0'; text++)
    if (*text == '-')
      {
        char dash;

        at = ck_pdn_skip_spaces (source, at);
        dash = ck_pdn_read_glyph (source, &at);
        if (!is_dash (dash, source->is_classic))
          return 0;

        /* “1: 1-5” has a move's number. */
        if (dash == '-')
          at = ck_pdn_skip_spaces (source, at);
      }
    else if (ck_pdn_source_peek (source, at++) != *text)
      return 0;

  return g_ascii_isdigit (ck_pdn_source_peek (source, at)) ? 0 : at;
}

guint
ck_pdn_result_match (CkPdnSource *source, guint offset, CkResult *result)
{
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      guint end = source->text[offset] == results[i].text[0]
                      ? match_text (source, offset, results[i].text)
                      : 0;

      if (end != 0)
        {
          *result = results[i].result;
          return end;
        }
    }

  return 0;
}

typedef struct
{
  CkPdnEntry *entry;
  CkSide first;
  gboolean is_classic;
} Scoring;

static CkResult
orient (const Scoring *scoring, CkResult result)
{
  if (!ck_result_is_win (result) || scoring->first == CK_SIDE_DARK)
    return result;

  return ck_result_win_for (ck_side_other (ck_result_get_winner (result)));
}

static CkResult
parse_value (const Scoring *scoring, const char *value)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *c = value; *c != '\0'; c = g_utf8_next_char (c))
    {
      char glyph = ck_pdn_glyph_for_character (g_utf8_get_char (c));

      if (glyph != ' ')
        g_string_append_unichar (plain,
                                 is_dash (glyph, scoring->is_classic) ? '-' : g_utf8_get_char (c));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    if (g_str_equal (plain->str, results[i].text))
      return orient (scoring, results[i].result);

  return CK_RESULT_NONE;
}

/* Only a side that cannot move decides: recorded games often play on past a draw. */
static CkResult
get_board_result (const CkPdnEntry *entry)
{
  const CkPosition *position;

  if (entry->document->game == NULL)
    return CK_RESULT_NONE;

  position = &ck_document_get_last_part (entry->document)->last->position;

  return ck_has_moves (position) ? CK_RESULT_NONE
                                 : ck_result_win_for (ck_side_other (position->turn));
}

static void
overrule (CkPdnEntry *entry, CkResult stated, CkResult on_board)
{
  const char *text = ck_result_to_score (entry->variant, stated);

  entry->document->outcome.result = on_board;
  entry->warning =
      g_strdup_printf (on_board == CK_RESULT_DARK
                           /* Translators: %s is a result, such as “0-1” */
                           ? _ ("The file gives the result as %s, but Dark has won on the board")
                           : _ ("The file gives the result as %s, but Light has won on the board"),
                       text);
}

/* Leaves one Result tag, which says what the entry has. Others keep their text under another name.
 */
static void
rewrite_tags (const Scoring *scoring)
{
  CkPdnEntry *entry = scoring->entry;
  const char *score = ck_result_to_score (entry->variant, entry->document->outcome.result);
  gboolean has_result = entry->document->outcome.result != CK_RESULT_NONE;
  gboolean has_tag = FALSE;

  for (guint i = 0; i < entry->document->tags->len; i++)
    {
      CkTag *tag = &g_array_index (entry->document->tags, CkTag, i);

      if (!g_str_equal (tag->name, "Result"))
        continue;

      if (!has_tag &&
          (has_result ? parse_value (scoring, tag->value) == entry->document->outcome.result
                      : g_str_equal (tag->value, DOUBLE_FORFEIT)))
        has_tag = TRUE;
      else if (!has_tag && !ck_tag_value_is_known (tag->value))
        {
          has_tag = TRUE;
          ck_document_set_tag (entry->document, "Result", score);
        }
      else
        {
          g_free (tag->name);
          tag->name = g_strdup (CK_PDN_RESULT_TEXT_TAG);
        }
    }

  if (has_result)
    ck_document_set_tag (entry->document, "Result", score);
}

void
ck_pdn_result_settle (CkPdnEntry *entry, CkResult at_end, CkSide first, gboolean is_classic)
{
  const Scoring scoring = { entry, first, is_classic };
  const char *tag = ck_document_get_tag (entry->document, "Result");
  CkResult on_board = get_board_result (entry);
  CkResult in_tag;

  if (tag == NULL && entry->variant != CK_VARIANT_ENGLISH)
    tag = ck_document_get_tag (entry->document, "Risultato");

  in_tag = tag != NULL ? parse_value (&scoring, tag) : CK_RESULT_NONE;
  entry->document->outcome.result = in_tag != CK_RESULT_NONE ? in_tag : orient (&scoring, at_end);
  if (entry->document->outcome.result != CK_RESULT_NONE && on_board != CK_RESULT_NONE &&
      on_board != entry->document->outcome.result)
    overrule (entry, entry->document->outcome.result, on_board);

  rewrite_tags (&scoring);
}
