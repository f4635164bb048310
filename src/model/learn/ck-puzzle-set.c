/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ck-puzzle-set.h"

#include <glib/gi18n.h>

/* Everybody gets the same one, so it is neither a first puzzle nor one for experts. */
#define HARDEST_DAILY_GRADE 3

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
      return ck_progress_get_puzzle_state (progress, puzzle->id) == CK_PUZZLE_FAILED;
    case CK_PUZZLES_MISSED:
      return puzzle->grade == 0;
    case CK_PUZZLES_DAILY:
      return puzzle->grade <= HARDEST_DAILY_GRADE && !puzzle->is_plain;
    default:
      return puzzle->grade > 0;
    }
}

/* The order only has to look random, and to be the same on every machine. */
static int
compare_hashes (gconstpointer a, gconstpointer b)
{
  guint32 first = g_str_hash ((*(CkPuzzle *const *) a)->id) * 2654435761U;
  guint32 second = g_str_hash ((*(CkPuzzle *const *) b)->id) * 2654435761U;

  return (first > second) - (first < second);
}

/* Each has its day before any has another. */
static void
keep_only_daily (GPtrArray *members, guint day)
{
  guint index = day % members->len;

  g_ptr_array_sort (members, compare_hashes);
  g_ptr_array_set_size (members, (int) index + 1);
  g_ptr_array_remove_range (members, 0, index);
}

static void
add_members (GPtrArray *members, CkPuzzleSet set, GPtrArray *puzzles, CkProgress *progress)
{
  for (guint i = 0; i < puzzles->len; i++)
    if (is_member (set, puzzles->pdata[i], progress))
      g_ptr_array_add (members, ck_puzzle_ref (puzzles->pdata[i]));
}

/* Only the rule sets in which something has been failed are read. */
static void
add_other_rule_sets (GPtrArray *members, CkPuzzleSet set, CkProgress *progress)
{
  for (CkVariant variant = CK_VARIANT_ENGLISH + 1; variant < CK_N_VARIANTS; variant++)
    if (ck_progress_has_failed_in (progress, variant))
      add_members (members, set, ck_puzzle_get_for_variant (variant), progress);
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
          !g_ptr_array_find_with_equal_func (members, puzzle, ck_puzzle_equal, NULL))
        g_ptr_array_add (members, g_steal_pointer (&puzzle));
    }
}

GPtrArray *
ck_puzzle_set_list (CkPuzzleSet set, GPtrArray *built_in, CkProgress *progress)
{
  GPtrArray *members = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_puzzle_unref);

  add_members (members, set, built_in, progress);

  if (set.kind == CK_PUZZLES_TO_RETRY)
    add_other_rule_sets (members, set, progress);
  if (set.kind == CK_PUZZLES_TO_RETRY || set.kind == CK_PUZZLES_MISSED)
    add_missed_shots (members, set, progress);
  if (set.kind == CK_PUZZLES_DAILY && members->len > 0)
    keep_only_daily (members, (guint) set.value);

  return members;
}

CkPuzzleSet
ck_puzzle_set_for_day (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time),
                  g_date_time_get_month (time), (GDateYear) g_date_time_get_year (time));

  return (CkPuzzleSet){ CK_PUZZLES_DAILY, (int) g_date_get_julian (&date) };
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
    case CK_PUZZLES_DAILY:
      return _ ("Puzzle of the Day");
    default:
      return ck_puzzles_get_name (set.value);
    }
}

guint
ck_puzzles_count_solved (GPtrArray *puzzles, CkProgress *progress)
{
  guint n_solved = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const CkPuzzle *puzzle = puzzles->pdata[i];

      n_solved += ck_progress_get_puzzle_state (progress, puzzle->id) == CK_PUZZLE_SOLVED;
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

char *
ck_puzzles_describe_rating (CkRating rating)
{
  if (rating.n_results == 0)
    return NULL;

  return g_strdup_printf (_ ("Puzzle rating %d"), ck_rating_round (rating));
}
