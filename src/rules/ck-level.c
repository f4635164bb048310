/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-level.h"

static const char *const nicks[CK_N_LEVELS] = {
  "easy", "normal", "hard", "expert", "master", "matched",
};

const char *
ck_level_to_nick (CkLevel level)
{
  g_return_val_if_fail (level < CK_N_LEVELS, NULL);

  return nicks[level];
}

gboolean
ck_level_from_nick (const char *nick, CkLevel *level)
{
  for (CkLevel candidate = 0; candidate < CK_N_LEVELS; candidate++)
    if (g_strcmp0 (nick, nicks[candidate]) == 0)
      {
        *level = candidate;
        return TRUE;
      }

  return FALSE;
}
