/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ck-record.h"

G_BEGIN_DECLS

/* Both open a subpage in the window of a widget, and copy what they are given. */

/* One of the player's own games: the shots that they missed in it become puzzles. */
void ck_review_page_open (GtkWidget *from, const CkRecord *record);
/* Anybody's game. The names are plain text, and may be NULL. */
void ck_review_page_open_game (GtkWidget *from,
                               const CkGame *game,
                               const char *dark_name,
                               const char *light_name);

G_END_DECLS
