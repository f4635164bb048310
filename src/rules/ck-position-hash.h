/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Any part of it is as good as any other. */
static inline guint64
ck_position_hash (const CkPosition *position)
{
  guint64 key = (guint64) position->pieces[CK_SIDE_DARK] << 32 | position->pieces[CK_SIDE_LIGHT];

  key *= 0x9E3779B97F4A7C15;
  key = (key ^ key >> 32) + ((guint64) position->kings << 1 | position->turn);
  key *= 0xD6E8FEB86659FD93;
  key = (key ^ key >> 32) * 0xD6E8FEB86659FD93;

  return key ^ key >> 32;
}

G_END_DECLS
