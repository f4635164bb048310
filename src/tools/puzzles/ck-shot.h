/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* The fewest moves in which the side to move gets ahead in pieces while its opponent can do nothing
 * but capture, or 0 if there is no such way. It is far cheaper than a search, and no proof of a
 * win.
 */
int ck_shot_measure (const CkPosition *position, int most_moves);

G_END_DECLS
