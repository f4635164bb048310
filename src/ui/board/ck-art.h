/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "ui/board/ck-theme.h"

G_BEGIN_DECLS

/* What can be drawn on a square. The first sprites are the values of CkPiece. Every mark has a
 * shape of its own, so that none depends on colour. */
typedef enum
{
  CK_SPRITE_MOVABLE = CK_N_PIECES,
  CK_SPRITE_SELECTED,
  CK_SPRITE_DESTINATION,
  CK_SPRITE_LAST_MOVE, /* without its upper brackets, whose corners a number may need */
  CK_SPRITE_LEFT_BRACKET,
  CK_SPRITE_RIGHT_BRACKET,
  CK_SPRITE_CAPTURED,
  CK_SPRITE_TAKEN, /* over a piece that stays until the move ends */
  CK_SPRITE_HINT,
  CK_N_SPRITES
} CkSprite;

/* How pieces and round marks make room in their square. Zeroed, they fill it. */
typedef struct
{
  double shrink; /* a share of their size */
  double drop;   /* below the centre */
} CkFit;

/* Everything here is in units of one square. */

/* The least that keeps a box of that size free in both upper corners. */
CkFit ck_art_fit_below_corners (double width, double height);

/* The square of these two is centred on the origin. The cursor lies around it, not in it. */
void ck_art_draw_sprite (cairo_t *cr, const CkTheme *theme, int sprite, CkFit fit);
void ck_art_draw_cursor (cairo_t *cr, const CkTheme *theme);
void
ck_art_draw_arrow (cairo_t *cr, const CkTheme *theme, const graphene_point_t *points, int n_points);

G_END_DECLS
