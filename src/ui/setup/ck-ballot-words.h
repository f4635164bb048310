/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-ballot.h"

G_BEGIN_DECLS

/* Of the opening that it begins. */
const char *ck_ballot_get_name (const CkBallot *ballot);
/* By the opening book. */
int ck_ballot_get_dark_score (const CkBallot *ballot);

/* "Hard for Dark". */
const char *ck_words_for_difficulty (int dark_score, gboolean is_in_deck);
/* "11-15 23-18 8-11, Cross, Even for both sides". */
char *ck_ballot_describe (const CkBallot *ballot);

G_END_DECLS
