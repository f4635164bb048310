/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_PLAYER_CHOOSER (ck_player_chooser_get_type ())

/* A dialog's content that offers the names in some games, or every name that fits what is typed.
 *
 * Signal "chosen" (const char *player, gboolean is_whole_name): as a CkQuery wants them. */
G_DECLARE_FINAL_TYPE (CkPlayerChooser, ck_player_chooser, CK, PLAYER_CHOOSER, GtkBox)

/* The array is of CkGameItems, and must not change. */
GtkWidget *ck_player_chooser_new (GPtrArray *games);

G_END_DECLS
