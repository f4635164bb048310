/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* The squares of the only board that files number in more than one way. */
#define CK_PDN_SMALL_BOARD 32
/* Added to an algebraic square of the other colour than a1, which puts it off every board. */
#define CK_PDN_OTHER_COLOUR 64

/* How the squares of an entry differ from those of ck-square.h. All FALSE is no difference. */
typedef struct
{
  gboolean is_turned;   /* Dark starts on 21 to 32 */
  gboolean is_mirrored; /* the numbers in each row run the other way */

  /* Of algebraic squares: */
  gboolean is_dark_on_top; /* Dark starts on ranks 6 to 8 */
  gboolean is_inverted;    /* a1 is not played on */
} CkPdnNumbering;

/* The number of a square such as "c3" with Dark at the bottom, as PlayStrategy counts: a1 is 4. One
 * of the other colour is counted as its mirror image. */
static inline int
ck_pdn_square_from_algebraic (char file, char rank)
{
  int square = ck_square_at (CK_ENGLISH_GRID, rank - '1', 'h' - g_ascii_tolower (file));
  int image = ck_square_at (CK_ENGLISH_GRID, rank - '1', g_ascii_tolower (file) - 'a');

  return image != CK_NO_SQUARE ? image + CK_PDN_OTHER_COLOUR : square;
}

/* The number that a square has in ck-square.h. One that is not on the board stays off it. */
static inline int
ck_pdn_numbering_apply (const CkPdnNumbering *numbering, int square, gboolean is_algebraic)
{
  if (is_algebraic && numbering->is_inverted)
    square = MAX (square - CK_PDN_OTHER_COLOUR, CK_NO_SQUARE);

  if (square < 1 || square > CK_PDN_SMALL_BOARD)
    return square;

  if (!is_algebraic && numbering->is_mirrored)
    square = ((square - 1) ^ 3) + 1;

  return (is_algebraic ? numbering->is_dark_on_top : numbering->is_turned)
             ? CK_PDN_SMALL_BOARD + 1 - square
             : square;
}

G_END_DECLS
