/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-numbers.h"

#include <math.h>

#include "rules/ck-notation.h"

/* In units of one square. On a small board the font stays legible for as long as it fits. */
#define FONT_SIZE 0.15
#define MAX_FONT_SIZE 0.23
#define MARGIN 0.035F
#define LEGIBLE_PIXELS 9

static float
get_margin (const CkPainter *painter)
{
  return ceilf (painter->square_size * MARGIN);
}

static PangoRectangle
set_name (PangoLayout *layout, const char *name)
{
  PangoRectangle ink;

  pango_layout_set_text (layout, name, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  return ink;
}

static const char *
get_largest_name (CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (rules->naming == CK_NAMING_ALGEBRAIC)
    return "g4";

  return rules->grid.n_squares >= 44 ? "44" : "30";
}

void
ck_numbers_set_up (CkNumbers *numbers, CkPainter *painter, PangoContext *context)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (context));
  float size = painter->square_size;
  PangoRectangle widest;

  pango_font_description_set_absolute_size (
      font, CLAMP (LEGIBLE_PIXELS, size * FONT_SIZE, size * MAX_FONT_SIZE) * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);

  *numbers = (CkNumbers){ .layout = pango_layout_new (context),
                          .at_left = ck_painter_get_grid (painter)->all };
  pango_layout_set_font_description (numbers->layout, font);

  widest = set_name (numbers->layout, get_largest_name (painter->variant));
  painter->fit = ck_art_fit_below_corners ((get_margin (painter) + (float) widest.width) / size,
                                           (get_margin (painter) + (float) widest.height) / size);
}

void
ck_numbers_clear (CkNumbers *numbers)
{
  g_clear_object (&numbers->layout);
}

void
ck_numbers_avoid_arrows (CkNumbers *numbers, const CkPainter *painter, const CkMove *moves, int n)
{
  CkSquares crossed_left = 0;
  CkSquares crossed_right = 0;

  for (int i = 0; i < n; i++)
    for (int hop = 0; hop < ck_move_count_hops (moves[i]); hop++)
      {
        int ends[] = { ck_move_get_landing (moves[i], hop),
                       ck_move_get_landing (moves[i], hop + 1) };
        graphene_point_t from = ck_painter_get_centre (painter, ends[0]);
        graphene_point_t to = ck_painter_get_centre (painter, ends[1]);

        /* A hop crosses an upper corner of each of its squares but the highest. */
        CkSquares crossed = ck_square_set (ends[to.y > from.y]) |
                            ck_squares_between (ck_painter_get_grid (painter), ends[0], ends[1]);

        if ((to.x > from.x) == (to.y > from.y))
          crossed_left |= crossed;
        else
          crossed_right |= crossed;
      }

  numbers->at_right = numbers->at_left & crossed_left & ~crossed_right;
  numbers->at_left &= ~crossed_left;
}

void
ck_numbers_draw (const CkNumbers *numbers, const CkPainter *painter, GtkSnapshot *snapshot)
{
  float size = painter->square_size;
  float margin = get_margin (painter);

  for (CkSquares left = numbers->at_left | numbers->at_right; left != 0;)
    {
      int square = ck_squares_pop (&left);
      graphene_point_t centre = ck_painter_get_centre (painter, square);
      PangoRectangle ink =
          set_name (numbers->layout, ck_square_get_name (painter->variant, square));
      GdkRGBA colour = ck_colour_to_rgba (
          ck_squares_contain (numbers->on_wash, square) ? painter->theme->outline : 0xFFFFFF, 1);
      float indent = ck_squares_contain (numbers->at_left, square)
                         ? margin
                         : size - margin - (float) ink.width;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (floorf (centre.x) * size + indent - (float) ink.x,
                                          floorf (centre.y) * size + margin - (float) ink.y));
      gtk_snapshot_append_layout (snapshot, numbers->layout, &colour);
      gtk_snapshot_restore (snapshot);
    }
}
