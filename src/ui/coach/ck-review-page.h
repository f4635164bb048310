/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "formats/pdn/ck-pdn-entry.h"
#include "game/ck-played-game.h"

G_BEGIN_DECLS

/* Both open a subpage in the window of a widget. */

/* One of the player's own games: the shots that they missed in it become puzzles. */
void ck_review_page_open (GtkWidget *from, const CkDocument *record);
/* Anybody's game. The entry must have one, and the names are plain text. */
void ck_review_page_open_entry (GtkWidget *from,
                                CkPdnEntry *entry,
                                const char *dark_name,
                                const char *light_name);

G_END_DECLS
