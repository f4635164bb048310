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
 * computer, unassisted and from the usual start. */
gboolean ck_people_rate_game (CkRating *rating, const char *person, const CkGameSummary *summary);
CkRating ck_people_get_rating (GPtrArray *games, const char *person);

G_END_DECLS
