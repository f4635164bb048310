/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ck-test.h"
#include "model/learn/ck-exercise.h"
#include "model/learn/ck-progress.h"

/* An exercise that does not pause, and the progress of an empty folder. */
typedef struct
{
  char *folder;
  char *path; /* of progress.json */
  CkProgress *progress;
  GPtrArray *problems;
  CkThinker *thinker;
  CkExercise *exercise;
  CkTable *table;
} Fixture;

void fixture_add_test (const char *path, void (*test) (Fixture *, gconstpointer));

/* Quits as the app does, replaces the file unless the text is NULL, and starts again, without
 * reading it yet. */
void fixture_restart (Fixture *fixture, const char *text);
void fixture_load (Fixture *fixture);

/* Makes a move by picks, and waits until the reader is called on again. */
CkExerciseState fixture_move (Fixture *fixture, CkMove move);
CkExerciseState fixture_move_text (Fixture *fixture, const char *text);
CkExerciseState fixture_settle (Fixture *fixture);
/* Makes the reader's moves in the step's first line. */
void fixture_solve (Fixture *fixture);
