/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-judge.h"

G_BEGIN_DECLS

/* Findings in words: translated, plain text. */

/* What is wrong with the move, without a word on what was better. NULL if nothing is. */
char *ck_explain_fault (const CkJudgement *judgement);
/* The same, followed by the better move. */
char *ck_explain_judgement (const CkJudgement *judgement);

/* Of a move whose line shows the motif for the opponent. NULL for CK_MOTIF_NONE. */
char *ck_explain_loss (CkVariant variant, const CkMotif *motif);
/* Of a move whose line shows the motif for the mover. NULL for CK_MOTIF_NONE. */
char *ck_explain_gain (CkVariant variant, const CkMotif *motif);

G_END_DECLS
