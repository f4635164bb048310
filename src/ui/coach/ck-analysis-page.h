/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/ck-game.h"

G_BEGIN_DECLS

/* Opens a subpage, in the window of a widget, on which one moves either side's pieces from the
 * game's last position and sees the best lines. The game is copied. */
void ck_analysis_page_open (GtkWidget *from, const CkGame *game, CkSide bottom);

G_END_DECLS
