/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_PLAY_PAGE (ck_play_page_get_type ())

/* Properties "settings", "session" and "thinker". */
G_DECLARE_FINAL_TYPE (CkPlayPage, ck_play_page, CK, PLAY_PAGE, AdwBin)

/* To be inserted as "game" above both the page and the header bar. They are disabled while the page
 * is hidden. */
GActionGroup *ck_play_page_get_actions (CkPlayPage *self);

G_END_DECLS
