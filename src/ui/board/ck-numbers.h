/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ck-painter.h"

G_BEGIN_DECLS

/* The numbers or coordinates of the squares, for one drawing. Each has an upper corner of its
 * square to itself. Zeroed, it stands for a board without numbers. */
typedef struct
{
  PangoLayout *layout;
  CkSquares at_left;
  CkSquares at_right;
  CkSquares on_wash; /* these are dark, because a mark has tinted their square */
} CkNumbers;

/* Call this before anything is drawn: it has the painter make room for the numbers. */
void ck_numbers_set_up (CkNumbers *numbers, CkPainter *painter, PangoContext *context);
void ck_numbers_clear (CkNumbers *numbers);

/* Takes the numbers out of the corners that the arrows of these moves cross. */
void
ck_numbers_avoid_arrows (CkNumbers *numbers, const CkPainter *painter, const CkMove *moves, int n);
void ck_numbers_draw (const CkNumbers *numbers, const CkPainter *painter, GtkSnapshot *snapshot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkNumbers, ck_numbers_clear)

G_END_DECLS
