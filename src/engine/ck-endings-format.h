/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-endings.h"

G_BEGIN_DECLS

/* The file of solved endings is a header and then a byte for each position: 0 for a draw, or else
 * one more than the plies to the end, which are odd for a win and even for a loss.
 *
 * Positions are stored with Dark to move, in order of their number of pieces, then of the squares
 * occupied, then of which pieces are Light's, then of which are kings. */

#define CK_ENDINGS_MAGIC "CkEnd-1\n"
#define CK_ENDINGS_MIN_PIECES 2
#define CK_ENDINGS_DRAW 0

typedef struct
{
  char magic[8];
  guint64 checksum; /* little-endian */
} CkEndingsHeader;

/* The index of the first position with that many pieces; one past the most gives the total. */
gsize ck_endings_get_offset (int n_pieces);
/* Each side must have a piece, and together no more than CK_ENDINGS_MAX_PIECES. */
gsize ck_endings_get_index (const CkPosition *position);
/* The position at an index, with Dark to move. */
CkPosition ck_endings_get_position (gsize index);

guint64 ck_endings_compute_checksum (const guint8 *values);

static inline gsize
ck_endings_count_positions (void)
{
  return ck_endings_get_offset (CK_ENDINGS_MAX_PIECES + 1);
}

static inline guint8
ck_endings_encode (int plies)
{
  return plies + 1;
}

static inline CkSolved
ck_endings_decode (guint8 value)
{
  if (value == CK_ENDINGS_DRAW)
    return (CkSolved){ CK_SOLVED_DRAW, 0 };

  return (CkSolved){ value % 2 == 0 ? CK_SOLVED_WIN : CK_SOLVED_LOSS, value - 1 };
}

G_END_DECLS
