/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "library-fixture.h"
#include "model/library/ck-statistics.h"

#define SINGLE_CORNER "11-15 22-18 15x22 25x18"
/* Each side crowns a man, and Dark takes one. */
#define CROWNINGS_FEN "B:W5,26:B22"
#define CROWNINGS "22x31 5-1"

static void
add (GPtrArray *games, CkDocument *record)
{
  g_ptr_array_add (games, take_as_item (record, games->len + 1));
}

static CkStatistics *
count_one (CkDocument *record)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  add (games, record);

  return ck_statistics_new (games, NULL);
}

static void
assert_scores (const guint counts[CK_N_SCORES], guint won, guint drawn, guint lost)
{
  g_assert_cmpuint (counts[CK_SCORE_WON], ==, won);
  g_assert_cmpuint (counts[CK_SCORE_DRAWN], ==, drawn);
  g_assert_cmpuint (counts[CK_SCORE_LOST], ==, lost);
}

static void
test_levels (void)
{
  static const CkResult results[] = { CK_RESULT_DARK, CK_RESULT_DARK, CK_RESULT_DRAW,
                                      CK_RESULT_LIGHT };
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CkStatistics) statistics = NULL;

  for (guint i = 0; i < 8; i++)
    {
      CkDocument *record = make_record ("a", NULL, i < 3 ? "9-13" : SINGLE_CORNER, results[i % 4]);

      ck_players_set (record->players, CK_MODE_COMPUTER, i < 4 ? CK_LEVEL_HARD : CK_LEVEL_MASTER,
                      i < 4 ? CK_SIDE_DARK : CK_SIDE_LIGHT);
      record->assisted = i == 1;
      add (games, record);
    }

  statistics = ck_statistics_new (games, NULL);
  assert_scores (statistics->levels[CK_LEVEL_HARD].games, 2, 1, 1);
  assert_scores (statistics->levels[CK_LEVEL_HARD].assisted, 1, 0, 0);
  assert_scores (statistics->levels[CK_LEVEL_MASTER].games, 1, 1, 2);
  assert_scores (statistics->levels[CK_LEVEL_EASY].games, 0, 0, 0);
  assert_scores (statistics->total.games, 3, 2, 3);
  g_assert_cmpuint (statistics->n_captures, ==, 5);

  g_assert_cmpuint (statistics->openings->len, ==, 2);
  g_assert_cmpstr (g_array_index (statistics->openings, CkNamedTally, 0).name, ==,
                   "Single Corner");
  assert_scores (g_array_index (statistics->openings, CkNamedTally, 0).tally.games, 1, 1, 3);
  g_assert_cmpstr (g_array_index (statistics->openings, CkNamedTally, 1).name, ==, "Edinburgh");
}

static void
test_streaks_and_form (void)
{
  const char *results = "LLLLLLLLLLLLLLLWWWDWLWAW";
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CkStatistics) statistics = NULL;
  g_autoptr (GString) form = g_string_new (NULL);

  /* The letters are in the order of CkResult. */
  for (const char *c = results, *letters = " WLDA"; *c != '\0'; c++)
    add (games, make_record ("a", NULL, "11-15", (CkResult) (strchr (letters, *c) - letters)));

  statistics = ck_statistics_new (games, NULL);
  for (guint i = 0; i < statistics->n_recent; i++)
    g_string_append_c (form, "WDL"[statistics->recent[i].score]);

  g_assert_cmpstr (form->str, ==, "LLLLLLLLLLLLWWWDWLWW");
  g_assert_cmpuint (statistics->streak, ==, 2);
  g_assert_cmpuint (statistics->best_streak, ==, 3);
}

static void
test_set_position (void)
{
  g_autoptr (CkStatistics) statistics =
      count_one (make_record ("a", CROWNINGS_FEN, CROWNINGS, CK_RESULT_DARK));

  assert_scores (statistics->levels[CK_LEVEL_NORMAL].games, 0, 0, 0);
  g_assert_cmpuint (statistics->n_recent, ==, 0);
  g_assert_cmpuint (statistics->n_finished, ==, 1);
  g_assert_cmpuint (statistics->n_captures, ==, 1);
  g_assert_cmpuint (statistics->n_crownings, ==, 1);
}

static void
test_two_players (void)
{
  CkDocument *record = make_record ("a", CROWNINGS_FEN, CROWNINGS, CK_RESULT_DRAW);
  g_autoptr (CkStatistics) statistics = NULL;

  ck_players_set (record->players, CK_MODE_TWO_PLAYERS, 0, 0);
  statistics = count_one (record);

  assert_scores (statistics->total.games, 0, 0, 0);
  g_assert_cmpuint (statistics->n_two_players, ==, 1);
  g_assert_cmpuint (statistics->n_crownings, ==, 2);
}

static void
test_ballot (void)
{
  CkDocument *record = make_record ("a", NULL, SINGLE_CORNER, CK_RESULT_DARK);
  g_autoptr (CkStatistics) statistics = NULL;

  record->preset = 3;
  statistics = count_one (record);

  assert_scores (statistics->total.games, 1, 0, 0);
  g_assert_cmpuint (statistics->n_captures, ==, 0);
}

static void
test_abandoned (void)
{
  g_autoptr (CkStatistics) statistics =
      count_one (make_record ("a", NULL, SINGLE_CORNER, CK_RESULT_ABANDONED));

  assert_scores (statistics->total.games, 0, 0, 0);
  g_assert_cmpuint (statistics->n_finished, ==, 0);
  g_assert_cmpuint (statistics->n_two_players, ==, 0);
  g_assert_cmpuint (statistics->n_captures, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/levels", test_levels);
  g_test_add_func ("/statistics/streaks-and-form", test_streaks_and_form);
  g_test_add_func ("/statistics/set-position", test_set_position);
  g_test_add_func ("/statistics/two-players", test_two_players);
  g_test_add_func ("/statistics/ballot", test_ballot);
  g_test_add_func ("/statistics/abandoned", test_abandoned);

  return g_test_run ();
}
