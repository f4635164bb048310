/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-diagram.h"

#include "ui/board/ck-board-settings.h"
#include "ui/board/ck-painter.h"
#include "ui/compat/ck-compat.h"

#define PREVIEW_SQUARES 2

struct _CkDiagram
{
  GtkWidget parent_instance;

  int size;
  CkPosition position;
  CkPiece lone_piece;
  const CkTheme *previewed;
  CkPainter painter;
};

G_DEFINE_FINAL_TYPE (CkDiagram, ck_diagram, GTK_TYPE_WIDGET)

enum
{
  PROP_SIZE = 1,
};

static void
ck_diagram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CkDiagram *self = CK_DIAGRAM (widget);
  const CkTheme *theme = ck_board_settings_get_theme (ck_board_settings_get_default ());
  double scale = ck_compat_get_scale (widget);
  float size = (float) self->size;

  if (self->lone_piece != CK_PIECE_NONE)
    {
      ck_painter_set_up (&self->painter, theme, size, scale);
      ck_painter_draw_at (&self->painter, snapshot, self->lone_piece,
                          GRAPHENE_POINT_INIT (0.5F, 0.5F), 1);
      return;
    }

  if (self->previewed != NULL)
    {
      ck_painter_set_up (&self->painter, self->previewed, size / PREVIEW_SQUARES, scale);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-1.5F * size, -1.5F * size));
    }
  else
    {
      ck_painter_set_up (&self->painter, theme,
                         size / (float) ck_position_get_grid (&self->position)->size, scale);
    }

  ck_painter_draw_squares (&self->painter, snapshot);
  ck_painter_draw_pieces (&self->painter, snapshot, &self->position,
                          ck_position_occupied (&self->position));
}

static void
ck_diagram_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *minimum = *natural = CK_DIAGRAM (widget)->size;
}

static void
ck_diagram_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_SIZE)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  CK_DIAGRAM (object)->size = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
ck_diagram_finalize (GObject *object)
{
  ck_painter_clear (&CK_DIAGRAM (object)->painter);

  G_OBJECT_CLASS (ck_diagram_parent_class)->finalize (object);
}

static void
ck_diagram_class_init (CkDiagramClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_diagram_set_property;
  object_class->finalize = ck_diagram_finalize;
  widget_class->snapshot = ck_diagram_snapshot;
  widget_class->measure = ck_diagram_measure;

  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, 64,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "diagram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ck_diagram_init (CkDiagram *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_halign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);

  g_signal_connect_object (ck_board_settings_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
ck_diagram_new (int size)
{
  return g_object_new (CK_TYPE_DIAGRAM, "size", size, NULL);
}

void
ck_diagram_set_position (CkDiagram *self, const CkPosition *position, CkSide bottom)
{
  g_return_if_fail (CK_IS_DIAGRAM (self));

  self->position = position != NULL ? *position : (CkPosition){ 0 };
  self->painter.variant = self->position.variant;
  self->painter.flipped = bottom == CK_SIDE_DARK;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ck_diagram_preview_theme (CkDiagram *self, const CkTheme *theme)
{
  CkPosition sample = { 0 };

  g_return_if_fail (CK_IS_DIAGRAM (self));

  ck_position_set_piece (&sample, 15, CK_PIECE_DARK_KING);
  ck_position_set_piece (&sample, 18, CK_PIECE_LIGHT_MAN);
  self->previewed = theme;
  ck_diagram_set_position (self, &sample, CK_SIDE_DARK);
}

void
ck_diagram_set_piece (CkDiagram *self, CkPiece piece)
{
  g_return_if_fail (CK_IS_DIAGRAM (self));

  self->lone_piece = piece;
  gtk_widget_add_css_class (GTK_WIDGET (self), "piece");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
