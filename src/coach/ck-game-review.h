/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-jury.h"

G_BEGIN_DECLS

/* Judges every move of a game that ended so and, if it was lost, finds the move that lost it. The
 * function gets each judgement, in order, as soon as nothing can change it. FALSE if it stopped, or
 * the request was cancelled. */
gboolean ck_review_game (CkEngine *engine,
                         const CkGame *game,
                         CkOutcome outcome,
                         const CkRequest *request,
                         CkJudgedFunc func,
                         gpointer user_data);

G_END_DECLS
