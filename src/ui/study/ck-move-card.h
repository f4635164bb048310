/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

#define CK_TYPE_MOVE_CARD (ck_move_card_get_type ())

/* All that is said of the move at a study's cursor: its verdict, its comment, the other moves that
 * could be played, and at the start the review's summary. It announces them. Its buttons use the
 * page's "study" actions.
 *
 * Properties: "study", which is set once, and "compact", to leave the room to something else: it
 * then shows only if some is left over. */
G_DECLARE_FINAL_TYPE (CkMoveCard, ck_move_card, CK, MOVE_CARD, GtkWidget)

G_END_DECLS
