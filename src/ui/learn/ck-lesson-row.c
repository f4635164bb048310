/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-lesson-row.h"

#include <glib/gi18n.h>

#include "ui/board/ck-diagram.h"
#include "ui/common/ck-announce.h"

#define DIAGRAM_SIZE 56

struct _CkLessonRow
{
  AdwActionRow parent_instance;

  const CkLesson *lesson;
  GtkWidget *done_mark;
};

G_DEFINE_FINAL_TYPE (CkLessonRow, ck_lesson_row, ADW_TYPE_ACTION_ROW)

static void
update (CkLessonRow *self, CkProgress *progress)
{
  gboolean is_done = ck_progress_is_lesson_done (progress, self->lesson->id);

  gtk_widget_set_visible (self->done_mark, is_done);
  ck_describe (GTK_WIDGET (self), is_done ? C_ ("lesson", "Done") : self->lesson->summary);
}

static void
ck_lesson_row_class_init (CkLessonRowClass *klass)
{
}

static void
ck_lesson_row_init (CkLessonRow *self)
{
  self->done_mark =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self->done_mark, "done-mark");
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->done_mark);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
}

static GtkWidget *
make_diagram (const CkLesson *lesson)
{
  GtkWidget *diagram = ck_diagram_new (DIAGRAM_SIZE);
  CkPosition position;
  CkSide bottom = ck_lesson_get_picture (lesson, &position);

  ck_diagram_set_position (CK_DIAGRAM (diagram), &position, bottom);
  gtk_widget_add_css_class (diagram, "lesson-picture");

  return diagram;
}

GtkWidget *
ck_lesson_row_new (const CkLesson *lesson, CkProgress *progress)
{
  CkLessonRow *self =
      g_object_new (CK_TYPE_LESSON_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  self->lesson = lesson;
  g_object_set (self, "title", lesson->title, "subtitle", lesson->summary, NULL);

  if (lesson->steps->len > 0)
    adw_action_row_add_prefix (ADW_ACTION_ROW (self), make_diagram (lesson));

  g_signal_connect_object (progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, progress);

  return GTK_WIDGET (self);
}

const CkLesson *
ck_lesson_row_get_lesson (CkLessonRow *self)
{
  return self->lesson;
}
