/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-exercise.h"
#include "ui/board/ck-board.h"

G_BEGIN_DECLS

#define CK_TYPE_EXERCISE_VIEW (ck_exercise_view_get_type ())

/* A series' exercise: the board, what to do, the feedback, and the buttons. It announces the text,
 * and keeps the focus on whatever is needed next. In a template, children of the type "control" go
 * before the button that goes on.
 *
 * Property "series", which is set once, before it starts. Read-only property "exercise".
 * Actions "exercise.hint", "exercise.show-move", "exercise.retry" and "exercise.show-rules".
 * Signal "next": the reader wants to go on, whether or not the step is done. */
G_DECLARE_FINAL_TYPE (CkExerciseView, ck_exercise_view, CK, EXERCISE_VIEW, AdwBin)

CkExercise *ck_exercise_view_get_exercise (CkExerciseView *self);
CkBoard *ck_exercise_view_get_board (CkExerciseView *self);

G_END_DECLS
