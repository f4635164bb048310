/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-line.h"

G_BEGIN_DECLS

/* The most that any level takes over a move, unless it is asked for another time. */
#define CK_ENGINE_BUDGET_MSEC 1000

/* More would gain little, and each takes memory. */
#define CK_ENGINE_MAX_THREADS 16

/* Called in the searching thread, with the best line, for each depth that is finished. */
typedef void (*CkProgressFunc) (const CkLine *line, gpointer user_data);

/* What is asked of a search. With every member zero, the level's own limits hold. */
typedef struct
{
  int depth;        /* replaces the level's depth, and its time unless that is given too */
  gint64 time_msec; /* replaces the level's time */
  guint64 nodes;    /* Master only: replaces its time, so that the answer is repeatable */
  int threads;      /* Master only: the most that it may use. With nodes it uses one */
  int rating;       /* Matched only: its strength, from CK_RATING_MIN to CK_RATING_MAX */

  const gint *cancelled; /* read atomically; the search ends soon after it is set */
  const gint *hurried;   /* the same, but it then answers as if its time had run out */
  CkProgressFunc progress;
  gpointer progress_data;
} CkRequest;

G_END_DECLS
