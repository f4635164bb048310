/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-move.h"

G_BEGIN_DECLS

/* The most plies that any rules allow with no capture and no man moved. */
#define CK_MAX_QUIET_PLIES 80
#define CK_DRAW_OCCURRENCES 3

/* How far a game has come towards the draws that go by a number of moves. A value. */
typedef struct
{
  int quiet_plies;             /* since the last capture or move of a man */
  int ending_plies;            /* that count towards the limit below */
  const CkEndingLimit *ending; /* or NULL */
} CkDrawCount;

/* For a position with no past. */
CkDrawCount ck_draw_count_begin (const CkPosition *position);
/* The part of the function below that only some endings need. */
void ck_draw_count_follow_ending (CkDrawCount *count, const CkPosition *before, const CkMove *move);

static inline CkDrawCount
ck_draw_count_after (CkDrawCount count, const CkPosition *before, const CkMove *move)
{
  count.quiet_plies = ck_move_is_reversible (before, *move) ? count.quiet_plies + 1 : 0;

  if (ck_position_get_rules (before)->ending_limits[0].moves > 0 && before->kings != 0)
    ck_draw_count_follow_ending (&count, before, move);

  return count;
}

static inline int
ck_variant_get_quiet_limit (CkVariant variant)
{
  return 2 * ck_variant_get_rules (variant)->quiet_moves;
}

/* These give the plies that are left. At zero or below, the game is drawn. */

static inline int
ck_draw_count_get_quiet_left (CkDrawCount count, CkVariant variant)
{
  return ck_variant_get_quiet_limit (variant) - count.quiet_plies;
}

static inline int
ck_draw_count_get_ending_left (CkDrawCount count)
{
  return count.ending != NULL ? 2 * count.ending->moves - count.ending_plies : G_MAXINT;
}

static inline int
ck_draw_count_get_left (CkDrawCount count, CkVariant variant)
{
  return MIN (ck_draw_count_get_quiet_left (count, variant), ck_draw_count_get_ending_left (count));
}

G_END_DECLS
