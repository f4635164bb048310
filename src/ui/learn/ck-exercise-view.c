/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-exercise-view.h"

#include <glib/gi18n.h>

#include "model/learn/ck-rules-article.h"
#include "model/learn/ck-series.h"
#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-position-actions.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-text.h"
#include "ui/learn/ck-article.h"

/* The panel's padding below the feedback and the notes, and as much again above them. */
#define NEWS_MARGIN 12
#define MAX_NOTES_CHARACTERS 4000

struct _CkExerciseView
{
  AdwBin parent_instance;

  CkSeries *series;
  gboolean has_left_board; /* it has sent the focus to a button */

  CkBoard *board;
  GtkScrolledWindow *scroller;
  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *news;
  GtkLabel *notes;
  GtkBox *controls;
  GtkWidget *retry_button;
  GtkWidget *next_button;
};

static void ck_exercise_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CkExerciseView,
                               ck_exercise_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      ck_exercise_view_buildable_init))

enum
{
  PROP_SERIES = 1,
  PROP_EXERCISE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint next_signal;
static GtkBuildableIface *parent_buildable;

static CkExercise *
get_exercise (CkExerciseView *self)
{
  return self->series != NULL ? ck_series_get_exercise (self->series) : NULL;
}

static gboolean
has_text (CkExerciseView *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static char *
shorten (CkExerciseView *self, const char *notes)
{
  return ck_shorten_text (notes, MAX_NOTES_CHARACTERS);
}

static char *
get_tone_icon (CkExerciseView *self, CkTone tone)
{
  static const char *const icons[] = {
    [CK_TONE_PLAIN] = "dialog-information-symbolic",
    [CK_TONE_RIGHT] = "object-select-symbolic",
    [CK_TONE_WRONG] = "dialog-warning-symbolic",
  };

  return g_strdup (icons[tone]);
}

static GStrv
get_tone_classes (CkExerciseView *self, CkTone tone)
{
  static const char *const classes[] = {
    [CK_TONE_PLAIN] = "feedback",
    [CK_TONE_RIGHT] = "feedback right",
    [CK_TONE_WRONG] = "feedback wrong",
  };

  return g_strsplit (classes[tone], " ", -1);
}

static GStrv
get_next_classes (CkExerciseView *self, gboolean is_done)
{
  return g_strsplit (is_done ? "text-button suggested-action" : "text-button", " ", -1);
}

static void
announce_task (CkExerciseView *self)
{
  ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->heading));
  ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->text));
}

static void
announce_feedback (CkExerciseView *self)
{
  const char *feedback = ck_exercise_get_feedback (get_exercise (self));

  if (feedback != NULL)
    ck_announce (GTK_WIDGET (self), feedback);
}

static void
announce_retry (CkExerciseView *self)
{
  ck_announce (GTK_WIDGET (self), _ ("The pieces are back. Try again."));
}

static void
announce_notes (CkExerciseView *self)
{
  if (has_text (self, gtk_label_get_text (self->notes)))
    ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->notes));
}

static gboolean
ck_exercise_view_grab_focus (GtkWidget *widget)
{
  CkExerciseView *self = CK_EXERCISE_VIEW (widget);

  switch (ck_exercise_get_state (get_exercise (self)))
    {
    case CK_EXERCISE_WRONG:
      return gtk_widget_grab_focus (self->retry_button);
    case CK_EXERCISE_DONE:
      return gtk_widget_grab_focus (self->next_button);
    default:
      return gtk_widget_grab_focus (GTK_WIDGET (self->board));
    }
}

/* In a small window the feedback and the notes, which come last, would otherwise be out of sight.
 * They are measured, since they may not have their new place yet. */
static void
scroll_to_news (CkExerciseView *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  int width = gtk_widget_get_width (self->news);
  int least_width, height;

  gtk_widget_measure (self->news, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (self->news, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &height, NULL,
                      NULL, NULL);
  gtk_adjustment_set_value (
      adjustment, height > 0 ? gtk_adjustment_get_upper (adjustment) - height - NEWS_MARGIN : 0);
}

static gboolean
scroll_at_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  scroll_to_news (CK_EXERCISE_VIEW (widget));

  return G_SOURCE_REMOVE;
}

/* This comes during a layout, when the text would not follow the scrollbar. */
static void
on_panel_resized (CkExerciseView *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_tick, NULL, NULL);
}

static void
follow_with_focus (CkExerciseView *self)
{
  CkExerciseState state = ck_exercise_get_state (get_exercise (self));
  gboolean needs_button = state == CK_EXERCISE_WRONG || state == CK_EXERCISE_DONE;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && (needs_button || self->has_left_board))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  self->has_left_board = needs_button;
}

static void
on_started (CkExerciseView *self)
{
  ck_board_set_bottom_side (self->board, ck_exercise_get_step (get_exercise (self))->side);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  announce_task (self);
}

static void
give_hint (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_exercise_hint (get_exercise (CK_EXERCISE_VIEW (widget)));
}

static void
show_move (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_exercise_show_move (get_exercise (CK_EXERCISE_VIEW (widget)));
}

static void
retry (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_exercise_retry (get_exercise (CK_EXERCISE_VIEW (widget)));
}

static void
show_rules (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  const CkStep *step = ck_exercise_get_step (get_exercise (CK_EXERCISE_VIEW (widget)));

  ck_article_open (
      widget,
      ck_rules_article_get (step != NULL ? step->start->position.variant : CK_VARIANT_ENGLISH),
      NULL);
}

static gboolean
skip_wait (CkExerciseView *self)
{
  if (!ck_exercise_will_retry (get_exercise (self)))
    return FALSE;

  ck_exercise_retry (get_exercise (self));

  return TRUE;
}

/* A second click belongs to the one that made the move. */
static void
on_board_pressed (CkExerciseView *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (n_presses == 1 && skip_wait (self))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Keys that lead elsewhere keep their meaning, and so do those that press another button. */
static gboolean
on_key_pressed (CkExerciseView *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;
  gboolean is_text = g_unichar_isprint (gdk_keyval_to_unicode (key)) || key == GDK_KEY_Return;
  gboolean has_focus = gtk_widget_is_focus (self->retry_button) ||
                       gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL;

  return has_focus && (is_arrow || is_text) &&
         (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0 && skip_wait (self);
}

static void
on_next_clicked (CkExerciseView *self)
{
  g_signal_emit (self, next_signal, 0);
}

static void
set_series (CkExerciseView *self, CkSeries *series)
{
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  CkExercise *exercise;

  if (series == NULL || self->series != NULL)
    return;

  self->series = g_object_ref (series);
  exercise = get_exercise (self);
  ck_board_set_table (self->board, ck_exercise_get_table (exercise));

  g_signal_connect_object (exercise, "started", G_CALLBACK (on_started), self, flags);
  g_signal_connect_object (exercise, "changed", G_CALLBACK (follow_with_focus), self, flags);
  g_signal_connect_object (exercise, "said", G_CALLBACK (announce_feedback), self, flags);
  g_signal_connect_object (exercise, "retried", G_CALLBACK (announce_retry), self, flags);
  g_signal_connect_object (exercise, "notify::remark", G_CALLBACK (scroll_to_news), self, flags);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SERIES]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXERCISE]);
}

static void
ck_exercise_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_exercise_view_parent_class)->map (widget);

  announce_task (CK_EXERCISE_VIEW (widget));
  announce_feedback (CK_EXERCISE_VIEW (widget));
}

static void
ck_exercise_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkExerciseView *self = CK_EXERCISE_VIEW (object);

  if (id == PROP_SERIES)
    g_value_set_object (value, self->series);
  else if (id == PROP_EXERCISE)
    g_value_set_object (value, get_exercise (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_exercise_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SERIES)
    set_series (CK_EXERCISE_VIEW (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_exercise_view_finalize (GObject *object)
{
  g_clear_object (&CK_EXERCISE_VIEW (object)->series);

  G_OBJECT_CLASS (ck_exercise_view_parent_class)->finalize (object);
}

static void
ck_exercise_view_add_child (GtkBuildable *buildable,
                            GtkBuilder *builder,
                            GObject *child,
                            const char *type)
{
  CkExerciseView *self = CK_EXERCISE_VIEW (buildable);

  if (g_strcmp0 (type, "control") == 0)
    gtk_box_insert_child_after (self->controls, GTK_WIDGET (child),
                                gtk_widget_get_prev_sibling (self->next_button));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
ck_exercise_view_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = ck_exercise_view_add_child;
}

static void
ck_exercise_view_class_init (CkExerciseViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_exercise_view_get_property;
  object_class->set_property = ck_exercise_view_set_property;
  object_class->finalize = ck_exercise_view_finalize;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_exercise_view_grab_focus;
  widget_class->map = ck_exercise_view_map;

  properties[PROP_SERIES] =
      g_param_spec_object ("series", NULL, NULL, CK_TYPE_SERIES, CK_PARAM_STATE);
  properties[PROP_EXERCISE] =
      g_param_spec_object ("exercise", NULL, NULL, CK_TYPE_EXERCISE, CK_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  next_signal = g_signal_new ("next", CK_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, give_hint);
  gtk_widget_class_install_action (widget_class, "exercise.show-move", NULL, show_move);
  gtk_widget_class_install_action (widget_class, "exercise.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "exercise.show-rules", NULL, show_rules);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "exercise.hint",
                                       NULL);

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, heading);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, text);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, news);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, notes);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, controls);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, announce_notes);
  gtk_widget_class_bind_template_callback (widget_class, get_next_classes);
  gtk_widget_class_bind_template_callback (widget_class, get_tone_classes);
  gtk_widget_class_bind_template_callback (widget_class, get_tone_icon);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_board_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, shorten);
}

static void
ck_exercise_view_init (CkExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ck_position_actions_add (self->board, GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_panel_resized), self, G_CONNECT_SWAPPED);
}

CkExercise *
ck_exercise_view_get_exercise (CkExerciseView *self)
{
  return get_exercise (self);
}

CkBoard *
ck_exercise_view_get_board (CkExerciseView *self)
{
  return self->board;
}
