/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-step.h"

G_BEGIN_DECLS

/* What a document asks of someone who practises it. */

/* The players of a game, or else its event. The document may be NULL. */
char *ck_brief_dup_title (const CkDocument *document);
/* Why neither side can practise it, or NULL. With a fault, the document is not looked at. */
char *ck_brief_find_obstacle (const CkDocument *document, const char *fault);

/* The winner; or else, from the usual start, the side that has the fewer variations, as the owner
 * of a repertoire has; or else the side to move. */
CkSide ck_brief_choose_side (const CkDocument *document);

/* To find the side's moves or, if there are none, to reach the document's result against Master. */
CkStep *ck_brief_make_step (CkDocument *document, CkSide side);

G_END_DECLS
