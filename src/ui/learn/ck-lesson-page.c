/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-lesson-page.h"

#include <glib/gi18n.h>

#include "model/learn/ck-lesson-session.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-properties.h"
#include "ui/learn/ck-exercise-view.h"

struct _CkLessonPage
{
  CkSubpage parent_instance;

  CkProgress *progress;
  CkThinker *thinker;
  CkLessonSession *session;
  CkExerciseView *view;
};

G_DEFINE_FINAL_TYPE (CkLessonPage, ck_lesson_page, CK_TYPE_SUBPAGE)

enum
{
  PROP_PROGRESS = 1,
  PROP_THINKER,
};

static gboolean
is_step_done (CkLessonPage *self)
{
  return ck_exercise_get_state (ck_exercise_view_get_exercise (self->view)) == CK_EXERCISE_DONE;
}

static const char *
get_next_label (CkLessonPage *self)
{
  const CkLesson *lesson = ck_lesson_session_get_lesson (self->session);

  if (!is_step_done (self))
    return _ ("_Skip");
  if (!ck_lesson_session_is_at_last_step (self->session))
    return _ ("_Continue");
  if (lesson->leads_to_game)
    return _ ("_Play a Game");

  return ck_lesson_get_next (lesson) != NULL ? _ ("_Next Lesson") : _ ("_Finish");
}

static void
update (CkLessonPage *self)
{
  const CkLesson *lesson = ck_lesson_session_get_lesson (self->session);
  guint index = ck_lesson_session_get_step_index (self->session);
  g_autofree char *place = g_strdup_printf (_ ("Step %u of %u"), index + 1, lesson->steps->len);

  ck_subpage_set_title (CK_SUBPAGE (self), lesson->title);
  ck_subpage_set_subtitle (CK_SUBPAGE (self), lesson->course->title);
  ck_exercise_view_set_heading (self->view, lesson->steps->len > 1 ? place : lesson->summary,
                                (double) (index + is_step_done (self)) / lesson->steps->len);
  ck_exercise_view_set_next_label (self->view, get_next_label (self));
}

static void
on_next (CkLessonPage *self)
{
  const CkLesson *lesson = ck_lesson_session_get_lesson (self->session);
  const CkLesson *next = ck_lesson_get_next (lesson);

  if (!ck_lesson_session_is_at_last_step (self->session))
    ck_lesson_session_start (self->session, lesson,
                             ck_lesson_session_get_step_index (self->session) + 1);
  else if (lesson->leads_to_game && is_step_done (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", NULL);
  else if (next != NULL)
    ck_lesson_session_start (self->session, next, 0);
  else
    ck_navigation_pop (GTK_WIDGET (self));
}

static void
on_restart_clicked (CkLessonPage *self)
{
  ck_lesson_session_start (self->session, ck_lesson_session_get_lesson (self->session),
                           ck_lesson_session_get_step_index (self->session));
}

static void
ck_lesson_page_closed (CkSubpage *page)
{
  ck_exercise_view_close (CK_LESSON_PAGE (page)->view);
}

static void
ck_lesson_page_dispose (GObject *object)
{
  g_clear_object (&CK_LESSON_PAGE (object)->session);

  G_OBJECT_CLASS (ck_lesson_page_parent_class)->dispose (object);
}

static void
ck_lesson_page_constructed (GObject *object)
{
  CkLessonPage *self = CK_LESSON_PAGE (object);
  CkExercise *exercise;

  G_OBJECT_CLASS (ck_lesson_page_parent_class)->constructed (object);

  exercise = ck_exercise_view_create_exercise (self->view, self->thinker);
  self->session = ck_lesson_session_new (exercise, self->progress);
  g_signal_connect_object (exercise, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
ck_lesson_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkLessonPage *self = CK_LESSON_PAGE (object);

  switch (id)
    {
    case PROP_PROGRESS:
      self->progress = g_value_dup_object (value);
      break;
    case PROP_THINKER:
      self->thinker = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_lesson_page_finalize (GObject *object)
{
  CkLessonPage *self = CK_LESSON_PAGE (object);

  g_clear_object (&self->progress);
  g_clear_object (&self->thinker);

  G_OBJECT_CLASS (ck_lesson_page_parent_class)->finalize (object);
}

static void
ck_lesson_page_class_init (CkLessonPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ck_lesson_page_constructed;
  object_class->set_property = ck_lesson_page_set_property;
  object_class->finalize = ck_lesson_page_finalize;
  object_class->dispose = ck_lesson_page_dispose;
  CK_SUBPAGE_CLASS (klass)->closed = ck_lesson_page_closed;

  ck_class_install_model (klass, PROP_PROGRESS, "progress", CK_TYPE_PROGRESS);
  ck_class_install_model (klass, PROP_THINKER, "thinker", CK_TYPE_THINKER);

  g_type_ensure (CK_TYPE_EXERCISE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkLessonPage, view);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_restart_clicked);
}

static void
ck_lesson_page_init (CkLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_lesson_page_open (GtkWidget *from,
                     CkProgress *progress,
                     CkThinker *thinker,
                     const CkLesson *lesson)
{
  CkLessonPage *self =
      g_object_new (CK_TYPE_LESSON_PAGE, "progress", progress, "thinker", thinker, NULL);

  ck_lesson_session_start (self->session, lesson, 0);
  ck_navigation_push (from, CK_SUBPAGE (self));
}
