/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

typedef enum
{
  CK_TASK_READ,
  CK_TASK_MOVE,   /* make the moves of a right answer */
  CK_TASK_PUZZLE, /* the same, and the engine refutes any other move */
  CK_TASK_WIN,    /* beat Master */
} CkTask;

/* Something that the reader may do, and what is then said. */
typedef struct
{
  gboolean is_right;
  CkGame *line; /* both sides' moves from the step's position; NULL is anything else */
  char *text;

  /* For the tests to check. Either may be NULL. */
  char *claims;
  char *opening;
} CkAnswer;

/* One board of a lesson, or a puzzle. Its text is plain, and translated. */
typedef struct
{
  CkTask task;
  CkGame *setup; /* ends in the step's position */
  CkSide side;   /* the reader's */
  CkSquares marks;
  char *text;
  GPtrArray *answers; /* of CkAnswer */
} CkStep;

/* The reader has the side to move. */
CkStep *ck_step_new (CkTask task, const CkGame *setup);
CkStep *ck_step_ref (CkStep *step);
void ck_step_unref (CkStep *step);

/* Copies the line, which may be NULL. */
CkAnswer *ck_step_add_answer (CkStep *step, gboolean is_right, const CkGame *line);
/* The first answer that begins with the moves played, or else the one for anything else, or NULL.
 */
const CkAnswer *ck_step_find_answer (const CkStep *step, const CkGame *played);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkStep, ck_step_unref)

G_END_DECLS
