/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-shot.h"

#include "coach/ck-facts.h"
#include "rules/ck-movegen.h"

#define MOST_REPLIES_BEFORE_BLOCK 2

typedef struct
{
  CkGoal goal;
  int n_moves;  /* that the attacker has left */
  int new_king; /* the square on which the defender's last move crowned */
} Aim;

static gboolean can_force (const CkPosition *position, Aim aim);

gboolean
ck_shot_is_breeches (const CkPosition *position, int square)
{
  const CkGrid *grid = ck_position_get_grid (position);
  CkSquares prey =
      ck_squares_contain (position->kings, square) ? ck_facts_find_attacked (position, square) : 0;

  while (prey != 0)
    {
      int first = ck_squares_pop (&prey);

      for (CkSquares rest = prey; rest != 0;)
        if (ck_squares_contain (ck_squares_between (grid, first, ck_squares_pop (&rest)), square))
          return TRUE;
    }

  return FALSE;
}

/* The defender is to move, and need not capture. */
static gboolean
is_reached (const CkPosition *position, CkMove last, CkGoal goal)
{
  int n_own = ck_squares_count (position->pieces[position->turn]);
  int n_other = ck_squares_count (position->pieces[ck_side_other (position->turn)]);

  switch (goal)
    {
    case CK_GOAL_LEAD:
      return n_own < n_other;
    case CK_GOAL_DOUBLE_ATTACK:
      return n_own <= n_other && ck_squares_count (ck_facts_find_attacked (position, last.to)) > 1;
    case CK_GOAL_BREECHES:
      return n_own <= n_other && ck_shot_is_breeches (position, last.to);
    case CK_GOAL_BLOCK:
      return n_own > 0 && !ck_has_moves (position);
    default:
      return FALSE;
    }
}

/* The defender is to move. */
static gboolean
cannot_escape (const CkPosition *position, CkMove last, Aim aim)
{
  gboolean is_free = !ck_must_capture (position);
  CkMoveList moves;

  if (is_free && is_reached (position, last, aim.goal))
    return TRUE;
  if (aim.n_moves == 0 || (is_free && aim.goal != CK_GOAL_BLOCK))
    return FALSE;

  ck_generate_moves (position, &moves);

  if (moves.length == 0 || (is_free && moves.length > MOST_REPLIES_BEFORE_BLOCK))
    return FALSE;

  for (int i = 0; i < moves.length; i++)
    {
      CkMove move = moves.moves[i];
      CkPosition after = ck_position_after (position, move);
      Aim next = {
        .goal =
            aim.goal == CK_GOAL_IN_AND_OUT && move.from == aim.new_king ? CK_GOAL_LEAD : aim.goal,
        .n_moves = aim.n_moves,
        .new_king = ck_move_crowns (position, move) ? move.to : CK_NO_SQUARE,
      };

      if (!can_force (&after, next))
        return FALSE;
    }

  return TRUE;
}

static gboolean
can_force (const CkPosition *position, Aim aim)
{
  CkMoveList moves;

  ck_generate_moves (position, &moves);
  aim.n_moves--;

  for (int i = 0; i < moves.length; i++)
    {
      CkPosition after = ck_position_after (position, moves.moves[i]);

      if (cannot_escape (&after, moves.moves[i], aim))
        return TRUE;
    }

  return FALSE;
}

int
ck_shot_measure (const CkPosition *position, CkGoal goal, int most_moves)
{
  if (!can_force (position, (Aim){ goal, most_moves }))
    return 0;

  while (most_moves > 1 && can_force (position, (Aim){ goal, most_moves - 1 }))
    most_moves--;

  return most_moves;
}
