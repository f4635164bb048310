/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_TYPE_LEARN_CARD (ck_learn_card_get_type ())

/* A large button that shows what comes next, and how far the player has got. */
G_DECLARE_FINAL_TYPE (CkLearnCard, ck_learn_card, CK, LEARN_CARD, GtkButton)

void ck_learn_card_set_next (CkLearnCard *self,
                             const char *caption,
                             const char *title,
                             const CkPosition *position,
                             CkSide bottom);
void ck_learn_card_set_progress (CkLearnCard *self, const char *text, double fraction);

G_END_DECLS
