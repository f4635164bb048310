/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

/* All return an array of CkGame. */

/* Only the usual start. */
GPtrArray *ck_list_usual_opening (CkVariant variant);
/* The ballots of the deck, shuffled, so that a short match is a fair sample. */
GPtrArray *ck_list_deck_openings (GRand *rand);
/* Different, roughly even positions after six random plies. */
GPtrArray *ck_list_random_openings (CkVariant variant, GRand *rand, guint n_openings);

G_END_DECLS
