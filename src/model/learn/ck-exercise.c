/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ck-exercise.h"

#include <glib/gi18n.h>

#include "model/play/ck-line-player.h"
#include "model/play/ck-question.h"

#define REPLY_PAUSE_MSEC 650

struct _CkExercise
{
  GObject parent_instance;

  CkThinker *thinker;
  CkTable *table;
  CkLinePlayer *player;
  guint64 nodes;

  CkStep *step;
  CkGame *game;
  guint retry_ply;
  CkExerciseState state;
  char *feedback;

  /* The question that the engine is working on. */
  GCancellable *cancellable;
  CkQuestion question;

  int n_hints; /* given for this move */
  CkMove hint;
};

G_DEFINE_FINAL_TYPE (CkExercise, ck_exercise, G_TYPE_OBJECT)

enum
{
  STARTED,
  CHANGED,
  STUMBLED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void on_advice (GObject *source, GAsyncResult *result, gpointer user_data);

static void
ask (CkExercise *self, CkQuestion question)
{
  CkJob job = ck_question_make_job (question, self->nodes);

  ck_clear_job (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->question = question;
  ck_thinker_run_async (self->thinker, &job, self->game, self->cancellable, on_advice, self);
}

static void
enter (CkExercise *self, CkExerciseState state, const char *feedback)
{
  self->state = state;
  g_free (self->feedback);
  self->feedback = g_strdup (feedback);
  ck_table_set_interactive (self->table, state == CK_EXERCISE_TO_MOVE);

  if (state == CK_EXERCISE_WRONG)
    g_signal_emit (self, signals[STUMBLED], 0);
  if (state == CK_EXERCISE_DONE)
    g_signal_emit (self, signals[FINISHED], 0);

  g_signal_emit (self, signals[CHANGED], 0);
}

/* Plays up to that many of the line's moves that have not been played. */
static void
play_on (CkExercise *self, const CkGame *line, int max_moves)
{
  CkMove moves[CK_MAX_LINE];
  int n_moves = 0;

  for (guint ply = ck_game_get_length (self->game);
       ply < ck_game_get_length (line) && n_moves < max_moves; ply++)
    moves[n_moves++] = ck_game_get_move (line, ply);

  ck_line_player_start (self->player, moves, n_moves);
}

static gboolean
is_readers_turn (CkExercise *self)
{
  return ck_game_get_position (self->game)->turn == self->step->side;
}

static void
follow_answers (CkExercise *self)
{
  const CkAnswer *answer = ck_step_find_answer (self->step, self->game);
  gboolean is_puzzle = self->step->task == CK_TASK_PUZZLE;
  guint ply = ck_game_get_length (self->game);

  if (answer == NULL || (!answer->is_right && answer->line == NULL))
    {
      enter (self, CK_EXERCISE_WAITING, NULL);
      ask (self, is_puzzle ? CK_QUESTION_REFUTATION : CK_QUESTION_WARNING);
    }
  else if (!answer->is_right)
    {
      play_on (self, answer->line, CK_MAX_LINE);
      enter (self, CK_EXERCISE_WRONG, answer->text);
    }
  else if (ply >= (answer->line != NULL ? ck_game_get_length (answer->line) : 1))
    {
      enter (self, CK_EXERCISE_DONE, answer->text);
    }
  else if (is_readers_turn (self))
    {
      enter (self, CK_EXERCISE_TO_MOVE, ply >= 2 ? _ ("So far, so good. Your move again.") : NULL);
    }
  else
    {
      play_on (self, answer->line, 1);
      enter (self, CK_EXERCISE_WAITING, NULL);
    }
}

static const char *
describe_failure (CkOutcome outcome)
{
  if (outcome.reason == CK_REASON_REPETITION)
    return _ ("The same position has stood three times, so the game is drawn.");
  if (outcome.reason == CK_REASON_FORTY_MOVES)
    return _ ("Forty moves have passed with no capture and no man moved, so the game is drawn.");

  return _ ("Your opponent has won this one.");
}

static void
follow_game (CkExercise *self)
{
  CkOutcome outcome = ck_game_get_outcome (self->game);

  if (outcome.result == ck_result_win_for (self->step->side))
    {
      enter (self, CK_EXERCISE_DONE, ck_step_find_answer (self->step, self->game)->text);
    }
  else if (outcome.result != CK_RESULT_NONE)
    {
      self->retry_ply = 0;
      enter (self, CK_EXERCISE_WRONG, describe_failure (outcome));
    }
  else if (is_readers_turn (self))
    {
      enter (self, CK_EXERCISE_TO_MOVE, NULL);
    }
  else
    {
      enter (self, CK_EXERCISE_WAITING, NULL);
      ask (self, CK_QUESTION_DEFENCE);
    }
}

/* Decides what comes after the moves so far. */
static void
advance (CkExercise *self)
{
  ck_clear_job (&self->cancellable);
  self->n_hints = 0;

  if (self->step->task == CK_TASK_READ)
    enter (self, CK_EXERCISE_DONE, NULL);
  else if (self->step->task == CK_TASK_WIN)
    follow_game (self);
  else
    follow_answers (self);
}

static void
show_hint (CkExercise *self)
{
  g_autofree char *move = ck_move_to_string (self->hint);
  gboolean shows_move = ++self->n_hints > 1;
  g_autofree char *text = NULL;

  if (shows_move)
    /* Translators: %s is a move, such as 11-15 or 22x15x8. */
    text = g_strdup_printf (_ ("Play %s, as the arrow shows."), move);
  else
    text = g_strdup_printf (_ ("Look at the piece on square %d."), (int) self->hint.from);

  ck_table_set_hint (self->table, ck_square_set (self->hint.from), shows_move ? &self->hint : NULL);

  if (shows_move)
    g_signal_emit (self, signals[STUMBLED], 0);

  enter (self, CK_EXERCISE_TO_MOVE, text);
}

/* The engine's sentence comes first, then the lesson's own nudge. */
static void
show_mistake (CkExercise *self, const CkAdvice *advice)
{
  const CkAnswer *answer = ck_step_find_answer (self->step, self->game);
  const char *sentence = advice != NULL ? advice->sentence : NULL;
  const char *nudge = answer != NULL && !answer->is_right ? answer->text : NULL;
  g_autofree char *text = NULL;

  if (sentence == NULL && nudge == NULL)
    nudge = _ ("There is a better move.");

  text = sentence != NULL ? g_strjoin ("\n", sentence, nudge, NULL) : g_strdup (nudge);

  if (advice != NULL)
    ck_line_player_start (self->player, advice->line.moves, advice->line.length);
  else if (self->retry_ply == 0)
    ck_table_set_hint (self->table, self->step->marks, NULL);

  enter (self, CK_EXERCISE_WRONG, text);
}

static void
on_advice (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CkAdvice) advice = ck_thinker_run_finish (CK_THINKER (source), result, &error);
  CkExercise *self = user_data;

  if (error != NULL)
    return;

  g_clear_object (&self->cancellable);

  if (self->question == CK_QUESTION_HINT && advice == NULL)
    return;

  if (self->question == CK_QUESTION_HINT)
    {
      self->hint = advice->line.moves[0];
      show_hint (self);
    }
  else if (self->question == CK_QUESTION_DEFENCE && advice->sentence == NULL)
    {
      ck_line_player_start (self->player, advice->line.moves, 1);
    }
  else
    {
      show_mistake (self, advice);
    }
}

static void
on_played (CkExercise *self, const CkPosition *before, const CkMove *move)
{
  if (self->state == CK_EXERCISE_WRONG)
    return;

  if (is_readers_turn (self))
    self->retry_ply = ck_game_get_length (self->game);

  ck_game_push (self->game, *move);
  advance (self);
}

static void
go_to_ply (CkExercise *self, guint ply)
{
  const CkGame *source = ply > 0 ? self->game : self->step->setup;
  guint length = ply > 0 ? ply : ck_game_get_length (source);
  CkMove last = length > 0 ? ck_game_get_move (source, length - 1) : (CkMove){ 0 };

  ck_game_truncate (self->game, ply);
  ck_table_show (self->table, ck_game_get_position (self->game), length > 0 ? &last : NULL);

  if (ply == 0)
    ck_table_set_hint (self->table, self->step->marks, NULL);
}

static void
ck_exercise_finalize (GObject *object)
{
  CkExercise *self = CK_EXERCISE (object);

  ck_clear_job (&self->cancellable);
  g_clear_object (&self->player);
  g_clear_object (&self->table);
  g_clear_object (&self->thinker);
  g_clear_pointer (&self->step, ck_step_unref);
  g_clear_pointer (&self->game, ck_game_free);
  g_clear_pointer (&self->feedback, g_free);

  G_OBJECT_CLASS (ck_exercise_parent_class)->finalize (object);
}

static void
ck_exercise_class_init (CkExerciseClass *klass)
{
  static const char *const names[N_SIGNALS] = { "started", "changed", "stumbled", "finished" };

  G_OBJECT_CLASS (klass)->finalize = ck_exercise_finalize;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], CK_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ck_exercise_init (CkExercise *self)
{
  self->state = CK_EXERCISE_WAITING;
  self->table = ck_table_new ();
  self->player = ck_line_player_new (self->table);
  ck_line_player_set_pause_msec (self->player, REPLY_PAUSE_MSEC);
  g_signal_connect_object (self->table, "played", G_CALLBACK (on_played), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

CkExercise *
ck_exercise_new (CkThinker *thinker)
{
  CkExercise *self = g_object_new (CK_TYPE_EXERCISE, NULL);

  self->thinker = g_object_ref (thinker);

  return self;
}

void
ck_exercise_hurry (CkExercise *self, guint64 nodes)
{
  self->nodes = nodes;
  ck_line_player_set_pause_msec (self->player, 0);
}

void
ck_exercise_start (CkExercise *self, CkStep *step)
{
  g_return_if_fail (CK_IS_EXERCISE (self));

  ck_step_ref (step);
  g_clear_pointer (&self->step, ck_step_unref);
  self->step = step;
  g_clear_pointer (&self->game, ck_game_free);
  self->game = ck_game_new (ck_game_get_position (step->setup));

  go_to_ply (self, 0);
  g_signal_emit (self, signals[STARTED], 0);
  advance (self);
}

void
ck_exercise_stop (CkExercise *self)
{
  ck_clear_job (&self->cancellable);
  ck_line_player_stop (self->player);
}

void
ck_exercise_retry (CkExercise *self)
{
  g_return_if_fail (CK_IS_EXERCISE (self));

  if (self->state != CK_EXERCISE_WRONG)
    return;

  go_to_ply (self, self->retry_ply);
  advance (self);
}

void
ck_exercise_hint (CkExercise *self)
{
  const CkAnswer *answer;
  gboolean is_written;

  g_return_if_fail (CK_IS_EXERCISE (self));

  if (self->state != CK_EXERCISE_TO_MOVE || self->cancellable != NULL)
    return;

  answer = ck_step_find_answer (self->step, self->game);
  is_written = answer->is_right && answer->line != NULL;

  if (is_written)
    self->hint = ck_game_get_move (answer->line, ck_game_get_length (self->game));

  if (is_written || self->n_hints > 0)
    show_hint (self);
  else
    ask (self, CK_QUESTION_HINT);
}

CkTable *
ck_exercise_get_table (CkExercise *self)
{
  return self->table;
}

CkStep *
ck_exercise_get_step (CkExercise *self)
{
  return self->step;
}

CkExerciseState
ck_exercise_get_state (CkExercise *self)
{
  return self->state;
}

const CkGame *
ck_exercise_get_game (CkExercise *self)
{
  return self->game;
}

const char *
ck_exercise_get_feedback (CkExercise *self)
{
  return self->feedback;
}
