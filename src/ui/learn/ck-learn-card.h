/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ck-topic.h"

G_BEGIN_DECLS

#define CK_TYPE_LEARN_CARD (ck_learn_card_get_type ())

/* A large button that shows what comes next, and how far the player has got.
 *
 * Read-only property "topic". */
G_DECLARE_FINAL_TYPE (CkLearnCard, ck_learn_card, CK, LEARN_CARD, GtkButton)

/* NULL until it is set, which is done once. */
CkTopic *ck_learn_card_get_topic (CkLearnCard *self);
void ck_learn_card_set_topic (CkLearnCard *self, CkTopic *topic);

G_END_DECLS
