/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"

G_BEGIN_DECLS

/* "Blunder". */
const char *ck_words_for_verdict (CkVerdict verdict);
/* "Blunders", to head a count. */
const char *ck_words_for_verdicts (CkVerdict verdict);
/* "??": a shape for each verdict, so that none is told by its colour alone. */
const char *ck_verdict_get_mark (CkVerdict verdict);
const char *ck_verdict_get_style_class (CkVerdict verdict);

/* A sentence on who stands better, from Dark's score. */
const char *ck_words_for_standing (int score);
/* "+0.35" or "Wins", from the mover's score. */
char *ck_words_for_score (int score);
/* "Move 3, Dark, 11-15", for the move that is played from a ply. */
char *ck_words_name_ply (const CkGame *game, guint ply);

G_END_DECLS
