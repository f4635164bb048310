/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/play/ck-adviser.h"

G_BEGIN_DECLS

#define CK_TYPE_PLAY_STATUS (ck_play_status_get_type ())

/* Says how the game stands and why, with the buttons that go with that.
 *
 * Properties: "play" and "adviser". The template binds "news", which screen readers are told. */
G_DECLARE_FINAL_TYPE (CkPlayStatus, ck_play_status, CK, PLAY_STATUS, GtkBox)

G_END_DECLS
