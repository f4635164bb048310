/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ck-theme.h"

G_BEGIN_DECLS

#define CK_TYPE_DIAGRAM (ck_diagram_get_type ())

/* A small still picture of a position, cheap enough for every row of a list. Assistive tools pass
 * over it, so say in text whatever it shows that matters.
 *
 * Property "size": its width and height in pixels, best a multiple of 8. */
G_DECLARE_FINAL_TYPE (CkDiagram, ck_diagram, CK, DIAGRAM, GtkWidget)

GtkWidget *ck_diagram_new (int size);

/* A NULL position is an empty board. */
void ck_diagram_set_position (CkDiagram *self, const CkPosition *position, CkSide bottom);
/* Shows only the middle of the board, larger, and in this theme whatever the user has chosen. */
void ck_diagram_preview_theme (CkDiagram *self, const CkTheme *theme);
/* Shows that piece alone, without a board. */
void ck_diagram_set_piece (CkDiagram *self, CkPiece piece);

G_END_DECLS
