/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-move.h"

G_BEGIN_DECLS

/* The board has 49 pairs of neighbours, and even a board of kings has fewer captures than this. */
#define CK_MAX_MOVES 128

typedef struct
{
  int length;
  CkMove moves[CK_MAX_MOVES];
} CkMoveList;

/* Every legal move: only the captures when there is one. */
void ck_generate_moves (const CkPosition *position, CkMoveList *list);
/* The pieces of a side that could capture if it were that side's turn. */
CkSquares ck_find_capturers (const CkPosition *position, CkSide side);
gboolean ck_has_moves (const CkPosition *position);

static inline gboolean
ck_must_capture (const CkPosition *position)
{
  return ck_find_capturers (position, position->turn) != 0;
}

/* The number of move sequences of that length. */
guint64 ck_perft (const CkPosition *position, int depth);

G_END_DECLS
