/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-art.h"

#include <math.h>

#define PIECE_RADIUS 0.37
/* The face lies this far above the centre, and the foot as far below. */
#define PIECE_LIFT 0.022
#define RING_RADIUS 0.44
/* Of the widest round mark. */
#define OUTER_RADIUS 0.49
#define N_RIDGES 36
/* More than the blur of an edge, so that nothing shows through it. */
#define OVERLAP_PIXELS 1.5

static void
set_colour (cairo_t *cr, CkColour colour, double alpha)
{
  GdkRGBA rgba = ck_colour_to_rgba (colour, alpha);

  gdk_cairo_set_source_rgba (cr, &rgba);
}

static void
add_stop (cairo_pattern_t *pattern, double offset, CkColour colour, double alpha)
{
  GdkRGBA rgba = ck_colour_to_rgba (colour, alpha);

  cairo_pattern_add_color_stop_rgba (pattern, offset, rgba.red, rgba.green, rgba.blue, rgba.alpha);
}

static void
set_gradient (cairo_t *cr, double radius, CkColour top, CkColour bottom)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, -radius, 0, radius);

  add_stop (pattern, 0, top, 1);
  add_stop (pattern, 1, bottom, 1);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
fill_circle (cairo_t *cr, double y, double radius)
{
  add_circle (cr, 0, y, radius);
  cairo_fill (cr);
}

/* A circle, less its middle that an opaque one is about to cover: gradients are slow to fill. */
static void
fill_around (cairo_t *cr, double y, double radius, double covered_radius)
{
  double overlap = OVERLAP_PIXELS;
  double unused = 0;

  cairo_device_to_user_distance (cr, &overlap, &unused);
  add_circle (cr, 0, y, radius);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, y, MAX (covered_radius - overlap, 0), 2 * G_PI, 0);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, double width)
{
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_shadow (cairo_t *cr)
{
  const double y = 0.045;
  const double radius = 0.45;
  cairo_pattern_t *pattern = cairo_pattern_create_radial (0, y, 0.3, 0, y, radius);

  add_stop (pattern, 0, 0x000000, 0.55);
  add_stop (pattern, 0.6, 0x000000, 0.16);
  add_stop (pattern, 1, 0x000000, 0);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
  fill_around (cr, y, radius, PIECE_RADIUS - (y - PIECE_LIFT));
}

static void
draw_ridges (cairo_t *cr)
{
  for (int i = 0; i < N_RIDGES; i++)
    {
      double angle = 2 * G_PI * i / N_RIDGES;

      cairo_move_to (cr, 0.312 * cos (angle), 0.312 * sin (angle));
      cairo_line_to (cr, 0.342 * cos (angle), 0.342 * sin (angle));
    }

  stroke (cr, 0.014);
}

static void
add_crown (cairo_t *cr)
{
  static const double outline[][2] = {
    { -0.14, 0.075 },  { -0.178, -0.085 }, { -0.078, -0.005 }, { 0, -0.135 },
    { 0.078, -0.005 }, { 0.178, -0.085 },  { 0.14, 0.075 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_close_path (cr);

  for (guint tip = 1; tip < G_N_ELEMENTS (outline); tip += 2)
    add_circle (cr, outline[tip][0], outline[tip][1] - 0.012, 0.03);

  cairo_rectangle (cr, -0.14, 0.097, 0.28, 0.046);
}

static void
draw_piece (cairo_t *cr, const CkTheme *theme, CkPiece piece)
{
  CkSide side = ck_piece_side (piece);
  CkColour body = theme->pieces[side];
  CkColour lit = ck_colour_shade (body, side == CK_SIDE_DARK ? 0.24 : 0.9);
  CkColour shaded = ck_colour_shade (body, side == CK_SIDE_DARK ? -0.6 : -0.24);

  draw_shadow (cr);

  set_colour (cr, ck_colour_shade (shaded, -0.14), 1);
  fill_circle (cr, PIECE_LIFT, PIECE_RADIUS);

  /* The rim catches the light from above, and the dish inside it from below. */
  cairo_translate (cr, 0, -PIECE_LIFT);
  set_gradient (cr, PIECE_RADIUS, lit, ck_colour_shade (body, -0.1));
  fill_around (cr, 0, PIECE_RADIUS, PIECE_RADIUS - 0.012);
  set_gradient (cr, PIECE_RADIUS, ck_colour_shade (body, side == CK_SIDE_DARK ? 0.1 : 0.2), body);
  fill_around (cr, 0, PIECE_RADIUS - 0.012, 0.28);
  set_colour (cr, shaded, 0.5);
  draw_ridges (cr);
  set_gradient (cr, 0.28, shaded, lit);
  fill_around (cr, 0, 0.28, 0.262);
  set_gradient (cr, 0.26, ck_colour_shade (body, -0.04), ck_colour_shade (body, 0.02));
  fill_circle (cr, 0, 0.262);

  if (ck_piece_is_king (piece))
    {
      set_gradient (cr, 0.16, ck_colour_shade (theme->crowns[side], 0.18), theme->crowns[side]);
      add_crown (cr);
      cairo_fill (cr);
    }
  else
    {
      set_gradient (cr, 0.16, lit, shaded);
      add_circle (cr, 0, 0, 0.155);
      stroke (cr, 0.016);
    }
}

/* The outline keeps a mark clear on whatever lies under it. */
static void
stroke_outlined (cairo_t *cr, const CkTheme *theme, CkColour colour, double width)
{
  set_colour (cr, theme->outline, 0.45);
  cairo_set_line_width (cr, width + 0.022);
  cairo_stroke_preserve (cr);
  set_colour (cr, colour, 1);
  stroke (cr, width);
}

static void
wash_square (cairo_t *cr, CkColour colour, double alpha)
{
  set_colour (cr, colour, alpha);
  cairo_paint (cr);
}

/* The corners are counted clockwise from the lower right. */
static void
draw_bracket (cairo_t *cr, const CkTheme *theme, int corner)
{
  cairo_save (cr);
  cairo_rotate (cr, corner * G_PI_2);
  cairo_move_to (cr, 0.3, 0.435);
  cairo_line_to (cr, 0.435, 0.435);
  cairo_line_to (cr, 0.435, 0.3);
  set_colour (cr, theme->mark, 1);
  stroke (cr, 0.05);
  cairo_restore (cr);
}

static void
add_rounded_square (cairo_t *cr, double half, double radius)
{
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_arc (cr, half - radius, half - radius, radius, 0, G_PI_2);
      cairo_rotate (cr, G_PI_2);
    }

  cairo_close_path (cr);
}

static void
add_cross (cairo_t *cr, double half)
{
  cairo_move_to (cr, -half, -half);
  cairo_line_to (cr, half, half);
  cairo_move_to (cr, half, -half);
  cairo_line_to (cr, -half, half);
}

static void
draw_round_sprite (cairo_t *cr, const CkTheme *theme, int sprite)
{
  static const double dashes[] = { 0.11, 2 * G_PI * RING_RADIUS / 12 - 0.11 };

  switch (sprite)
    {
    case CK_SPRITE_MOVABLE:
      set_colour (cr, theme->outline, 0.45);
      fill_circle (cr, 0, RING_RADIUS);
      set_colour (cr, theme->mark, 1);
      add_circle (cr, 0, 0, RING_RADIUS + 0.01);
      stroke (cr, 0.04);
      break;
    case CK_SPRITE_SELECTED:
      wash_square (cr, theme->mark, 0.35);
      set_colour (cr, theme->mark, 1);
      fill_circle (cr, 0, OUTER_RADIUS);
      break;
    case CK_SPRITE_DESTINATION:
      add_circle (cr, 0, 0, 0.07);
      stroke_outlined (cr, theme, theme->mark, 0.15);
      break;
    case CK_SPRITE_CAPTURED:
      add_cross (cr, 0.09);
      set_colour (cr, theme->mark, 1);
      stroke (cr, 0.04);
      break;
    case CK_SPRITE_TAKEN:
      add_cross (cr, 0.16);
      stroke_outlined (cr, theme, theme->mark, 0.07);
      break;
    case CK_SPRITE_HINT:
      wash_square (cr, theme->hint, 0.25);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      add_circle (cr, 0, 0, RING_RADIUS);
      stroke_outlined (cr, theme, theme->hint, 0.07);
      break;
    default:
      draw_piece (cr, theme, sprite);
    }
}

CkFit
ck_art_fit_below_corners (double width, double height)
{
  CkFit fit = { 0 };

  /* The art moves down by a part of what it loses, and so stays inside its square. */
  while (hypot (0.5 - width, 0.5 - height + fit.drop) < OUTER_RADIUS * (1 - fit.shrink))
    {
      fit.shrink += 0.01;
      fit.drop = 0.6 * OUTER_RADIUS * fit.shrink;
    }

  return fit;
}

void
ck_art_draw_sprite (cairo_t *cr, const CkTheme *theme, int sprite, CkFit fit)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  switch (sprite)
    {
    case CK_SPRITE_LAST_MOVE:
      wash_square (cr, theme->mark, 0.2);
      draw_bracket (cr, theme, 0);
      draw_bracket (cr, theme, 1);
      break;
    case CK_SPRITE_LEFT_BRACKET:
      draw_bracket (cr, theme, 2);
      break;
    case CK_SPRITE_RIGHT_BRACKET:
      draw_bracket (cr, theme, 3);
      break;
    default:
      cairo_translate (cr, 0, fit.drop);
      cairo_scale (cr, 1 - fit.shrink, 1 - fit.shrink);
      draw_round_sprite (cr, theme, sprite);
    }
}

void
ck_art_draw_cursor (cairo_t *cr, const CkTheme *theme)
{
  add_rounded_square (cr, 0.525, 0.11);
  set_colour (cr, theme->outline, 1);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke_preserve (cr);
  set_colour (cr, 0xFFFFFF, 1);
  stroke (cr, 0.045);
}

static double
angle_between (graphene_point_t from, graphene_point_t to)
{
  return atan2 ((double) to.y - from.y, (double) to.x - from.x);
}

static void
line_to_polar (cairo_t *cr, graphene_point_t centre, double angle, double distance)
{
  cairo_line_to (cr, centre.x + distance * cos (angle), centre.y + distance * sin (angle));
}

void
ck_art_draw_arrow (cairo_t *cr, const CkTheme *theme, const graphene_point_t *points, int n_points)
{
  graphene_point_t tip = points[n_points - 1];
  double back = angle_between (tip, points[n_points - 2]);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  line_to_polar (cr, points[0], angle_between (points[0], points[1]), 0.24);
  for (int i = 1; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);

  cairo_new_sub_path (cr);
  line_to_polar (cr, tip, back - 0.68, 0.3);
  cairo_line_to (cr, tip.x, tip.y);
  line_to_polar (cr, tip, back + 0.68, 0.3);

  stroke_outlined (cr, theme, theme->hint, 0.11);
}
