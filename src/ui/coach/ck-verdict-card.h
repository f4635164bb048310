/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ck-walkthrough.h"

G_BEGIN_DECLS

#define CK_TYPE_VERDICT_CARD (ck_verdict_card_get_type ())

/* Says in words what a walkthrough shows, and announces it. */
G_DECLARE_FINAL_TYPE (CkVerdictCard, ck_verdict_card, CK, VERDICT_CARD, GtkBox)

/* The walkthrough is past the start of the game. */
void ck_verdict_card_show (CkVerdictCard *self, CkWalkthrough *walk);
/* Adds why the last pick on the table moved nothing, or takes that away again. */
void ck_verdict_card_show_refusal (CkVerdictCard *self, CkTable *table);

G_END_DECLS
