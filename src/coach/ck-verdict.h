/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-request.h"
#include "game/ck-judgement.h"

G_BEGIN_DECLS

/* For a review's first search of each move. A deep review has so many times as many. */
#define CK_REVIEW_NODES 60000
#define CK_DEEP_REVIEW_FACTOR 16

/* From the scores of the best line and the played one, which searches of that size found. */
CkVerdict
ck_verdict_from_lines (const CkLine *best, const CkLine *played, const CkRequest *request);
/* Whether the scores make it a blunder, but a longer search might not. */
gboolean ck_verdict_is_close (const CkLine *best, const CkLine *played, const CkRequest *request);
/* The outlook that the played line throws away, from 0 to 2. */
double ck_verdict_measure_loss (const CkLine *best, const CkLine *played);

G_END_DECLS
