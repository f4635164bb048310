/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CK_WORD_BITS 32

typedef struct
{
  guint n_rows;
  guint n_columns;
  guint row_words;
  guint32 *words;
} CkBitMatrix;

void ck_bit_matrix_init (CkBitMatrix *self, guint n_rows, guint n_columns);
void ck_bit_matrix_clear (CkBitMatrix *self);
void ck_bit_matrix_zero (CkBitMatrix *self);
/* The result must have the right shape already. */
void ck_bit_matrix_transpose (const CkBitMatrix *self, CkBitMatrix *result);

static inline guint32 *
ck_bit_matrix_get_row (const CkBitMatrix *self, guint row)
{
  return self->words + (gsize) row * self->row_words;
}

static inline gsize
ck_bit_matrix_count_words (const CkBitMatrix *self)
{
  return (gsize) self->n_rows * self->row_words;
}

static inline gboolean
ck_bit_matrix_get (const CkBitMatrix *self, guint row, guint column)
{
  return (ck_bit_matrix_get_row (self, row)[column / CK_WORD_BITS] >> column % CK_WORD_BITS) & 1;
}

static inline void
ck_bit_matrix_set (CkBitMatrix *self, guint row, guint column, gboolean value)
{
  guint32 *word = &ck_bit_matrix_get_row (self, row)[column / CK_WORD_BITS];
  guint32 bit = 1U << column % CK_WORD_BITS;

  *word = value ? *word | bit : *word & ~bit;
}

G_END_DECLS
