/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"

G_BEGIN_DECLS

/* The move that lost a game. Each of these takes an array of the CkJudgement of its moves. */

/* Whether there is a side whose play lost the game: one that ran out of time did not. */
gboolean ck_outcome_get_loser (CkOutcome outcome, CkSide *loser);

/* The ply of the loser's last fault that left it lost for good, or -1 if no judgement shows one. */
int ck_losing_move_find (const GPtrArray *judgements, CkSide loser);

/* Where the judgements of the whole game show none, looks deeper, back from the end, and judges
 * that move anew, in place. It finds none if the game was lost from the start, or is not lost at
 * its end. FALSE if it was cancelled. */
gboolean ck_losing_move_ensure (CkEngine *engine,
                                const CkGame *game,
                                GPtrArray *judgements,
                                CkSide loser,
                                const CkRequest *request);
/* The first ply that such a search could choose, by the judgements so far. */
guint ck_losing_move_get_earliest (const GPtrArray *judgements, CkSide loser);

G_END_DECLS
