/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/ck-fen.h"

G_BEGIN_DECLS

/* A position as the parameter of an action: the name of its rule set, and its FEN. */
#define CK_POSITION_PARAMETER "(ss)"

void ck_hand_over_position (GtkWidget *from, const char *action, const CkPosition *position);
/* A parameter that is only a FEN is English. What cannot be read is shown as a problem. */
gboolean ck_take_over_position (GtkWidget *to, GVariant *parameter, CkPosition *position);

G_END_DECLS
