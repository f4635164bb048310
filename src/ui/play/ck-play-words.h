/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ck-clock.h"
#include "model/play/ck-scoreboard.h"

G_BEGIN_DECLS

/* The game in progress as its players would speak of it: in "you" and in names. All is plain text.
 */

/* "You", "Computer", "Dark" or a name. */
const char *ck_play_words_name (const CkDocument *document, CkSide side);
/* "Your Move", or "Ann to Move". */
char *ck_play_words_turn (const CkDocument *document);
/* "Light starts 2 men short", from the odds of CkOptions. */
char *ck_play_words_odds (CkMode mode, int odds);

/* Of a game that is over: "You Won!", and why. */
char *ck_play_words_result (const CkDocument *document);
char *ck_play_words_reason (const CkDocument *document);
/* The rating or the running score after it. NULL if there is nothing to say. */
char *ck_play_words_standing (const CkDocument *document, const CkScores *scores);
/* "Ann leads 3–2". NULL before their first game. */
char *ck_play_words_running_score (const CkDocument *document, const CkScores *scores);

/* "Ann: 4 minutes and 5 seconds left." */
char *ck_play_words_time_left (const CkDocument *document, CkClock *clock, CkSide side);

G_END_DECLS
