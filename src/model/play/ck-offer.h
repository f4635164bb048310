/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ck-draw-answer.h"
#include "model/play/ck-play.h"

G_BEGIN_DECLS

#define CK_TYPE_OFFER (ck_offer_get_type ())

/* A draw that is offered to the computer. It answers when the person is to move, and ends the game
 * if it accepts.
 *
 * Read-only property "answer" (CkDrawAnswer): it holds until the game changes. */
G_DECLARE_FINAL_TYPE (CkOffer, ck_offer, CK, OFFER, GObject)

CkOffer *ck_offer_new (CkPlay *play, CkThinker *thinker);

void ck_offer_make (CkOffer *self);
CkDrawAnswer ck_offer_get_answer (CkOffer *self);

G_END_DECLS
