/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ck-puzzle-set.h"

#include <glib/gi18n.h>

static gboolean
is_member (CkPuzzleSet set, const CkPuzzle *puzzle, CkProgress *progress)
{
  switch (set.kind)
    {
    case CK_PUZZLES_OF_GRADE:
      return puzzle->grade == set.value;
    case CK_PUZZLES_OF_THEME:
      return (puzzle->themes >> set.value & 1) != 0;
    case CK_PUZZLES_TO_RETRY:
      return ck_progress_get_puzzle_state (progress, puzzle->fen) == CK_PUZZLE_FAILED;
    case CK_PUZZLES_MISSED:
      return puzzle->grade == 0;
    default:
      return puzzle->grade > 0;
    }
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const CkPuzzle *) a)->fen, ((const CkPuzzle *) b)->fen);
}

static void
add_missed_shots (GPtrArray *members, CkPuzzleSet set, CkProgress *progress)
{
  g_autoptr (GPtrArray) solutions = ck_progress_list_missed_shots (progress);

  for (guint i = 0; i < solutions->len; i++)
    {
      g_autoptr (CkDocument) document = ck_document_new (solutions->pdata[i]);
      g_autoptr (CkPuzzle) puzzle = ck_puzzle_new (document, 0);

      if (is_member (set, puzzle, progress) &&
          !g_ptr_array_find_with_equal_func (members, puzzle, is_same, NULL))
        g_ptr_array_add (members, g_steal_pointer (&puzzle));
    }
}

GPtrArray *
ck_puzzle_set_list (CkPuzzleSet set, GPtrArray *built_in, CkProgress *progress)
{
  GPtrArray *members = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_puzzle_unref);

  for (guint i = 0; i < built_in->len; i++)
    if (is_member (set, built_in->pdata[i], progress))
      g_ptr_array_add (members, ck_puzzle_ref (built_in->pdata[i]));

  if (set.kind == CK_PUZZLES_TO_RETRY || set.kind == CK_PUZZLES_MISSED)
    add_missed_shots (members, set, progress);

  return members;
}

const char *
ck_puzzle_set_get_name (CkPuzzleSet set)
{
  switch (set.kind)
    {
    case CK_PUZZLES_OF_GRADE:
      return ck_puzzle_get_grade_name (set.value);
    case CK_PUZZLES_OF_THEME:
      return _ (ck_puzzle_get_themes (NULL)[set.value].name);
    case CK_PUZZLES_TO_RETRY:
      return C_ ("puzzles", "Second Chances");
    case CK_PUZZLES_MISSED:
      return ck_puzzle_get_grade_name (0);
    default:
      return _ ("Puzzles");
    }
}

guint
ck_puzzles_count_solved (GPtrArray *puzzles, CkProgress *progress)
{
  guint n_solved = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const CkPuzzle *puzzle = puzzles->pdata[i];

      n_solved += ck_progress_get_puzzle_state (progress, puzzle->fen) == CK_PUZZLE_SOLVED;
    }

  return n_solved;
}

char *
ck_puzzles_describe_solved (guint n_solved, guint n_puzzles)
{
  /* Translators: these are puzzles. The plural follows the first number. */
  return g_strdup_printf (ngettext ("%u of %u solved", "%u of %u solved", n_solved), n_solved,
                          n_puzzles);
}

CkPuzzle *
ck_puzzles_pick (GPtrArray *puzzles, CkProgress *progress, const CkPuzzle *current)
{
  CkPuzzle *untried = NULL;
  CkPuzzle *failed = NULL;
  guint failed_gap = 0;
  guint first = 0;

  if (current != NULL && g_ptr_array_find_with_equal_func (puzzles, current, is_same, &first))
    first++;

  for (guint i = 0; i < puzzles->len; i++)
    {
      CkPuzzle *puzzle = puzzles->pdata[(first + i) % puzzles->len];
      CkPuzzleState state = ck_progress_get_puzzle_state (progress, puzzle->fen);
      guint gap;

      if (state == CK_PUZZLE_SOLVED || (current != NULL && is_same (puzzle, current)))
        continue;

      if (state == CK_PUZZLE_UNTRIED)
        {
          untried = untried != NULL ? untried : puzzle;
          continue;
        }

      gap = ck_progress_count_tried_since (progress, puzzle->fen);
      if (failed == NULL || gap > failed_gap)
        {
          failed = puzzle;
          failed_gap = gap;
        }
    }

  if (failed != NULL && (untried == NULL || failed_gap >= CK_PUZZLE_RETURN_GAP))
    return failed;
  if (untried != NULL)
    return untried;

  return first < puzzles->len ? puzzles->pdata[first] : NULL;
}
