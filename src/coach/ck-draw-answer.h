/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-engine.h"

G_BEGIN_DECLS

/* What the computer says to an offer of a draw. */
typedef enum
{
  CK_DRAW_ANSWER_NONE,
  CK_DRAW_ANSWER_ACCEPTED, /* the game is dead, or the computer is worse off */
  CK_DRAW_ANSWER_HAS_A_WIN,
  CK_DRAW_ANSWER_HAS_MORE_PIECES,
  CK_DRAW_ANSWER_STANDS_BETTER,
  CK_DRAW_ANSWER_TOO_EARLY,
} CkDrawAnswer;

/* To the side to move in a game that is not over. Blocks for one search, and has no answer if that
 * is cancelled. */
CkDrawAnswer ck_draw_answer_find (CkEngine *engine, const CkGame *game, const CkRequest *request);

/* Why it declines, as a translated sentence. NULL if it does not. */
const char *ck_draw_answer_explain (CkDrawAnswer answer);

G_END_DECLS
