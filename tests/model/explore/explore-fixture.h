/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ck-test.h"
#include "model/collection/ck-collection.h"

/* A game from the usual start that favours the same few openings, as people do. */
CkGame *play_likely_game (GRand *rand, guint n_plies);

/* Runs the main loop until the collection is loaded. */
void load_collection (CkCollection *collection);
CkCollection *open_text (const char *pdn);
