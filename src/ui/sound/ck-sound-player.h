/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/sound/ck-sound.h"

G_BEGIN_DECLS

/* Sends the sound library's complaints, such as of a home that it cannot write to, to the system's
 * log instead of the terminal. It changes the environment: call it before any thread starts. */
void ck_sound_player_prepare_process (void);

/* Returns at once. Where sound cannot be played, nothing happens and nothing is said. */
void ck_sound_player_play (CkSound sound);

G_END_DECLS
