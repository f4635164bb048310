/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-step.h"
#include "model/play/ck-table.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

#define CK_TYPE_EXERCISE (ck_exercise_get_type ())

typedef enum
{
  CK_EXERCISE_TO_MOVE,
  CK_EXERCISE_WAITING, /* for the opponent's reply, or for the engine's word on a move */
  CK_EXERCISE_WRONG,   /* until ck_exercise_retry () */
  CK_EXERCISE_DONE,
} CkExerciseState;

/* Leads the reader through one step of a lesson or one puzzle: it judges their moves, plays the
 * replies, shows why a move fails and gives hints.
 *
 * Signal "started": another step is on the table.
 * Signal "changed": the state or the feedback differs.
 * Signal "stumbled": the reader made a wrong move, or was shown the right one.
 * Signal "finished": the step is done. It comes at once for a step that is only read. */
G_DECLARE_FINAL_TYPE (CkExercise, ck_exercise, CK, EXERCISE, GObject)

CkExercise *ck_exercise_new (CkThinker *thinker);
/* For tests: no pauses, and searches of a fixed size in place of a time. */
void ck_exercise_hurry (CkExercise *self, guint64 nodes);

void ck_exercise_start (CkExercise *self, CkStep *step);
/* Ends any reply or search that is under way. */
void ck_exercise_stop (CkExercise *self);
/* Takes a wrong move back. After a game that was not won, it starts again. */
void ck_exercise_retry (CkExercise *self);
/* The first call shows the piece to move, and the second the move. */
void ck_exercise_hint (CkExercise *self);

CkTable *ck_exercise_get_table (CkExercise *self);
CkStep *ck_exercise_get_step (CkExercise *self);
CkExerciseState ck_exercise_get_state (CkExercise *self);
/* The moves that have been made in this step. */
const CkGame *ck_exercise_get_game (CkExercise *self);
/* Plain text on what has just happened, or NULL. */
const char *ck_exercise_get_feedback (CkExercise *self);

G_END_DECLS
