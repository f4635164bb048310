/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-statistics.h"

gboolean
ck_score_for_game (const CkGameSummary *summary, CkScore *score)
{
  if (ck_players_get_mode (summary->seats) != CK_MODE_COMPUTER ||
      !ck_game_summary_has_result (summary))
    return FALSE;

  if (summary->result == CK_RESULT_DRAW)
    *score = CK_SCORE_DRAWN;
  else if (summary->result == ck_result_win_for (ck_players_get_colour (summary->seats)))
    *score = CK_SCORE_WON;
  else
    *score = CK_SCORE_LOST;

  return TRUE;
}

static void
count (CkTally *tally, CkRecentGame game)
{
  tally->games[game.score]++;
  if (game.is_assisted)
    tally->assisted[game.score]++;
}

static CkTally *
get_opening_tally (GArray *openings, const char *name)
{
  CkOpeningTally opening = { name };

  /* The names are interned, and few. */
  for (guint i = 0; i < openings->len; i++)
    if (g_array_index (openings, CkOpeningTally, i).name == name)
      return &g_array_index (openings, CkOpeningTally, i).tally;

  g_array_append_val (openings, opening);

  return &g_array_index (openings, CkOpeningTally, openings->len - 1).tally;
}

static void
count_against_computer (CkStatistics *self, CkRecentGame game, const char *opening)
{
  count (&self->total, game);
  count (&self->levels[game.level], game);
  if (opening != NULL)
    count (get_opening_tally (self->openings, opening), game);

  self->streak = game.score == CK_SCORE_WON ? self->streak + 1 : 0;
  self->best_streak = MAX (self->best_streak, self->streak);

  if (self->n_recent == CK_RECENT_GAMES)
    memmove (self->recent, self->recent + 1, --self->n_recent * sizeof game);
  self->recent[self->n_recent++] = game;
}

static void
count_game (CkStatistics *self, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  CkRecentGame game = { .level = ck_players_get_level (summary->seats),
                        .is_assisted = summary->is_assisted };

  if (!ck_game_summary_has_result (summary))
    return;

  self->n_finished++;
  self->n_captures += summary->n_captures;
  self->n_crownings += summary->n_crownings;

  if (!ck_score_for_game (summary, &game.score))
    self->n_two_players++;
  else if (!summary->is_from_set_position)
    count_against_computer (self, game, summary->opening);
}

static int
compare_openings (gconstpointer a, gconstpointer b)
{
  const CkOpeningTally *first = a;
  const CkOpeningTally *second = b;
  int more = (int) ck_scores_sum (second->tally.games) - (int) ck_scores_sum (first->tally.games);

  return more != 0 ? more : strcmp (first->name, second->name);
}

CkStatistics *
ck_statistics_new (GPtrArray *games)
{
  CkStatistics *self = g_new0 (CkStatistics, 1);

  self->openings = g_array_new (FALSE, FALSE, sizeof (CkOpeningTally));

  for (guint i = 0; i < games->len; i++)
    count_game (self, g_ptr_array_index (games, i));

  g_array_sort (self->openings, compare_openings);

  return self;
}

void
ck_statistics_free (CkStatistics *statistics)
{
  g_array_unref (statistics->openings);
  g_free (statistics);
}
