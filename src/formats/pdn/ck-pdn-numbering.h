/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* How the squares of an entry differ from the usual ones. All FALSE is no difference. */
typedef struct
{
  gboolean is_turned;      /* Dark starts on 21 to 32 */
  gboolean is_mirrored;    /* the numbers in each row run the other way */
  gboolean is_dark_on_top; /* of algebraic squares: Dark starts on ranks 6 to 8 */
} CkPdnNumbering;

/* The number of a square such as "c3" with Dark at the bottom, as PlayStrategy counts: a1 is 4. */
static inline int
ck_pdn_square_from_algebraic (char file, char rank)
{
  return ck_square_at (CK_ENGLISH_GRID, rank - '1', 'h' - g_ascii_tolower (file));
}

/* The usual number of a square. One that is not on the board stays as it is. */
static inline int
ck_pdn_numbering_apply (const CkPdnNumbering *numbering, int square, gboolean is_algebraic)
{
  if (square < 1 || square > CK_ENGLISH_SQUARES)
    return square;

  if (!is_algebraic && numbering->is_mirrored)
    square = ((square - 1) ^ 3) + 1;

  return (is_algebraic ? numbering->is_dark_on_top : numbering->is_turned)
             ? CK_ENGLISH_SQUARES + 1 - square
             : square;
}

G_END_DECLS
