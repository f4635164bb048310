/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ck-board.h"
#include "ui/board/ck-motion.h"

G_BEGIN_DECLS

typedef struct
{
  int square; /* CK_NO_SQUARE unless a pointer holds the touched piece */
  gboolean was_selected;
  gboolean has_moved;
  graphene_point_t point;
} CkBoardDrag;

struct _CkBoard
{
  GtkWidget parent_instance;

  CkTable *table;
  GtkWidget *squares[CK_MAX_SQUARES + 1]; /* as many as the grid has */
  int cursor;
  gboolean uses_keys;
  gboolean last_move_crowned;

  CkPainter painter;
  CkMotion *motion;
  CkBoardDrag drag;
  GdkCursor *hand; /* kept, because each new one is read from the disk */
};

static inline const CkGrid *
ck_board_get_grid (CkBoard *self)
{
  return ck_painter_get_grid (&self->painter);
}

void ck_board_activate_square (CkBoard *self, int square);

/* ck-board-pointer.c */
void ck_board_init_pointer (CkBoard *self);
void ck_board_cancel_drag (CkBoard *self);

/* ck-board-keys.c */
void ck_board_class_init_keys (GtkWidgetClass *widget_class);

/* ck-board-access.c */
void ck_board_init_access (CkBoard *self);
void ck_board_connect_access (CkBoard *self);
void ck_board_announce_selection (CkBoard *self);
/* Makes or removes cells, until there is one for each square of the grid. */
void ck_board_fit_cells (CkBoard *self);
void ck_board_name_squares (CkBoard *self);
void ck_board_number_cells (CkBoard *self);

/* ck-board-drawing.c */
void ck_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
