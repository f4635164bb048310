/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_GAMES_PAGE (ck_games_page_get_type ())

/* The past games, and the way to the collections. It builds its list when it is first shown, and
 * keeps it up to date only while it is.
 *
 * Construct properties "library" and "bookcase". Property "drafts": a widget for the top, or NULL.
 */
G_DECLARE_FINAL_TYPE (CkGamesPage, ck_games_page, CK, GAMES_PAGE, AdwBin)

G_END_DECLS
