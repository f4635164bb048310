/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-lesson-session.h"

struct _CkLessonSession
{
  GObject parent_instance;

  CkExercise *exercise;
  CkProgress *progress;
  const CkLesson *lesson;
  guint step_index;
  guint n_done; /* from the first step, with none skipped */
};

G_DEFINE_FINAL_TYPE (CkLessonSession, ck_lesson_session, G_TYPE_OBJECT)

static void
on_finished (CkLessonSession *self)
{
  if (self->step_index == self->n_done)
    self->n_done++;

  if (self->n_done == self->lesson->steps->len)
    ck_progress_finish_lesson (self->progress, self->lesson->id);
}

static void
ck_lesson_session_finalize (GObject *object)
{
  CkLessonSession *self = CK_LESSON_SESSION (object);

  g_clear_object (&self->exercise);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (ck_lesson_session_parent_class)->finalize (object);
}

static void
ck_lesson_session_class_init (CkLessonSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_lesson_session_finalize;
}

static void
ck_lesson_session_init (CkLessonSession *self)
{
}

CkLessonSession *
ck_lesson_session_new (CkExercise *exercise, CkProgress *progress)
{
  CkLessonSession *self = g_object_new (CK_TYPE_LESSON_SESSION, NULL);

  self->exercise = g_object_ref (exercise);
  self->progress = g_object_ref (progress);
  g_signal_connect_object (exercise, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);

  return self;
}

void
ck_lesson_session_start (CkLessonSession *self, const CkLesson *lesson, guint step_index)
{
  g_return_if_fail (CK_IS_LESSON_SESSION (self));
  g_return_if_fail (step_index < lesson->steps->len);

  if (lesson != self->lesson)
    self->n_done = 0;

  self->lesson = lesson;
  self->step_index = step_index;
  ck_exercise_start (self->exercise, lesson->steps->pdata[step_index]);
}

const CkLesson *
ck_lesson_session_get_lesson (CkLessonSession *self)
{
  return self->lesson;
}

guint
ck_lesson_session_get_step_index (CkLessonSession *self)
{
  return self->step_index;
}

gboolean
ck_lesson_session_is_at_last_step (CkLessonSession *self)
{
  return self->step_index + 1 == self->lesson->steps->len;
}

const CkLesson *
ck_lesson_find_unfinished (CkProgress *progress)
{
  const CkLesson *lesson = ck_lesson_get_next (NULL);

  while (lesson != NULL && ck_progress_is_lesson_done (progress, lesson->id))
    lesson = ck_lesson_get_next (lesson);

  return lesson;
}
