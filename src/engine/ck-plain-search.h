/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-oversight.h"
#include "engine/ck-plain-eval.h"
#include "engine/ck-request.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* Returns what a position is worth, given the score of the evaluation. */
typedef int (*CkReviseFunc) (const CkPosition *position, int score, gpointer user_data);

/* How a level other than Master plays. */
typedef struct
{
  int depth;
  gint64 time_msec;
  guint64 max_nodes;         /* 0 for no limit */
  gboolean follows_captures; /* past its depth, to their end */
  CkEvaluateFunc evaluate;
  CkReviseFunc revise; /* may be NULL */
  gpointer revise_data;
  int slip_percent; /* the share of its moves that it picks with noise on the scores */
  int slip_noise;   /* the most that the noise adds to a score */
  CkOversight oversight;
} CkStyle;

/* Minimax with alpha-beta pruning. Returns FALSE if there is no move or on cancellation. */
gboolean ck_plain_choose (const CkStyle *style,
                          const CkGame *game,
                          const CkRequest *request,
                          GRand *rand,
                          CkLine *line);

/* The score of one legal move at the style's full depth, with no noise. */
int ck_plain_rate (const CkStyle *style, const CkGame *game, CkMove move);

G_END_DECLS
