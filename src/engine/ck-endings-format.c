/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-endings-format.h"

#define CHOOSE_2(n) ((n) * ((n) -1) / 2)
#define CHOOSE_3(n) (CHOOSE_2 (n) * ((n) -2) / 3)
#define CHOOSE_4(n) (CHOOSE_3 (n) * ((n) -3) / 4)
#define ROW(n)                                                                                     \
  {                                                                                                \
    1, n, CHOOSE_2 (n), CHOOSE_3 (n), CHOOSE_4 (n)                                                 \
  }
#define FOUR_ROWS(n) ROW (n), ROW ((n) + 1), ROW ((n) + 2), ROW ((n) + 3)

static const int binomials[CK_ENGLISH_SQUARES][CK_ENDINGS_MAX_PIECES + 1] = {
  FOUR_ROWS (0),  FOUR_ROWS (4),  FOUR_ROWS (8),  FOUR_ROWS (12),
  FOUR_ROWS (16), FOUR_ROWS (20), FOUR_ROWS (24), FOUR_ROWS (28),
};

/* The ways to share out that many pieces so that each side has one. */
#define N_SHARINGS(n_pieces) ((1U << (n_pieces)) - 2)

#define SIZE_2 ((CHOOSE_2 (CK_ENGLISH_SQUARES) * N_SHARINGS (2)) << 2)
#define SIZE_3 ((CHOOSE_3 (CK_ENGLISH_SQUARES) * N_SHARINGS (3)) << 3)
#define SIZE_4 ((CHOOSE_4 (CK_ENGLISH_SQUARES) * N_SHARINGS (4)) << 4)

static const gsize offsets[CK_ENDINGS_MAX_PIECES + 2] = {
  0, 0, 0, SIZE_2, SIZE_2 + SIZE_3, SIZE_2 + SIZE_3 + SIZE_4,
};

gsize
ck_endings_get_offset (int n_pieces)
{
  return offsets[n_pieces];
}

gsize
ck_endings_get_index (const CkPosition *position)
{
  guint32 waiting = position->pieces[ck_side_other (position->turn)];
  guint32 left = ck_position_occupied (position);
  gboolean is_turned = position->turn == CK_SIDE_LIGHT;
  gsize placing = 0;
  guint sharing = 0;
  guint crowns = 0;
  int n_pieces = 0;

  /* With Light to move the board is read from its far end, which turns it half round. */
  for (; left != 0; n_pieces++)
    {
      int place = is_turned ? __builtin_clz (left) : __builtin_ctz (left);
      int bit = is_turned ? CK_ENGLISH_SQUARES - 1 - place : place;

      placing += binomials[place][n_pieces + 1];
      sharing |= (waiting >> bit & 1) << n_pieces;
      crowns |= (position->kings >> bit & 1) << n_pieces;
      left ^= 1U << bit;
    }

  return offsets[n_pieces] + ((placing * N_SHARINGS (n_pieces) + sharing - 1) << n_pieces) + crowns;
}

CkPosition
ck_endings_get_position (gsize index)
{
  CkPosition position = { .turn = CK_SIDE_DARK };
  int n_pieces = CK_ENDINGS_MAX_PIECES;
  int place = CK_ENGLISH_SQUARES;
  guint within;
  guint sharing;
  int placing;

  while (n_pieces > CK_ENDINGS_MIN_PIECES && index < offsets[n_pieces])
    n_pieces--;

  within = index - offsets[n_pieces];
  sharing = (within >> n_pieces) % N_SHARINGS (n_pieces) + 1;
  placing = (int) ((within >> n_pieces) / N_SHARINGS (n_pieces));

  for (int piece = n_pieces - 1; piece >= 0; piece--)
    {
      do
        place--;
      while (place > 0 && binomials[place][piece + 1] > placing);

      placing -= binomials[place][piece + 1];
      position.pieces[sharing >> piece & 1] |= 1U << place;
      position.kings |= (within >> piece & 1) << place;
    }

  return position;
}

/* GChecksum would take tens of milliseconds, and this has only accidents to catch. Every step can
 * be undone, so a change within one word always shows. */
guint64
ck_endings_compute_checksum (const guint8 *values)
{
  gsize size = ck_endings_count_positions ();
  guint64 sum = size;

  for (gsize i = 0; i < size; i += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, values + i, sizeof word);
      sum = (sum ^ GUINT64_FROM_LE (word)) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      sum ^= sum >> 29;
    }

  return sum;
}
