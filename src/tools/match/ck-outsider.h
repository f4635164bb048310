/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-request.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* Another program that plays through the engine protocol. */
typedef struct _CkOutsider CkOutsider;

/* The command is split into words as a shell would, but no shell runs it. */
CkOutsider *ck_outsider_start (const char *command, GError **error);
void ck_outsider_free (CkOutsider *outsider);

gboolean ck_outsider_begin_game (CkOutsider *outsider, GError **error);
/* Fills in the move, and the depth and score of the last “info” line, which are 0 without one. */
gboolean ck_outsider_choose (CkOutsider *outsider,
                             const CkGame *game,
                             const CkRequest *request,
                             CkLine *line,
                             GError **error);
GPid ck_outsider_get_pid (const CkOutsider *outsider);

G_END_DECLS
