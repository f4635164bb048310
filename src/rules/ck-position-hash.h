/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Any part of it is as good as any other. */
static inline guint64
ck_position_hash (const CkPosition *position)
{
  CkSquares dark = position->pieces[CK_SIDE_DARK];
  CkSquares light = position->pieces[CK_SIDE_LIGHT];
  guint64 key = (dark << 32 | (guint32) light) * 0x9E3779B97F4A7C15;
  /* What only a large board or other rules add. */
  guint64 rest = (dark >> 32) << 32 | (light >> 32) << 8 | position->variant;

  key = (key ^ key >> 32) + (position->kings << 1 | position->turn) + rest * 0xC2B2AE3D27D4EB4F;
  key *= 0xD6E8FEB86659FD93;
  key = (key ^ key >> 32) * 0xD6E8FEB86659FD93;

  return key ^ key >> 32;
}

G_END_DECLS
