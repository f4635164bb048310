/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-request.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* Plays at the request's rating; one beyond the range counts as its nearer end. Returns FALSE if
 * there is no move or on cancellation. */
gboolean
ck_matched_choose (const CkGame *game, const CkRequest *request, GRand *rand, CkLine *line);

G_END_DECLS
