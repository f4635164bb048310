/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-learner.h"

#include "model/learn/ck-course.h"
#include "model/learn/ck-puzzle.h"

typedef struct
{
  CkPuzzleRecord record;
  int difficulty;
} Try;

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Try *) a)->record.turn;
  gint64 second = ((const Try *) b)->record.turn;

  return (first > second) - (first < second);
}

static void
summarise_puzzles (CkLearnerSummary *summary, CkProgress *progress, const char *person)
{
  GPtrArray *puzzles = ck_puzzle_get_all ();
  g_autoptr (GArray) tries = g_array_new (FALSE, FALSE, sizeof (Try));

  for (guint i = 0; i < puzzles->len; i++)
    {
      const CkPuzzle *puzzle = puzzles->pdata[i];
      Try try = { ck_progress_get_puzzle_record (progress, person, puzzle->fen),
                  puzzle->difficulty };

      if (try.record.state != CK_PUZZLE_UNTRIED)
        g_array_append_val (tries, try);
    }

  g_array_sort (tries, compare_turns);
  summary->n_puzzles = puzzles->len;
  summary->puzzle_rating = ck_rating_for_newcomer ();

  for (guint i = 0; i < tries->len; i++)
    {
      const Try *try = &g_array_index (tries, Try, i);

      summary->n_puzzles_solved += try->record.state == CK_PUZZLE_SOLVED;
      summary->puzzle_rating = ck_rating_after (summary->puzzle_rating, try->difficulty,
                                                try->record.first == CK_PUZZLE_SOLVED);
    }
}

CkLearnerSummary
ck_learner_summarise (CkProgress *progress, const char *person)
{
  CkLearnerSummary summary = { 0 };

  for (const CkLesson *lesson = ck_lesson_get_next (NULL); lesson != NULL;
       lesson = ck_lesson_get_next (lesson))
    {
      summary.n_lessons++;
      summary.n_lessons_done += ck_progress_is_lesson_done_by (progress, person, lesson->id);
    }

  summarise_puzzles (&summary, progress, person);

  return summary;
}

CkRating
ck_learner_get_rating (CkProgress *progress)
{
  CkLearnerSummary summary = { 0 };

  summarise_puzzles (&summary, progress, ck_progress_get_person (progress));

  return summary.puzzle_rating;
}
