/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_EXPLORER_PANEL (ck_explorer_panel_get_type ())

/* The moves that were played from the cursor's position, and the games that reached it; or the
 * opening book's moves. It works only while it is mapped.
 *
 * Properties: "cursor" (CkCursor), "library" (CkLibrary) and "bookcase" (CkBookcase); "source",
 * which is "collection", "book" or "library", and is the next of these while the one that was set
 * is not there; and "show-games", in place of the moves that were played.
 * Signal "move-chosen" (const CkMove *move).
 * Signal "game-chosen" (CkGameItem *item, guint ply): the ply is that of the position in the game's
 * main line, counted on through its sequels. */
G_DECLARE_FINAL_TYPE (CkExplorerPanel, ck_explorer_panel, CK, EXPLORER_PANEL, AdwBin)

G_END_DECLS
