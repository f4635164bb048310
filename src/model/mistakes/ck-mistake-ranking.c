/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/mistakes/ck-mistake-ranking.h"

#include <stdlib.h>

/* In standard deviations. Chance goes so far, one way or the other, once in fifty times. */
#define LEAST_CHANGE 2.33

/* Weighs the later games' excess over the common rate against two measures of chance: that of games
 * dealt at random into the halves, so that one bad game makes no trend; and that of mistakes dealt
 * at random to the moves, so that a handful makes none. */
static CkTrend
find_trend (const CkGameMistakes *games, guint n_games, CkMistakeKind kind, guint count)
{
  guint n_later = n_games / 2;
  double n_moves = 0, later_share = 0, excess = 0, squares = 0;
  double variance_of_games, variance_of_moves;

  if (n_games < CK_TREND_MIN_GAMES)
    return CK_TREND_UNKNOWN;

  for (guint i = 0; i < n_games; i++)
    n_moves += games[i].n_moves;

  for (guint i = 0; i < n_games; i++)
    {
      double share = games[i].n_moves / n_moves;
      double residual = games[i].counts[kind] - count * share;

      squares += residual * residual;
      later_share += i < n_later ? share : 0;
      excess += i < n_later ? residual : 0;
    }

  variance_of_games = squares * n_later * (n_games - n_later) / (n_games * (n_games - 1));
  variance_of_moves = count * later_share * (1 - later_share);

  if (excess * excess <= LEAST_CHANGE * LEAST_CHANGE * MAX (variance_of_games, variance_of_moves))
    return CK_TREND_UNKNOWN;

  return excess < 0 ? CK_TREND_RARER : CK_TREND_COMMONER;
}

static int
compare_ranks (const void *a, const void *b)
{
  const CkMistakeRank *first = a;
  const CkMistakeRank *second = b;
  int more = (int) second->count - (int) first->count;

  return more != 0 ? more : (int) first->kind - (int) second->kind;
}

CkMistakeRanking
ck_mistake_ranking_make (const CkGameMistakes *games, guint n_games)
{
  CkMistakeRanking ranking = { n_games };

  for (CkMistakeKind kind = 0; kind < CK_N_MISTAKE_KINDS; kind++)
    {
      guint count = 0;

      for (guint i = 0; i < n_games; i++)
        count += games[i].counts[kind];

      if (count > 0)
        ranking.ranks[ranking.n_kinds++] =
            (CkMistakeRank){ kind, count, find_trend (games, n_games, kind, count) };
    }

  qsort (ranking.ranks, ranking.n_kinds, sizeof *ranking.ranks, compare_ranks);

  return ranking;
}
