/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/endings/ck-bit-matrix.h"

#include <string.h>

void
ck_bit_matrix_init (CkBitMatrix *self, guint n_rows, guint n_columns)
{
  *self = (CkBitMatrix){ n_rows, n_columns, (n_columns + CK_WORD_BITS - 1) / CK_WORD_BITS };
  self->words = g_new0 (guint32, ck_bit_matrix_count_words (self));
}

void
ck_bit_matrix_clear (CkBitMatrix *self)
{
  g_clear_pointer (&self->words, g_free);
}

void
ck_bit_matrix_zero (CkBitMatrix *self)
{
  memset (self->words, 0, ck_bit_matrix_count_words (self) * sizeof (guint32));
}

/* Swaps the two quarters off the diagonal, then those of each quarter, and so on. */
static inline void
transpose_tile (guint32 *tile)
{
  guint32 mask = 0xFFFF;

#pragma GCC unroll 5
  for (int half = CK_WORD_BITS / 2; half > 0; half /= 2, mask ^= mask << half)
    for (int corner = 0; corner < CK_WORD_BITS; corner += 2 * half)
      for (int i = 0; i < half; i++)
        {
          guint32 difference = (tile[corner + i] >> half ^ tile[corner + half + i]) & mask;

          tile[corner + i] ^= difference << half;
          tile[corner + half + i] ^= difference;
        }
}

void
ck_bit_matrix_transpose (const CkBitMatrix *self, CkBitMatrix *result)
{
  for (guint top = 0; top < self->n_rows; top += CK_WORD_BITS)
    for (guint left = 0; left < self->n_columns; left += CK_WORD_BITS)
      {
        guint height = MIN (CK_WORD_BITS, self->n_rows - top);
        guint width = MIN (CK_WORD_BITS, self->n_columns - left);
        guint32 tile[CK_WORD_BITS] = { 0 };

        for (guint i = 0; i < height; i++)
          tile[i] = ck_bit_matrix_get_row (self, top + i)[left / CK_WORD_BITS];

        transpose_tile (tile);

        for (guint i = 0; i < width; i++)
          ck_bit_matrix_get_row (result, left + i)[top / CK_WORD_BITS] = tile[i];
      }
}
