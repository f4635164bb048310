/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-query.h"

#include "model/library/ck-name-search.h"
#include "model/library/ck-statistics.h"

/* A game with the keys that it is sorted by, in order. */
typedef struct
{
  CkGameItem *item;
  gboolean is_unknown; /* games that lack what is sorted by come last */
  char *text;
  gint64 value;
  gint64 tie_break;
} Match;

static guint
count_words_in (GStrv words, const char *text)
{
  g_autofree char *folded = ck_text_fold (text);
  guint count = 0;

  for (char **word = words; *word != NULL; word++)
    if (strstr (folded, *word) != NULL)
      count++;

  return count;
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

static gboolean
matches_search (GStrv words, const CkGameSummary *summary)
{
  g_autofree char *text = NULL;

  if (words[0] == NULL)
    return TRUE;

  text = g_strjoin (
      " ", or_empty (summary->players[CK_SIDE_DARK]), or_empty (summary->players[CK_SIDE_LIGHT]),
      or_empty (summary->event), or_empty (summary->opening), or_empty (summary->date),
      summary->variant != CK_VARIANT_ENGLISH ? ck_variant_get_name (summary->variant) : "", NULL);

  return count_words_in (words, text) == g_strv_length (words);
}

/* An entry that has no position is of no rule set. */
static CkVariantSet
get_variants (CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);

  return summary->has_position ? ck_variant_set (summary->variant) : 0;
}

static gboolean
matches_opponent (CkOpponentFilter filter, const CkPlayer *seats)
{
  if (filter == CK_OPPONENT_FILTER_ANY)
    return TRUE;
  if (ck_players_get_mode (seats) == CK_MODE_TWO_PLAYERS)
    return filter == CK_OPPONENT_FILTER_PERSON;

  return filter == CK_OPPONENT_FILTER_LEVEL + ck_players_get_level (seats);
}

static gboolean
matches_colour (CkColourFilter filter, CkGameItem *item)
{
  const CkPlayer *seats = ck_game_item_get_summary (item)->seats;
  CkSide side = filter == CK_COLOUR_FILTER_DARK ? CK_SIDE_DARK : CK_SIDE_LIGHT;

  return filter == CK_COLOUR_FILTER_ANY ||
         (ck_players_get_mode (seats) == CK_MODE_COMPUTER && ck_players_get_colour (seats) == side);
}

static gboolean
has_score (const CkGameSummary *summary, CkScore wanted)
{
  CkScore score;

  return ck_score_for_game (summary, &score) && score == wanted;
}

static gboolean
matches_result (CkResultFilter filter, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);

  switch (filter)
    {
    case CK_RESULT_FILTER_WON:
      return has_score (summary, CK_SCORE_WON);
    case CK_RESULT_FILTER_LOST:
      return has_score (summary, CK_SCORE_LOST);
    case CK_RESULT_FILTER_DRAWN:
      return summary->result == CK_RESULT_DRAW;
    case CK_RESULT_FILTER_DARK_WON:
      return summary->result == CK_RESULT_DARK;
    case CK_RESULT_FILTER_LIGHT_WON:
      return summary->result == CK_RESULT_LIGHT;
    case CK_RESULT_FILTER_UNFINISHED:
      return summary->result == CK_RESULT_NONE || summary->result == CK_RESULT_ABANDONED;
    case CK_RESULT_FILTER_FAULTY:
      return summary->fault != NULL;
    default:
      return TRUE;
    }
}

static gboolean
matches_side (const CkQuery *query, CkGameItem *item, CkSide side)
{
  CkResult result = ck_game_item_get_summary (item)->result;

  if (query->colour == (side == CK_SIDE_DARK ? CK_COLOUR_FILTER_LIGHT : CK_COLOUR_FILTER_DARK))
    return FALSE;
  if (query->result == CK_RESULT_FILTER_WON)
    return result == ck_result_win_for (side);
  if (query->result == CK_RESULT_FILTER_LOST)
    return result == ck_result_win_for (ck_side_other (side));

  return matches_result (query->result, item);
}

/* The colour and the result are the player's or, without one, those of the person in a past game.
 */
static gboolean
matches_player (const CkQuery *query, const CkNameSearch *player, CkGameItem *item)
{
  if (player == NULL)
    return matches_result (query->result, item) && matches_colour (query->colour, item);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    if (matches_side (query, item, side) &&
        ck_name_search_matches (player, ck_game_item_get_name (item, side)))
      return TRUE;

  return FALSE;
}

static void
sort_by_text (Match *match, const char *text)
{
  match->is_unknown = text == NULL;
  match->text = ck_text_fold (text);
}

static Match
make_match (CkGameItem *item, CkOrder order)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  Match match = { item, .tie_break = summary->number };

  switch (order)
    {
    case CK_ORDER_NEWEST:
    case CK_ORDER_OLDEST:
      match.is_unknown = summary->time_sec == G_MININT64;
      match.value = match.is_unknown ? 0 : summary->time_sec;
      break;
    case CK_ORDER_LONGEST:
    case CK_ORDER_SHORTEST:
      match.is_unknown = !summary->has_position;
      match.value = summary->n_plies;
      break;
    case CK_ORDER_OPENING:
      sort_by_text (&match, summary->opening);
      break;
    case CK_ORDER_PLAYER:
      sort_by_text (&match, summary->players[CK_SIDE_DARK]);
      break;
    case CK_ORDER_EVENT:
      sort_by_text (&match, summary->event);
      break;
    default:
      break;
    }

  if (order == CK_ORDER_NEWEST || order == CK_ORDER_LONGEST)
    {
      match.value = -match.value;
      match.tie_break = -match.tie_break;
    }

  return match;
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Match *first = a;
  const Match *second = b;
  int by_text = g_strcmp0 (first->text, second->text);

  if (first->is_unknown != second->is_unknown)
    return first->is_unknown ? 1 : -1;
  if (by_text != 0)
    return by_text;
  if (first->value != second->value)
    return first->value < second->value ? -1 : 1;

  return (first->tie_break > second->tie_break) - (first->tie_break < second->tie_break);
}

GPtrArray *
ck_query_run (const CkQuery *query, GPtrArray *games)
{
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  g_auto (GStrv) words = ck_text_split (query->search, " \t\n,");
  g_autoptr (CkNameSearch) player = ck_name_search_new (query->player, query->is_whole_name);
  GPtrArray *found;

  for (guint i = 0; i < games->len; i++)
    {
      CkGameItem *item = g_ptr_array_index (games, i);

      if ((query->variants == 0 || (query->variants & get_variants (item)) != 0) &&
          matches_opponent (query->opponent, ck_game_item_get_summary (item)->seats) &&
          matches_player (query, player, item) &&
          matches_search (words, ck_game_item_get_summary (item)))
        {
          Match match = make_match (item, query->order);

          g_array_append_val (matches, match);
        }
    }

  g_array_sort (matches, compare_matches);
  found = g_ptr_array_new_full (matches->len, g_object_unref);

  for (guint i = 0; i < matches->len; i++)
    {
      g_ptr_array_add (found, g_object_ref (g_array_index (matches, Match, i).item));
      g_free (g_array_index (matches, Match, i).text);
    }

  return found;
}

CkVariantSet
ck_query_find_variants (GPtrArray *games)
{
  CkVariantSet variants = 0;

  for (guint i = 0; games != NULL && i < games->len; i++)
    variants |= get_variants (games->pdata[i]);

  return variants;
}
