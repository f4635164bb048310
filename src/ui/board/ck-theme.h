/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* A colour as 0xRRGGBB. */
typedef guint32 CkColour;

/* Pieces and marks keep a contrast of at least 3:1 with the dark squares, on which they stand. */
typedef struct
{
  const char *nick;
  const char *name; /* to be translated in the context "board theme" */
  CkColour light_square;
  CkColour dark_square;
  CkColour pieces[CK_N_SIDES];
  CkColour crowns[CK_N_SIDES];
  CkColour mark;
  CkColour hint;
  CkColour outline;
} CkTheme;

const CkTheme *ck_theme_get_all (guint *n_themes);
/* The first theme if none has that nick. */
const CkTheme *ck_theme_find (const char *nick);

GdkRGBA ck_colour_to_rgba (CkColour colour, double alpha);
/* Towards white for a positive amount and towards black for a negative one; at most 1 either way.
 */
CkColour ck_colour_shade (CkColour colour, double amount);

G_END_DECLS
