/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-step.h"

static void
answer_free (gpointer data)
{
  CkAnswer *answer = data;

  g_clear_pointer (&answer->line, ck_game_free);
  g_free (answer->text);
  g_free (answer->claims);
  g_free (answer->opening);
  g_free (answer);
}

static void
step_clear (gpointer data)
{
  CkStep *step = data;

  ck_game_free (step->setup);
  g_free (step->text);
  g_ptr_array_unref (step->answers);
}

CkStep *
ck_step_new (CkTask task, const CkGame *setup)
{
  CkStep *step = g_atomic_rc_box_new0 (CkStep);

  step->task = task;
  step->setup = ck_game_copy (setup);
  step->side = ck_game_get_position (setup)->turn;
  step->answers = g_ptr_array_new_with_free_func (answer_free);

  return step;
}

CkStep *
ck_step_ref (CkStep *step)
{
  return g_atomic_rc_box_acquire (step);
}

void
ck_step_unref (CkStep *step)
{
  g_atomic_rc_box_release_full (step, step_clear);
}

CkAnswer *
ck_step_add_answer (CkStep *step, gboolean is_right, const CkGame *line)
{
  CkAnswer *answer = g_new0 (CkAnswer, 1);

  answer->is_right = is_right;
  answer->line = line != NULL ? ck_game_copy (line) : NULL;
  g_ptr_array_add (step->answers, answer);

  return answer;
}

static gboolean
begins_with (const CkGame *line, const CkGame *played)
{
  if (ck_game_get_length (played) > ck_game_get_length (line))
    return FALSE;

  for (guint ply = 0; ply < ck_game_get_length (played); ply++)
    if (!ck_move_equal (ck_game_get_move (line, ply), ck_game_get_move (played, ply)))
      return FALSE;

  return TRUE;
}

const CkAnswer *
ck_step_find_answer (const CkStep *step, const CkGame *played)
{
  const CkAnswer *otherwise = NULL;

  for (guint i = 0; i < step->answers->len; i++)
    {
      const CkAnswer *answer = step->answers->pdata[i];

      if (answer->line == NULL)
        otherwise = answer;
      else if (begins_with (answer->line, played))
        return answer;
    }

  return otherwise;
}
