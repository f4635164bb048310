/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/match/ck-match.h"

G_BEGIN_DECLS

#define CK_CAREER_GAMES 30

/* Sums over careers, for each of their games. */
typedef struct
{
  guint n_careers;
  guint half_points[CK_CAREER_GAMES];
  guint opponents[CK_CAREER_GAMES]; /* the ratings at which Matched played */
} CkCareers;

/* Adds a career: the match's first player begins as a newcomer, and meets Matched at the rating
 * that its results have earned, with each colour in turn. */
gboolean ck_careers_play (CkCareers *careers, const CkMatch *match, GError **error);

/* Means over the games from first to last, which count from 1. The score is from 0 to 1. */
double ck_careers_get_score (const CkCareers *careers, guint first, guint last);
double ck_careers_get_opponent (const CkCareers *careers, guint first, guint last);

G_END_DECLS
