/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ck-score-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/ck-assess.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-properties.h"

#define MIN_HEIGHT 40
#define NATURAL_HEIGHT 72
/* Keeps the marks at the ends and the extremes whole. */
#define INSET 7.0
#define MARK_RADIUS 4.5
#define HATCH_SPACING 9

struct _CkScoreGraph
{
  GtkWidget parent_instance;

  CkReview *review;
  guint ply;
  gboolean flipped;
};

G_DEFINE_FINAL_TYPE (CkScoreGraph, ck_score_graph, GTK_TYPE_WIDGET)

enum
{
  PROP_FLIPPED = 1,
  PROP_REVIEW,
};

static guint ply_chosen_signal;

/* The colours stand for the two sides, so they are the same in every style. */
static const GdkRGBA dark_colour = { 0.14F, 0.12F, 0.19F, 1 };
static const GdkRGBA light_colour = { 0.99F, 0.97F, 0.92F, 1 };
static const GdkRGBA middle_colour = { 0.55F, 0.55F, 0.55F, 0.7F };
static const GdkRGBA hatch_colour = { 0.55F, 0.55F, 0.55F, 0.45F };
static const GdkRGBA cursor_colour = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA mistake_colour = { 1, 0.47F, 0, 1 };
static const GdkRGBA blunder_colour = { 0.88F, 0.11F, 0.14F, 1 };

static guint
get_length (CkScoreGraph *self)
{
  return ck_review_get_length (self->review);
}

static double
get_ply_width (CkScoreGraph *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET, 1) / MAX (get_length (self), 1);
}

static double
get_x (CkScoreGraph *self, guint ply)
{
  return INSET + ply * get_ply_width (self);
}

static double
get_y (CkScoreGraph *self, guint ply)
{
  double middle = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;
  int score = 0;

  ck_review_get_score (self->review, ply, &score);

  return middle + ck_score_get_outlook (self->flipped ? -score : score) * (middle - INSET);
}

static void
draw_areas (CkScoreGraph *self, cairo_t *cr, int width, int height)
{
  guint last = ck_review_count_judged (self->review);
  double end = ck_review_is_finished (self->review) ? width : round (get_x (self, last));

  gdk_cairo_set_source_rgba (cr, self->flipped ? &light_colour : &dark_colour);
  cairo_rectangle (cr, 0, 0, end, height);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, self->flipped ? &dark_colour : &light_colour);
  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, get_y (self, 0));
  for (guint ply = 0; ply <= last; ply++)
    cairo_line_to (cr, get_x (self, ply), get_y (self, ply));
  cairo_line_to (cr, end, get_y (self, last));
  cairo_line_to (cr, end, height);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &middle_colour);
  cairo_rectangle (cr, 0, floor (height / 2.0), width, 1);
  cairo_fill (cr);
}

static gboolean
is_proved (CkScoreGraph *self, guint ply)
{
  int score;

  return ck_review_get_score (self->review, ply, &score) &&
         ck_score_is_proved (score, ck_review_get_proof (self->review, ply));
}

static void
hatch_proved_plies (CkScoreGraph *self, cairo_t *cr, int width, int height)
{
  double reach = get_ply_width (self) / 2;

  for (guint ply = 0; ply <= get_length (self); ply++)
    {
      double left = ply > 0 ? round (get_x (self, ply) - reach) : 0;
      double right = ply < get_length (self) ? round (get_x (self, ply) + reach) : width;

      if (is_proved (self, ply))
        cairo_rectangle (cr, left, 0, right - left, height);
    }

  cairo_save (cr);
  cairo_clip (cr);

  for (int x = 0; x < width + height; x += HATCH_SPACING)
    {
      cairo_move_to (cr, x, 0);
      cairo_line_to (cr, x - height, height);
    }

  gdk_cairo_set_source_rgba (cr, &hatch_colour);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* A disc for a turning point, and a larger diamond if it is a blunder. */
static void
draw_mark (cairo_t *cr, double x, double y, gboolean is_blunder)
{
  const double reach = MARK_RADIUS * G_SQRT2;

  if (is_blunder)
    {
      cairo_move_to (cr, x, y - reach);
      cairo_line_to (cr, x + reach, y);
      cairo_line_to (cr, x, y + reach);
      cairo_line_to (cr, x - reach, y);
      cairo_close_path (cr);
    }
  else
    {
      cairo_arc (cr, x, y, MARK_RADIUS - 1, 0, 2 * G_PI);
    }

  gdk_cairo_set_source_rgba (cr, is_blunder ? &blunder_colour : &mistake_colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
ck_score_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CkScoreGraph *self = CK_SCORE_GRAPH (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));

  draw_areas (self, cr, width, height);
  hatch_proved_plies (self, cr, width, height);

  gdk_cairo_set_source_rgba (cr, &cursor_colour);
  cairo_rectangle (cr, round (get_x (self, self->ply)) - 1, 0, 2, height);
  cairo_fill (cr);

  for (guint ply = 0; (ply = ck_review_find_turning_point (self->review, ply, 1)) != 0;)
    draw_mark (cr, get_x (self, ply), get_y (self, ply),
               ck_review_get_judgement (self->review, ply - 1)->verdict == CK_VERDICT_BLUNDER);

  cairo_destroy (cr);
}

static void
refresh (CkScoreGraph *self)
{
  const CkDocument *document = ck_cursor_get_document (ck_review_get_cursor (self->review));
  g_autofree char *place = NULL;
  g_autofree char *text = NULL;
  int score = 0;
  gboolean is_known;
  CkProof proof;

  self->ply = ck_review_get_ply (self->review);
  place = ck_words_name_node (ck_node_get_at_ply (document->root, self->ply));
  is_known = ck_review_get_score (self->review, self->ply, &score);
  proof = ck_review_get_proof (self->review, self->ply);

  text = g_strjoin (
      ". ", place,
      is_known ? ck_words_for_standing (score, proof, ck_review_get_listener (self->review)) : NULL,
      NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) get_length (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) self->ply,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  ck_describe (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (CkScoreGraph *self, double ply)
{
  g_signal_emit (self, ply_chosen_signal, 0, (guint) CLAMP (round (ply), 0, get_length (self)));
}

/* A press near a mark means that mark: a ply may be narrower than anyone can aim. */
static void
on_drag_begin (CkScoreGraph *self, double x, double y, GtkGesture *gesture)
{
  double nearest = (x - INSET) / get_ply_width (self);
  double least_distance = 2 * MARK_RADIUS;

  for (guint ply = 0; (ply = ck_review_find_turning_point (self->review, ply, 1)) != 0;)
    {
      double distance = hypot (get_x (self, ply) - x, get_y (self, ply) - y);

      if (distance < least_distance)
        {
          least_distance = distance;
          nearest = ply;
        }
    }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, nearest);
}

static void
on_drag_update (CkScoreGraph *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x;

  if (fabs (offset_x) > MARK_RADIUS && gtk_gesture_drag_get_start_point (gesture, &x, NULL))
    choose (self, (x + offset_x - INSET) / get_ply_width (self));
}

static gboolean
step (GtkWidget *widget, GVariant *plies, gpointer user_data)
{
  CkScoreGraph *self = CK_SCORE_GRAPH (widget);

  choose (self, (double) self->ply + g_variant_get_int32 (plies));

  return TRUE;
}

static void
ck_score_graph_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = MIN_HEIGHT;
  *natural = NATURAL_HEIGHT;
}

static void
follow (CkScoreGraph *self, CkReview *review)
{
  if (!g_set_object (&self->review, review))
    return;

  g_signal_connect_object (review, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ck_review_get_cursor (review), "notify::node", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
}

static void
ck_score_graph_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkScoreGraph *self = CK_SCORE_GRAPH (object);

  if (id == PROP_FLIPPED)
    self->flipped = g_value_get_boolean (value);
  else if (id == PROP_REVIEW)
    follow (self, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ck_score_graph_finalize (GObject *object)
{
  g_clear_object (&CK_SCORE_GRAPH (object)->review);

  G_OBJECT_CLASS (ck_score_graph_parent_class)->finalize (object);
}

static void
ck_score_graph_class_init (CkScoreGraphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_score_graph_set_property;
  object_class->finalize = ck_score_graph_finalize;
  widget_class->measure = ck_score_graph_measure;
  widget_class->snapshot = ck_score_graph_snapshot;

  g_object_class_install_property (
      object_class, PROP_FLIPPED,
      g_param_spec_boolean ("flipped", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  ck_class_install_link (klass, PROP_REVIEW, "review", CK_TYPE_REVIEW);

  ply_chosen_signal = g_signal_new ("ply-chosen", CK_TYPE_SCORE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "scoregraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
ck_score_graph_init (CkScoreGraph *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_tooltip_text (widget, _ ("Who Stood Better"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Who Stood Better"), -1);
}
