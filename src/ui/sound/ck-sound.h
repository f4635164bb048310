/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CK_SOUND_RATE_HZ 44100

typedef enum
{
  CK_SOUND_MOVE,
  CK_SOUND_CAPTURE,
  CK_SOUND_CROWNING,
  CK_SOUND_END,
  CK_SOUND_WIN,
  CK_SOUND_LOSS,
  CK_SOUND_SHORT_OF_TIME,
  CK_N_SOUNDS
} CkSound;

/* The sound as one channel of floats, at CK_SOUND_RATE_HZ. */
GArray *ck_sound_synthesise (CkSound sound);

G_END_DECLS
