/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"
#include "rules/ck-rating.h"

G_BEGIN_DECLS

#define CK_RECENT_GAMES 20

/* How a game went for a person. */
typedef enum
{
  CK_SCORE_WON,
  CK_SCORE_DRAWN,
  CK_SCORE_LOST,
  CK_N_SCORES
} CkScore;

typedef struct
{
  guint games[CK_N_SCORES];
  guint assisted[CK_N_SCORES]; /* those of the games that were */
} CkTally;

/* Of an opening, or against a person. */
typedef struct
{
  char *name;
  CkTally tally;
} CkNamedTally;

typedef struct
{
  CkScore score;
  CkLevel level;
  int rating; /* the computer's */
  gboolean is_assisted;
} CkRecentGame;

/* A person's rating after one of their games. */
typedef struct
{
  int points;
  gint64 time_sec;
} CkRatingStep;

/* Derived from the past games of one rule set, and never stored. Abandoned games count in none of
 * it. */
typedef struct
{
  guint n_finished;
  guint n_two_players;
  guint n_captures;
  guint n_crownings;

  /* Of games against the computer from the usual start. */
  CkTally total;
  CkTally levels[CK_N_LEVELS];
  guint streak; /* wins in a row, up to the last game */
  guint best_streak;
  CkRecentGame recent[CK_RECENT_GAMES]; /* oldest first */
  guint n_recent;
  GArray *openings; /* of CkNamedTally, the most played first */

  /* Of one person, and empty for everyone. */
  CkRating rating;
  GArray *rating_steps; /* of CkRatingStep, oldest first */
  GArray *opponents;    /* of CkNamedTally, the most played first */
} CkStatistics;

/* The games are as ck_library_get_games () gives them, and NULL is none. The person is as in
 * ck-people.h, and NULL is everyone. */
CkStatistics *ck_statistics_new (GPtrArray *games, const char *person, CkVariant variant);
void ck_statistics_free (CkStatistics *statistics);

/* The rule sets in which a game has been finished. One that is not among them is replaced by that
 * of the last such game, or by English. */
CkVariantSet ck_statistics_find_variants (GPtrArray *games, CkVariant *wanted);

/* Returns FALSE unless the game was against the computer, and played to a result. */
gboolean ck_score_for_game (const CkGameSummary *summary, CkScore *score);

static inline guint
ck_scores_sum (const guint counts[CK_N_SCORES])
{
  return counts[CK_SCORE_WON] + counts[CK_SCORE_DRAWN] + counts[CK_SCORE_LOST];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkStatistics, ck_statistics_free)

G_END_DECLS
