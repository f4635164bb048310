/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-course.h"
#include "model/learn/ck-progress.h"

G_BEGIN_DECLS

#define CK_TYPE_LESSON_ROW (ck_lesson_row_get_type ())

/* Stands for a lesson or an article. A lesson has a picture, and a mark once it is done. */
G_DECLARE_FINAL_TYPE (CkLessonRow, ck_lesson_row, CK, LESSON_ROW, AdwActionRow)

GtkWidget *ck_lesson_row_new (const CkLesson *lesson, CkProgress *progress);
const CkLesson *ck_lesson_row_get_lesson (CkLessonRow *self);

G_END_DECLS
