/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

/* A dialog that edits the names, the event, the date and the result as they are typed, and lists
 * the other tags. */
void ck_game_details_present (GtkWidget *from, CkStudy *study);

G_END_DECLS
