/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-explain.h"

G_BEGIN_DECLS

/* A whole game at a glance, from an array of the CkJudgement of its moves. */

/* Up to three sentences on why it ended so: translated, plain text. */
char *ck_story_tell (const GPtrArray *judgements, CkOutcome outcome, CkSide listener);

/* From 0 to 100, or -1 if the side never had a choice that mattered. */
int ck_story_measure_accuracy (const GPtrArray *judgements, CkSide side);

G_END_DECLS
