/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/ck-move.h"
#include "ui/board/ck-art.h"

G_BEGIN_DECLS

/* Puts the art into a snapshot. It keeps a texture of each sprite at exactly the size on the
 * screen, so that a frame is cheap and sharp. Points are in units of one square, from the top left.
 */
typedef struct
{
  const CkTheme *theme;
  float square_size;
  CkVariant variant; /* gives the grid, and whether it is mirrored */
  gboolean flipped;  /* Dark is at the bottom */
  CkFit fit;

  int sprite_pixels;
  CkFit sprite_fit;
  GdkTexture *sprites[CK_N_SPRITES];
} CkPainter;

/* A painter starts zeroed. Set it up before each drawing, which zeroes its fit. */
void ck_painter_set_up (CkPainter *painter, const CkTheme *theme, float square_size, double scale);
void ck_painter_clear (CkPainter *painter);

static inline const CkGrid *
ck_painter_get_grid (const CkPainter *painter)
{
  return ck_variant_get_grid (painter->variant);
}

graphene_point_t ck_painter_get_centre (const CkPainter *painter, int square);
/* CK_NO_SQUARE on a light square or off the board. */
int ck_painter_get_square_at (const CkPainter *painter, graphene_point_t point);

void ck_painter_draw_squares (CkPainter *painter, GtkSnapshot *snapshot);
void ck_painter_draw_pieces (CkPainter *painter,
                             GtkSnapshot *snapshot,
                             const CkPosition *position,
                             CkSquares squares);
/* Those of its pieces that have been jumped, and wait for the end of the move. They fade away
 * as their presence falls from 1 to 0. */
void ck_painter_draw_taken (CkPainter *painter,
                            GtkSnapshot *snapshot,
                            const CkPosition *position,
                            CkSquares taken,
                            float presence);
void ck_painter_draw_on (CkPainter *painter, GtkSnapshot *snapshot, int sprite, CkSquares squares);
void ck_painter_draw_at (CkPainter *painter,
                         GtkSnapshot *snapshot,
                         int sprite,
                         graphene_point_t centre,
                         float magnification);
void ck_painter_draw_arrow (CkPainter *painter, GtkSnapshot *snapshot, CkMove move);
void ck_painter_draw_cursor (CkPainter *painter, GtkSnapshot *snapshot, int square);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPainter, ck_painter_clear)

G_END_DECLS
