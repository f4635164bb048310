/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/mistakes/ck-mistake-kind.h"

G_BEGIN_DECLS

/* With fewer, nothing is said of a trend. */
#define CK_TREND_MIN_GAMES 10

/* What one person did in one game. */
typedef struct
{
  guint n_moves; /* that they chose among others */
  guint counts[CK_N_MISTAKE_KINDS];
} CkGameMistakes;

typedef enum
{
  CK_TREND_UNKNOWN, /* there are too few games, or the change could be chance */
  CK_TREND_RARER,
  CK_TREND_COMMONER,
} CkTrend;

typedef struct
{
  CkMistakeKind kind;
  guint count;
  CkTrend trend; /* of its rate for each move, from the earlier half of the games to the later */
} CkMistakeRank;

typedef struct
{
  guint n_games;
  guint n_kinds;                           /* that were made at all */
  CkMistakeRank ranks[CK_N_MISTAKE_KINDS]; /* the most frequent first */
} CkMistakeRanking;

/* The games are the newest first, and each has a move. */
CkMistakeRanking ck_mistake_ranking_make (const CkGameMistakes *games, guint n_games);

G_END_DECLS
