/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-document.h"

G_BEGIN_DECLS

/* A game without a result is only among the games. */
typedef struct
{
  guint n_games;
  guint n_won[CK_N_SIDES];
  guint n_drawn;
} CkResults;

/* A move that was played from a position, and how those games ended. */
typedef struct
{
  CkMove move;
  CkResults results;
} CkContinuation;

/* Where a game first reaches a position. */
typedef struct
{
  guint game; /* the number that it was added under */
  guint ply;  /* of the main line, counted on through its sequels */
} CkVisit;

/* Finds the games whose main line reaches a position, by whatever moves. Threads may share one to
 * which nothing more is added. */
typedef struct _CkPositionIndex CkPositionIndex;

CkPositionIndex *ck_position_index_new (void);
void ck_position_index_free (CkPositionIndex *self);

/* The document is not kept. Each one needs a number of its own. */
void ck_position_index_add (CkPositionIndex *self, guint game, const CkDocument *document);

/* Counts each game once, where it first reaches the position; one that stops there has a visit and
 * no move. Both arrays are added to, so that several searches can be summed.
 *
 * The CkContinuations are left with the most played first, and equals in the order of their
 * squares. The CkVisits, which may be NULL, are in the order in which the games were added. */
void ck_position_index_search (const CkPositionIndex *self,
                               const CkPosition *position,
                               GArray *continuations,
                               GArray *visits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkPositionIndex, ck_position_index_free)

G_END_DECLS
