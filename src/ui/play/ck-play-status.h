/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/play/ck-adviser.h"

G_BEGIN_DECLS

#define CK_TYPE_PLAY_STATUS (ck_play_status_get_type ())

/* Says how the game stands and why, with the buttons that go with that. */
G_DECLARE_FINAL_TYPE (CkPlayStatus, ck_play_status, CK, PLAY_STATUS, GtkBox)

void ck_play_status_update (CkPlayStatus *self, CkPlay *play, CkAdviser *adviser);

G_END_DECLS
