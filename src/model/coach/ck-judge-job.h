/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

/* ck_judge_move (), off the main thread. */
void ck_thinker_judge_async (CkThinker *thinker,
                             const CkGame *game,
                             guint ply,
                             CkMove move,
                             const CkRequest *request,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
/* NULL if it was cancelled: then user_data may be gone. Free it with g_free (). */
CkJudgement *ck_thinker_judge_finish (CkThinker *thinker, GAsyncResult *result);

G_END_DECLS
