/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-statistics.h"

#include "model/library/ck-people.h"

typedef struct
{
  CkStatistics *statistics;
  const char *person;
  CkVariant variant;
  /* From a name to its CkTally. */
  GHashTable *openings;
  GHashTable *opponents;
} Counter;

static CkScore
score_for_side (CkResult result, CkSide side)
{
  if (result == CK_RESULT_DRAW)
    return CK_SCORE_DRAWN;

  return result == ck_result_win_for (side) ? CK_SCORE_WON : CK_SCORE_LOST;
}

gboolean
ck_score_for_game (const CkGameSummary *summary, CkScore *score)
{
  if (ck_players_get_mode (summary->seats) != CK_MODE_COMPUTER ||
      !ck_game_summary_has_result (summary))
    return FALSE;

  *score = score_for_side (summary->result, ck_players_get_colour (summary->seats));

  return TRUE;
}

static void
count (CkTally *tally, CkScore score, gboolean is_assisted)
{
  tally->games[score]++;
  if (is_assisted)
    tally->assisted[score]++;
}

static CkTally *
ensure_tally (GHashTable *tallies, const char *name)
{
  CkTally *tally = g_hash_table_lookup (tallies, name);

  if (tally == NULL)
    {
      tally = g_new0 (CkTally, 1);
      g_hash_table_insert (tallies, (gpointer) name, tally);
    }

  return tally;
}

static void
count_against_computer (Counter *counter, const CkGameSummary *summary, CkScore score)
{
  CkStatistics *self = counter->statistics;
  CkRecentGame game = { score, ck_players_get_level (summary->seats),
                        ck_players_get_rating (summary->seats), summary->is_assisted };

  count (&self->total, score, game.is_assisted);
  count (&self->levels[game.level], score, game.is_assisted);
  if (summary->opening != NULL)
    count (ensure_tally (counter->openings, summary->opening), score, game.is_assisted);

  self->streak = score == CK_SCORE_WON ? self->streak + 1 : 0;
  self->best_streak = MAX (self->best_streak, self->streak);

  if (self->n_recent == CK_RECENT_GAMES)
    memmove (self->recent, self->recent + 1, --self->n_recent * sizeof game);
  self->recent[self->n_recent++] = game;

  if (counter->person != NULL &&
      ck_people_rate_game (&self->rating, counter->person, counter->variant, summary))
    {
      CkRatingStep step = { ck_rating_round (self->rating), summary->time_sec };

      g_array_append_val (self->rating_steps, step);
    }
}

static void
count_against_person (Counter *counter, const CkGameSummary *summary, CkSide side)
{
  const char *opponent = ck_game_summary_get_person (summary, ck_side_other (side));

  count (ensure_tally (counter->opponents, opponent), score_for_side (summary->result, side),
         summary->is_assisted);
}

static void
count_game (Counter *counter, const CkGameSummary *summary)
{
  CkStatistics *self = counter->statistics;
  gboolean counts[CK_N_SIDES];
  CkScore score;

  if (summary->variant != counter->variant || !ck_game_summary_has_result (summary))
    return;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      const char *person = ck_game_summary_get_person (summary, side);

      counts[side] =
          person != NULL && (counter->person == NULL || g_str_equal (person, counter->person));
      self->n_captures += counts[side] ? summary->n_captures[side] : 0;
      self->n_crownings += counts[side] ? summary->n_crownings[side] : 0;
    }

  if (!counts[CK_SIDE_DARK] && !counts[CK_SIDE_LIGHT])
    return;

  self->n_finished++;

  if (!ck_score_for_game (summary, &score))
    {
      self->n_two_players++;

      /* Two who gave no names cannot be told apart. */
      if (counts[CK_SIDE_DARK] != counts[CK_SIDE_LIGHT])
        count_against_person (counter, summary,
                              counts[CK_SIDE_DARK] ? CK_SIDE_DARK : CK_SIDE_LIGHT);
    }
  else if (!summary->is_from_set_position)
    {
      count_against_computer (counter, summary, score);
    }
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const CkNamedTally *first = a;
  const CkNamedTally *second = b;
  int more = (int) ck_scores_sum (second->tally.games) - (int) ck_scores_sum (first->tally.games);

  return more != 0 ? more : strcmp (first->name, second->name);
}

static void
clear_named_tally (gpointer data)
{
  g_free (((CkNamedTally *) data)->name);
}

static GArray *
list_tallies (GHashTable *tallies)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (CkNamedTally));
  GHashTableIter iter;
  gpointer name, tally;

  g_array_set_clear_func (list, clear_named_tally);
  g_hash_table_iter_init (&iter, tallies);

  while (g_hash_table_iter_next (&iter, &name, &tally))
    {
      CkNamedTally named = { g_strdup (name), *(CkTally *) tally };

      g_array_append_val (list, named);
    }

  g_array_sort (list, compare_tallies);

  return list;
}

CkStatistics *
ck_statistics_new (GPtrArray *games, const char *person, CkVariant variant)
{
  CkStatistics *self = g_new0 (CkStatistics, 1);
  g_autoptr (GHashTable) openings = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) opponents = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Counter counter = { self, person, variant, openings, opponents };

  self->rating = ck_rating_for_newcomer ();
  self->rating_steps = g_array_new (FALSE, FALSE, sizeof (CkRatingStep));

  for (guint i = 0; games != NULL && i < games->len; i++)
    count_game (&counter, ck_game_item_get_summary (g_ptr_array_index (games, i)));

  self->openings = list_tallies (openings);
  self->opponents = list_tallies (opponents);

  return self;
}

void
ck_statistics_free (CkStatistics *statistics)
{
  g_array_unref (statistics->openings);
  g_array_unref (statistics->rating_steps);
  g_array_unref (statistics->opponents);
  g_free (statistics);
}

CkVariantSet
ck_statistics_find_variants (GPtrArray *games, CkVariant *wanted)
{
  CkVariantSet variants = 0;
  CkVariant last = CK_VARIANT_ENGLISH;

  for (guint i = 0; i < games->len; i++)
    {
      const CkGameSummary *summary = ck_game_item_get_summary (games->pdata[i]);

      if (ck_game_summary_has_result (summary))
        {
          last = summary->variant;
          variants |= ck_variant_set (last);
        }
    }

  if ((variants & ck_variant_set (*wanted)) == 0)
    *wanted = last;

  return variants;
}
