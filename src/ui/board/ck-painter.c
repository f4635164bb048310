/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-painter.h"

#include <math.h>

#include "rules/ck-notation.h"

#define CURSOR_MAGNIFICATION 1.2F
#define TAKEN_OPACITY 0.5F

static GdkTexture *
render_sprite (const CkPainter *painter, int sprite)
{
  int pixels = painter->sprite_pixels;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  gsize stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_scale (cr, pixels, pixels);
  cairo_translate (cr, 0.5, 0.5);
  ck_art_draw_sprite (cr, painter->theme, sprite, painter->fit);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * pixels,
                                      (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static graphene_rect_t
get_bounds (const CkPainter *painter, graphene_point_t centre, float magnification)
{
  float size = painter->square_size * magnification;

  return GRAPHENE_RECT_INIT (centre.x * painter->square_size - size / 2,
                             centre.y * painter->square_size - size / 2, size, size);
}

static graphene_rect_t
get_board_bounds (const CkPainter *painter)
{
  float size = (float) ck_painter_get_grid (painter)->size * painter->square_size;

  return GRAPHENE_RECT_INIT (0, 0, size, size);
}

/* On whole pixels, also where the squares do not divide a diagram evenly. */
static graphene_rect_t
get_square_bounds (const CkPainter *painter, int square)
{
  graphene_rect_t exact = get_bounds (painter, ck_painter_get_centre (painter, square), 1);
  float x = roundf (exact.origin.x);
  float y = roundf (exact.origin.y);

  return GRAPHENE_RECT_INIT (x, y, roundf (exact.origin.x + exact.size.width) - x,
                             roundf (exact.origin.y + exact.size.height) - y);
}

void
ck_painter_set_up (CkPainter *painter, const CkTheme *theme, float square_size, double scale)
{
  int pixels = MAX ((int) lround (square_size * scale), 1);

  if (theme != painter->theme || pixels != painter->sprite_pixels)
    ck_painter_clear (painter);

  painter->theme = theme;
  painter->square_size = square_size;
  painter->fit = (CkFit){ 0 };
  painter->sprite_pixels = pixels;
}

void
ck_painter_clear (CkPainter *painter)
{
  for (int sprite = 0; sprite < CK_N_SPRITES; sprite++)
    g_clear_object (&painter->sprites[sprite]);
}

/* These two take a row or a column to the screen, and back. */

static int
show_row (const CkPainter *painter, int row)
{
  return painter->flipped ? ck_painter_get_grid (painter)->size - 1 - row : row;
}

static int
show_column (const CkPainter *painter, int column)
{
  gboolean is_reversed = !painter->flipped != !ck_variant_is_mirrored (painter->variant);

  return is_reversed ? ck_painter_get_grid (painter)->size - 1 - column : column;
}

graphene_point_t
ck_painter_get_centre (const CkPainter *painter, int square)
{
  const CkGrid *grid = ck_painter_get_grid (painter);

  return GRAPHENE_POINT_INIT ((float) show_column (painter, ck_square_column (grid, square)) + 0.5F,
                              (float) show_row (painter, ck_square_row (grid, square)) + 0.5F);
}

int
ck_painter_get_square_at (const CkPainter *painter, graphene_point_t point)
{
  return ck_square_at (ck_painter_get_grid (painter), show_row (painter, (int) floorf (point.y)),
                       show_column (painter, (int) floorf (point.x)));
}

void
ck_painter_draw_squares (CkPainter *painter, GtkSnapshot *snapshot)
{
  GdkRGBA light = ck_colour_to_rgba (painter->theme->light_square, 1);
  GdkRGBA dark = ck_colour_to_rgba (painter->theme->dark_square, 1);
  graphene_rect_t bounds = get_board_bounds (painter);

  gtk_snapshot_append_color (snapshot, &light, &bounds);

  for (int square = 1; square <= ck_painter_get_grid (painter)->n_squares; square++)
    {
      bounds = get_square_bounds (painter, square);
      gtk_snapshot_append_color (snapshot, &dark, &bounds);
    }
}

void
ck_painter_draw_pieces (CkPainter *painter,
                        GtkSnapshot *snapshot,
                        const CkPosition *position,
                        CkSquares squares)
{
  for (CkSquares left = ck_position_occupied (position) & squares; left != 0;)
    {
      int square = ck_squares_pop (&left);

      ck_painter_draw_on (painter, snapshot, ck_position_get_piece (position, square),
                          ck_square_set (square));
    }
}

void
ck_painter_draw_taken (CkPainter *painter,
                       GtkSnapshot *snapshot,
                       const CkPosition *position,
                       CkSquares taken,
                       float presence)
{
  if (taken == 0)
    return;

  gtk_snapshot_push_opacity (snapshot, TAKEN_OPACITY * presence);
  ck_painter_draw_pieces (painter, snapshot, position, taken);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_push_opacity (snapshot, presence);
  ck_painter_draw_on (painter, snapshot, CK_SPRITE_TAKEN, taken);
  gtk_snapshot_pop (snapshot);
}

void
ck_painter_draw_on (CkPainter *painter, GtkSnapshot *snapshot, int sprite, CkSquares squares)
{
  while (squares != 0)
    ck_painter_draw_at (painter, snapshot, sprite,
                        ck_painter_get_centre (painter, ck_squares_pop (&squares)), 1);
}

void
ck_painter_draw_at (CkPainter *painter,
                    GtkSnapshot *snapshot,
                    int sprite,
                    graphene_point_t centre,
                    float magnification)
{
  graphene_rect_t bounds = get_bounds (painter, centre, magnification);

  if (painter->fit.shrink != painter->sprite_fit.shrink)
    ck_painter_clear (painter);
  painter->sprite_fit = painter->fit;

  if (painter->sprites[sprite] == NULL)
    painter->sprites[sprite] = render_sprite (painter, sprite);

  gtk_snapshot_append_texture (snapshot, painter->sprites[sprite], &bounds);
}

void
ck_painter_draw_arrow (CkPainter *painter, GtkSnapshot *snapshot, CkMove move)
{
  graphene_point_t points[CK_MAX_HOPS + 1];
  graphene_rect_t bounds = get_bounds (painter, ck_painter_get_centre (painter, move.from), 1);
  int n_points = ck_move_count_hops (move) + 1;
  cairo_t *cr;

  for (int i = 0; i < n_points; i++)
    {
      graphene_rect_t square;

      points[i] = ck_painter_get_centre (painter, ck_move_get_landing (move, i));
      square = get_bounds (painter, points[i], 1);
      graphene_rect_union (&bounds, &square, &bounds);
    }

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_scale (cr, painter->square_size, painter->square_size);
  cairo_translate (cr, 0, painter->fit.drop);
  ck_art_draw_arrow (cr, painter->theme, points, n_points);
  cairo_destroy (cr);
}

void
ck_painter_draw_cursor (CkPainter *painter, GtkSnapshot *snapshot, int square)
{
  graphene_point_t centre = ck_painter_get_centre (painter, square);
  graphene_rect_t bounds = get_bounds (painter, centre, CURSOR_MAGNIFICATION);
  cairo_t *cr;

  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_scale (cr, painter->square_size, painter->square_size);
  cairo_translate (cr, centre.x, centre.y);
  ck_art_draw_cursor (cr, painter->theme);
  cairo_destroy (cr);
}
