/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-document.h"

G_BEGIN_DECLS

typedef enum
{
  CK_TASK_READ,
  CK_TASK_MOVE,   /* make the moves of a line; its last comment says how that went */
  CK_TASK_PUZZLE, /* the same, and the engine refutes any other move */
  CK_TASK_RECALL, /* the same, but any other move is only taken back */
  CK_TASK_WIN,    /* beat Master */
  CK_TASK_DRAW,   /* do not lose to Master */
} CkTask;

/* What a lesson says of a line, for the tests to check. Either text may be NULL. */
typedef struct
{
  CkNode *end;
  char *words;
  char *opening;
} CkClaim;

/* Something to do on a board: a step of a lesson, a puzzle, or a line to practise. The answers are
 * the moves that follow its start in a document, and they are right unless ck_answer_is_wrong ()
 * says otherwise. Replies and hints take the first move that fits. Its text is plain, and
 * translated. */
typedef struct
{
  CkTask task;
  CkDocument *document;
  CkNode *start; /* on the main line */
  CkSide side;   /* the reader's */
  CkSquares marks;
  char *text;

  char *otherwise; /* what is said when the step ends or fails outside the tree, or NULL */
  gboolean accepts_any_move;
  gboolean may_end_early; /* Master gives up a game whose result is clear */

  GArray *claims; /* of CkClaim */
} CkStep;

/* The document is referenced. The reader has the side to move. */
CkStep *ck_step_new (CkTask task, CkDocument *document, CkNode *start);
/* With a document of its own, and without the claims. */
CkStep *ck_step_copy (const CkStep *step);
CkStep *ck_step_ref (CkStep *step);
void ck_step_unref (CkStep *step);

/* Whether it is a game against Master, with no moves to follow. */
gboolean ck_step_is_played_out (const CkStep *step);

/* Whether a move is marked “?” or “??”, or was judged a mistake or a blunder. */
gboolean ck_answer_is_wrong (const CkNode *answer);
/* The first move after the node that is not wrong, or NULL. */
CkNode *ck_answer_find_right (const CkNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkStep, ck_step_unref)

G_END_DECLS
