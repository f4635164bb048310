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
  CK_SPRITE_LAST_MOVE,
  CK_SPRITE_CAPTURED,
  CK_SPRITE_HINT,
  CK_SPRITE_CURSOR,
  CK_N_SPRITES
} CkSprite;

/* Both draw in units of one square. A sprite's square is centred on the origin. */
void ck_art_draw_sprite (cairo_t *cr, const CkTheme *theme, int sprite);
void
ck_art_draw_arrow (cairo_t *cr, const CkTheme *theme, const graphene_point_t *points, int n_points);

G_END_DECLS
