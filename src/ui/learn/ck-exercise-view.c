/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-exercise-view.h"

#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-board.h"
#include "ui/board/ck-position-actions.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-focus.h"

struct _CkExerciseView
{
  AdwBin parent_instance;

  CkExercise *exercise;

  CkBoard *board;
  GtkScrolledWindow *scroller;
  GtkLabel *heading;
  GtkProgressBar *bar;
  GtkLabel *text;
  GtkWidget *feedback;
  GtkImage *feedback_icon;
  GtkLabel *feedback_text;
  GtkBox *controls;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (CkExerciseView, ck_exercise_view, ADW_TYPE_BIN)

enum
{
  PROP_EXTRA_BUTTON = 1,
};

static guint next_signal;

static void
announce_task (CkExerciseView *self)
{
  ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->heading));
  ck_announce (GTK_WIDGET (self), gtk_label_get_text (self->text));
}

static gboolean
ck_exercise_view_grab_focus (GtkWidget *widget)
{
  CkExerciseView *self = CK_EXERCISE_VIEW (widget);

  switch (ck_exercise_get_state (self->exercise))
    {
    case CK_EXERCISE_WRONG:
      return gtk_widget_grab_focus (self->retry_button);
    case CK_EXERCISE_DONE:
      return gtk_widget_grab_focus (self->next_button);
    default:
      return gtk_widget_grab_focus (GTK_WIDGET (self->board));
    }
}

/* In a small window the feedback, which comes last, would otherwise be out of sight. */
static void
scroll_to_news (CkExerciseView *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  gboolean has_feedback = gtk_widget_get_visible (self->feedback);

  gtk_adjustment_set_value (adjustment, has_feedback ? gtk_adjustment_get_upper (adjustment) : 0);
}

static void
show_feedback (CkExerciseView *self)
{
  CkExerciseState state = ck_exercise_get_state (self->exercise);
  CkRefusal refusal = ck_table_get_refusal (ck_exercise_get_table (self->exercise));
  const char *text = ck_exercise_get_feedback (self->exercise);
  const char *classes[] = { "feedback", NULL, NULL };
  const char *icon = "dialog-information-symbolic";

  /* Once the reader has moved, the verdict says what to do next. */
  if (refusal != CK_REFUSAL_NONE && (state == CK_EXERCISE_TO_MOVE || state == CK_EXERCISE_WAITING))
    text = ck_refusal_describe (refusal);

  if (state == CK_EXERCISE_DONE)
    {
      classes[1] = "right";
      icon = "object-select-symbolic";
    }
  else if (state == CK_EXERCISE_WRONG)
    {
      classes[1] = "wrong";
      icon = "dialog-warning-symbolic";
    }

  gtk_widget_set_css_classes (self->feedback, classes);
  gtk_image_set_from_icon_name (self->feedback_icon, icon);
  gtk_label_set_text (self->feedback_text, text != NULL ? text : "");
  gtk_widget_set_visible (self->feedback, text != NULL);
  scroll_to_news (self);
}

static void
on_changed (CkExerciseView *self)
{
  CkExerciseState state = ck_exercise_get_state (self->exercise);
  const char *feedback = ck_exercise_get_feedback (self->exercise);
  gboolean is_wrong = state == CK_EXERCISE_WRONG;
  gboolean is_done = state == CK_EXERCISE_DONE;

  /* The focus moves on before the button that has it is hidden. */
  if (is_wrong)
    gtk_widget_set_visible (self->retry_button, TRUE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (is_wrong || is_done || gtk_widget_is_focus (self->retry_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (self->retry_button, is_wrong);
  gtk_widget_set_visible (self->hint_button, !is_wrong && !is_done);

  if (is_done)
    gtk_widget_add_css_class (self->next_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->next_button, "suggested-action");

  show_feedback (self);

  if (feedback != NULL)
    ck_announce (GTK_WIDGET (self), feedback);
}

static void
on_started (CkExerciseView *self)
{
  const CkStep *step = ck_exercise_get_step (self->exercise);

  ck_board_set_bottom_side (self->board, step->side);
  gtk_label_set_text (self->text, step->text);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  announce_task (self);
}

static void
give_hint (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_exercise_hint (CK_EXERCISE_VIEW (widget)->exercise);
}

static void
on_retry_clicked (CkExerciseView *self)
{
  ck_exercise_retry (self->exercise);
}

static void
on_next_clicked (CkExerciseView *self)
{
  g_signal_emit (self, next_signal, 0);
}

static void
ck_exercise_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_exercise_view_parent_class)->map (widget);

  announce_task (CK_EXERCISE_VIEW (widget));
}

static void
ck_exercise_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EXTRA_BUTTON)
    gtk_box_prepend (CK_EXERCISE_VIEW (object)->controls, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_exercise_view_dispose (GObject *object)
{
  g_clear_object (&CK_EXERCISE_VIEW (object)->exercise);

  G_OBJECT_CLASS (ck_exercise_view_parent_class)->dispose (object);
}

static void
ck_exercise_view_class_init (CkExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ck_exercise_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = ck_exercise_view_dispose;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_exercise_view_grab_focus;
  widget_class->map = ck_exercise_view_map;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_EXTRA_BUTTON,
                                   g_param_spec_object ("extra-button", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  next_signal = g_signal_new ("next", CK_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, give_hint);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "exercise.hint",
                                       NULL);

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, heading);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, bar);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, text);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, feedback);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, feedback_icon);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, feedback_text);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, controls);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, CkExerciseView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_retry_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
ck_exercise_view_init (CkExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ck_position_actions_add (self->board, GTK_WIDGET (self));
}

CkExercise *
ck_exercise_view_create_exercise (CkExerciseView *self, CkThinker *thinker)
{
  g_return_val_if_fail (self->exercise == NULL, NULL);

  self->exercise = ck_exercise_new (thinker);
  ck_board_set_table (self->board, ck_exercise_get_table (self->exercise));

  g_signal_connect_object (self->exercise, "started", G_CALLBACK (on_started), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->exercise, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (ck_exercise_get_table (self->exercise), "changed",
                           G_CALLBACK (show_feedback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (scroll_to_news), self, G_CONNECT_SWAPPED);

  return self->exercise;
}

CkExercise *
ck_exercise_view_get_exercise (CkExerciseView *self)
{
  return self->exercise;
}

void
ck_exercise_view_set_heading (CkExerciseView *self, const char *heading, double fraction)
{
  gtk_label_set_text (self->heading, heading);
  gtk_progress_bar_set_fraction (self->bar, fraction);
}

void
ck_exercise_view_set_next_label (CkExerciseView *self, const char *label)
{
  gtk_button_set_label (GTK_BUTTON (self->next_button), label);
}

void
ck_exercise_view_close (CkExerciseView *self)
{
  ck_exercise_stop (self->exercise);
}
