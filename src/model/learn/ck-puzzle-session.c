/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ck-puzzle-session.h"

#include <glib/gi18n.h>

struct _CkPuzzleSession
{
  GObject parent_instance;

  CkExercise *exercise;
  CkProgress *progress;
  GPtrArray *puzzles;

  CkPuzzle *puzzle;
  gboolean has_failed;
  gboolean is_replay; /* all were solved at the start, so it goes through them in order */
};

G_DEFINE_FINAL_TYPE (CkPuzzleSession, ck_puzzle_session, G_TYPE_OBJECT)

static void
on_stumbled (CkPuzzleSession *self)
{
  CkAnswer *answer = ck_exercise_get_step (self->exercise)->answers->pdata[0];

  if (self->has_failed)
    return;

  g_free (answer->text);
  answer->text =
      g_strdup (_ ("That is the solution. This puzzle will come back, for you to solve unaided."));

  self->has_failed = TRUE;
  ck_progress_record_puzzle (self->progress, self->puzzle->fen, FALSE);
}

static void
on_finished (CkPuzzleSession *self)
{
  if (!self->has_failed)
    ck_progress_record_puzzle (self->progress, self->puzzle->fen, TRUE);
}

static CkPuzzleState
get_state (CkPuzzleSession *self, const CkPuzzle *puzzle)
{
  return ck_progress_get_puzzle_state (self->progress, puzzle->fen);
}

static CkPuzzle *
pick_next (CkPuzzleSession *self)
{
  CkPuzzle *next = ck_puzzles_pick (self->puzzles, self->progress, self->puzzle);

  if (next != NULL && !self->is_replay && get_state (self, next) == CK_PUZZLE_SOLVED)
    return NULL;

  return next;
}

static void
ck_puzzle_session_finalize (GObject *object)
{
  CkPuzzleSession *self = CK_PUZZLE_SESSION (object);

  g_clear_object (&self->exercise);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_puzzle_session_parent_class)->finalize (object);
}

static void
ck_puzzle_session_class_init (CkPuzzleSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_puzzle_session_finalize;
}

static void
ck_puzzle_session_init (CkPuzzleSession *self)
{
}

CkPuzzleSession *
ck_puzzle_session_new (CkExercise *exercise, CkProgress *progress, GPtrArray *puzzles)
{
  CkPuzzleSession *self = g_object_new (CK_TYPE_PUZZLE_SESSION, NULL);

  self->exercise = g_object_ref (exercise);
  self->progress = g_object_ref (progress);
  self->puzzles = g_ptr_array_ref (puzzles);
  self->is_replay = ck_puzzles_count_solved (puzzles, progress) == puzzles->len;
  g_signal_connect_object (exercise, "stumbled", G_CALLBACK (on_stumbled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);

  return self;
}

void
ck_puzzle_session_advance (CkPuzzleSession *self)
{
  g_autoptr (CkStep) step = NULL;
  CkPuzzle *next;

  g_return_if_fail (CK_IS_PUZZLE_SESSION (self));

  next = pick_next (self);
  if (next == NULL)
    return;

  if (self->puzzle != NULL && get_state (self, self->puzzle) == CK_PUZZLE_FAILED)
    on_stumbled (self);

  self->puzzle = next;
  self->has_failed = FALSE;
  step = ck_puzzle_to_step (next);
  ck_exercise_start (self->exercise, step);
}

gboolean
ck_puzzle_session_has_next (CkPuzzleSession *self)
{
  return pick_next (self) != NULL;
}

const CkPuzzle *
ck_puzzle_session_get_puzzle (CkPuzzleSession *self)
{
  return self->puzzle;
}

GPtrArray *
ck_puzzle_session_get_puzzles (CkPuzzleSession *self)
{
  return self->puzzles;
}
