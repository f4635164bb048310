/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-course.h"
#include "ui/learn/ck-series-page.h"

G_BEGIN_DECLS

#define CK_TYPE_LESSON_PAGE (ck_lesson_page_get_type ())

/* Plays a built-in lesson, and goes on to those that follow it. */
G_DECLARE_FINAL_TYPE (CkLessonPage, ck_lesson_page, CK, LESSON_PAGE, CkSeriesPage)

/* The rule set is the one that the reader plays. */
CkLessonPage *ck_lesson_page_open (GtkWidget *from,
                                   CkProgress *progress,
                                   CkThinker *thinker,
                                   CkVariant variant,
                                   const CkLesson *lesson);
/* Opens the first lesson of the first course that is not done, or else its first. */
void ck_lesson_page_start_course (GtkWidget *from,
                                  CkProgress *progress,
                                  CkThinker *thinker,
                                  CkVariant variant);

G_END_DECLS
