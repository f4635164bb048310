/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-library.h"
#include "model/play/ck-play.h"

G_BEGIN_DECLS

#define CK_TYPE_SCOREBOARD (ck_scoreboard_get_type ())

/* What the past games say of the players of the game in progress, that game included. */
typedef struct
{
  /* Between two people, by the side that each has now: all their games or, if nothing tells them
   * apart, this run of rematches. */
  guint wins[CK_N_SIDES];
  guint n_draws;

  /* Of the computer's opponent; after this game, if it is rated. */
  int rating;
  gboolean is_rated; /* whether this game has ended, and counts */
  int change;        /* by this game */
} CkScores;

/* The games are as ck_library_get_games () gives them. */
CkScores ck_scores_find (const CkDocument *document, GPtrArray *games);

/* Keeps them up to date.
 *
 * Read-only property "scores" (const CkScores *). */
G_DECLARE_FINAL_TYPE (CkScoreboard, ck_scoreboard, CK, SCOREBOARD, GObject)

CkScoreboard *ck_scoreboard_new (CkPlay *play, CkLibrary *library);

const CkScores *ck_scoreboard_get_scores (CkScoreboard *self);

/* The opponent to suggest after a game: a stronger one after a win, and Matched after a loss to one
 * far above the player. FALSE if that is the same again. */
gboolean
ck_scores_suggest_level (const CkScores *scores, const CkDocument *document, CkLevel *level);

G_END_DECLS
