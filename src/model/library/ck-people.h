/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"
#include "rules/ck-rating.h"

G_BEGIN_DECLS

/* What the past games say of the people who played them. A person is a name, or "" for whoever gave
 * none. The games are as ck_library_get_games () gives them, and NULL is none. */

#define CK_MAX_NAME_CHARS 30

/* The names that were given, the one that played last first. */
GStrv ck_people_list (GPtrArray *games);
/* A name as it was typed, without stray blanks and in the spelling of a known one that differs
 * only in case. "" for text that is no name. */
char *ck_people_tidy_name (const char *const *known, const char *typed);

/* Moves the rating by a game and returns TRUE, if the person played it to a result against the
 * computer by those rules, unassisted and from the usual start. */
gboolean ck_people_rate_game (CkRating *rating,
                              const char *person,
                              CkVariant variant,
                              const CkGameSummary *summary);
CkRating ck_people_get_rating (GPtrArray *games, const char *person, CkVariant variant);

/* Whether they have finished a game against it. */
gboolean ck_people_has_played_computer (GPtrArray *games, const char *person);

/* Somebody who gave a name late, and claimed the games against the computer that have none. */
typedef struct
{
  const char *name; /* interned, or NULL for nobody */
  gint64 until_sec; /* the games that had ended by then */
} CkHeir;

/* The stored games stay as they are, so this has to follow each change to them. */
void ck_people_hand_down (GPtrArray *games, CkHeir heir);

G_END_DECLS
