/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "ui/sound/ck-sound.h"

G_BEGIN_DECLS

#define CK_TYPE_SOUND_PLAYER (ck_sound_player_get_type ())
G_DECLARE_FINAL_TYPE (CkSoundPlayer, ck_sound_player, CK, SOUND_PLAYER, GObject)

/* Sends the sound library's complaints, such as of a home that it cannot write to, to the system's
 * log instead of the terminal. It changes the environment: call it before any thread starts. */
void ck_sound_player_prepare_process (void);

CkSoundPlayer *ck_sound_player_new (void);

gboolean ck_sound_player_get_enabled (CkSoundPlayer *self);
void ck_sound_player_set_enabled (CkSoundPlayer *self, gboolean enabled);

/* Returns at once. Where sound cannot be played, nothing happens and nothing is said. */
void ck_sound_player_play (CkSoundPlayer *self, CkSound sound);

G_END_DECLS
