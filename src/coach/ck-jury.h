/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"

G_BEGIN_DECLS

/* More judges than this are seldom worth their search tables. */
#define CK_JURY_USUAL_SIZE 4

/* Returns FALSE to stop. */
typedef gboolean (*CkJudgedFunc) (guint ply, const CkJudgement *judgement, gpointer user_data);

/* Judges the game's moves from one ply up to another. Each of the request's threads takes moves of
 * its own, so their number changes no finding. The function gets them in order, in the calling
 * thread. FALSE if it stopped, or the request was cancelled. */
gboolean ck_jury_judge (CkEngine *engine,
                        const CkGame *game,
                        guint first_ply,
                        guint end_ply,
                        const CkRequest *request,
                        CkJudgedFunc func,
                        gpointer user_data);

G_END_DECLS
