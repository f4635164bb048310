/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-theme.h"

#include <glib/gi18n.h>
#include <math.h>

static const CkTheme themes[] = {
  {
      .nick = "wood",
      .name = NC_ ("board theme", "Wood"),
      .light_square = 0xEDD6B0,
      .dark_square = 0xA3704A,
      .pieces = { 0x29211E, 0xFDF5E6 },
      .crowns = { 0xF6CB52, 0x9A5F0B },
      .mark = 0xFFEE8C,
      .hint = 0xC4F1FF,
      .outline = 0x2A1B10,
  },
  {
      .nick = "tournament",
      .name = NC_ ("board theme", "Tournament"),
      .light_square = 0xF0E2B6,
      .dark_square = 0x529E68,
      .pieces = { 0x800C15, 0xFFFFFF },
      .crowns = { 0xFFD966, 0x9A5F0B },
      .mark = 0xFFFDD6,
      .hint = 0x10286E,
      .outline = 0x0E2A16,
  },
  {
      .nick = "slate",
      .name = NC_ ("board theme", "Slate"),
      .light_square = 0xD9E1EB,
      .dark_square = 0x69809D,
      .pieces = { 0x1B202B, 0xF8FAFD },
      .crowns = { 0xF6CB52, 0x9A5F0B },
      .mark = 0xFFEE8C,
      .hint = 0xB8FFD9,
      .outline = 0x141A26,
  },
  {
      .nick = "high-contrast",
      .name = NC_ ("board theme", "High Contrast"),
      .light_square = 0xFFFFFF,
      .dark_square = 0x737373,
      .pieces = { 0x000000, 0xFFFFFF },
      .crowns = { 0xFFFFFF, 0x000000 },
      .mark = 0xFFFF00,
      .hint = 0x66FFFF,
      .outline = 0x000000,
  },
};

const CkTheme *
ck_theme_get_all (guint *n_themes)
{
  *n_themes = G_N_ELEMENTS (themes);

  return themes;
}

const CkTheme *
ck_theme_find (const char *nick)
{
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_strcmp0 (themes[i].nick, nick) == 0)
      return &themes[i];

  return &themes[0];
}

GdkRGBA
ck_colour_to_rgba (CkColour colour, double alpha)
{
  return (GdkRGBA){
    .red = (float) (colour >> 16 & 0xFF) / 255,
    .green = (float) (colour >> 8 & 0xFF) / 255,
    .blue = (float) (colour & 0xFF) / 255,
    .alpha = (float) alpha,
  };
}

CkColour
ck_colour_shade (CkColour colour, double amount)
{
  double target = amount > 0 ? 255 : 0;
  CkColour shaded = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    {
      double channel = colour >> shift & 0xFF;

      shaded |= (CkColour) lround (channel + (target - channel) * fabs (amount)) << shift;
    }

  return shaded;
}
