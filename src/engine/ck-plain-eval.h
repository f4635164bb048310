/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* The evaluations of the levels below Master, in hundredths of a man for the side to move. */
typedef int (*CkEvaluateFunc) (const CkPosition *position);

/* Men and kings alone. */
int ck_evaluate_material (const CkPosition *position);
/* As a novice sees it: men race for the crown, and kings go for the enemy, ahead or behind. */
int ck_evaluate_naively (const CkPosition *position);
/* Material, how far the men have come and, for the side that is ahead, how near its kings are. */
int ck_evaluate_simply (const CkPosition *position);
/* That, the centre, the back row, trading when ahead, and cornering the last pieces. */
int ck_evaluate_positionally (const CkPosition *position);

G_END_DECLS
