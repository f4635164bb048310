/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-node.h"

G_BEGIN_DECLS

/* Tells a line's comments to someone who has to find one side's moves, without giving any away. A
 * comment waits for that side's next move, and for every later one that it names. */
typedef struct _CkCommentary CkCommentary;

CkCommentary *ck_commentary_new (CkSide side);
void ck_commentary_free (CkCommentary *self);

/* Call it for each node of the line in turn, from the root. */
void ck_commentary_advance (CkCommentary *self, const CkNode *node);
/* The comments that the side's last move or the line's end has set free, as plain text. */
const char *ck_commentary_get_text (const CkCommentary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkCommentary, ck_commentary_free)

G_END_DECLS
