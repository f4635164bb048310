/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-exercise.h"

G_BEGIN_DECLS

#define CK_TYPE_EXERCISE_VIEW (ck_exercise_view_get_type ())

/* An exercise of its own: the board, what to do, the feedback, and the buttons. It announces the
 * text, and keeps the focus on whatever is needed next.
 *
 * Property "extra-button" (GtkWidget): it goes before the view's own buttons.
 * Signal "next": the reader wants to go on, whether or not the step is done. */
G_DECLARE_FINAL_TYPE (CkExerciseView, ck_exercise_view, CK, EXERCISE_VIEW, AdwBin)

/* Once, before the view is shown. The exercise stays the view's. */
CkExercise *ck_exercise_view_create_exercise (CkExerciseView *self, CkThinker *thinker);
CkExercise *ck_exercise_view_get_exercise (CkExerciseView *self);

/* The heading over the text, and how full the bar above it is. */
void ck_exercise_view_set_heading (CkExerciseView *self, const char *heading, double fraction);
/* The label, with a mnemonic, of the button that goes on. */
void ck_exercise_view_set_next_label (CkExerciseView *self, const char *label);

/* Ends the exercise's replies and searches, for good. */
void ck_exercise_view_close (CkExerciseView *self);

G_END_DECLS
