/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ck-theme.h"
#include "ui/sound/ck-sound-player.h"

G_BEGIN_DECLS

#define CK_TYPE_BOARD_SETTINGS (ck_board_settings_get_type ())

/* How every board looks and sounds.
 *
 * Signal "changed": boards need drawing again. */
G_DECLARE_FINAL_TYPE (CkBoardSettings, ck_board_settings, CK, BOARD_SETTINGS, GObject)

CkBoardSettings *ck_board_settings_get_default (void);

/* Until this is called, boards are wooden, unnumbered and silent. */
void ck_board_settings_follow (CkBoardSettings *self, GSettings *settings);

/* High contrast in the system overrides the chosen theme. */
const CkTheme *ck_board_settings_get_theme (CkBoardSettings *self);
gboolean ck_board_settings_get_show_numbers (CkBoardSettings *self);
void ck_board_settings_play_sound (CkBoardSettings *self, CkSound sound);

G_END_DECLS
