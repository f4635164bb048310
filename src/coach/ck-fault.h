/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-judgement.h"

G_BEGIN_DECLS

/* Each sets the fault from the position and the two lines, if it finds one. */

/* What a move costs or misses within a few moves. It also sets the missed shot. */
gboolean ck_fault_find_tactical (CkJudgement *judgement);
/* Anything else that can be seen, in lines that have been followed further. */
gboolean ck_fault_find_quiet (CkJudgement *judgement);

/* Cuts the lines to what is worth showing. */
void ck_fault_cut_lines (CkJudgement *judgement);

G_END_DECLS
