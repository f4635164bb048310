/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-rating.h"
#include "rules/ck-variant.h"

G_BEGIN_DECLS

/* A person, as in ck-people.h, and where they stand. */
typedef struct
{
  char *person;
  CkRating rating;
  guint n_finished;
  gboolean has_other_games; /* finished by other rules */
} CkStanding;

/* CkStandings in one rule set, of all who have finished a game in any, and of the others, in the
 * order of their names and with "" last. The games are as ck_library_get_games () gives them. */
GArray *ck_standings_list (GPtrArray *games, CkVariant variant, const char *const *others);

G_END_DECLS
