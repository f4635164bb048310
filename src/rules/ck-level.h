/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CK_LEVEL_EASY,
  CK_LEVEL_NORMAL,
  CK_LEVEL_HARD,
  CK_LEVEL_EXPERT,
  CK_LEVEL_MASTER,
  CK_LEVEL_MATCHED, /* has no strength of its own: a rating goes with it */
  CK_N_LEVELS
} CkLevel;

/* The name in settings, saved games and on the command line, such as "easy". */
const char *ck_level_to_nick (CkLevel level);
gboolean ck_level_from_nick (const char *nick, CkLevel *level);

G_END_DECLS
