/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "library-fixture.h"
#include "model/library/ck-people.h"
#include "model/library/ck-query.h"
#include "model/library/ck-standings.h"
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

  return ck_statistics_new (games, NULL, CK_VARIANT_ENGLISH);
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

  statistics = ck_statistics_new (games, NULL, CK_VARIANT_ENGLISH);
  assert_scores (statistics->levels[CK_LEVEL_HARD].games, 2, 1, 1);
  assert_scores (statistics->levels[CK_LEVEL_HARD].assisted, 1, 0, 0);
  assert_scores (statistics->levels[CK_LEVEL_MASTER].games, 1, 1, 2);
  assert_scores (statistics->levels[CK_LEVEL_EASY].games, 0, 0, 0);
  assert_scores (statistics->total.games, 3, 2, 3);
  g_assert_cmpuint (statistics->n_captures, ==, 5);

  g_assert_cmpuint (statistics->openings->len, ==, 2);
  g_assert_cmpstr (g_array_index (statistics->openings, CkNamedTally, 0).name, ==, "Single Corner");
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

  statistics = ck_statistics_new (games, NULL, CK_VARIANT_ENGLISH);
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

/* A player of NULL is Matched, at 900. */
static CkDocument *
make_pairing (const char *dark, const char *light, CkResult result)
{
  CkDocument *record = make_record ("a", NULL, "11-15 22-18 15x22", result);
  const char *names[CK_N_SIDES] = { dark, light };

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      record->players[side] = (CkPlayer){ 0 };

      if (names[side] == NULL)
        record->players[side] =
            (CkPlayer){ .is_computer = TRUE, .level = CK_LEVEL_MATCHED, .rating = 900 };
      else
        ck_document_set_name (record, side, names[side]);
    }

  return record;
}

static GPtrArray *
make_household (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  CkDocument *assisted = make_pairing ("Ann", NULL, CK_RESULT_DARK);

  assisted->assisted = TRUE;
  add (games, make_pairing ("Ann", NULL, CK_RESULT_DARK));
  add (games, make_pairing (NULL, "Bob", CK_RESULT_DARK));
  add (games, assisted);
  add (games, make_pairing (NULL, "Ann", CK_RESULT_DARK));
  add (games, make_pairing ("Ann", "Bob", CK_RESULT_DARK));
  add (games, make_pairing ("Bob", "Ann", CK_RESULT_LIGHT));
  add (games, make_pairing ("Bob", "Ann", CK_RESULT_DRAW));
  add (games, make_pairing ("", "Ann", CK_RESULT_DARK));
  add (games, make_pairing ("", "", CK_RESULT_DARK));
  add (games, make_pairing ("Cy", "Ann", CK_RESULT_ABANDONED));

  return games;
}

static void
test_one_person (void)
{
  g_autoptr (GPtrArray) games = make_household ();
  g_autoptr (CkStatistics) ann = ck_statistics_new (games, "Ann", CK_VARIANT_ENGLISH);
  g_autoptr (CkStatistics) everyone = ck_statistics_new (games, NULL, CK_VARIANT_ENGLISH);
  const CkNamedTally *opponents = (CkNamedTally *) ann->opponents->data;

  assert_scores (ann->levels[CK_LEVEL_MATCHED].games, 2, 0, 1);
  assert_scores (everyone->levels[CK_LEVEL_MATCHED].games, 2, 0, 2);
  g_assert_cmpuint (ann->n_finished, ==, 7);
  g_assert_cmpuint (ann->n_two_players, ==, 4);
  g_assert_cmpuint (ann->n_captures, ==, 3);
  g_assert_cmpuint (everyone->n_captures, ==, 7);
  g_assert_cmpuint (ann->best_streak, ==, 2);
  g_assert_cmpint (ann->recent[0].rating, ==, 900);

  g_assert_cmpuint (ann->opponents->len, ==, 2);
  g_assert_cmpstr (opponents[0].name, ==, "Bob");
  assert_scores (opponents[0].tally.games, 2, 1, 0);
  g_assert_cmpstr (opponents[1].name, ==, "");
  assert_scores (opponents[1].tally.games, 0, 0, 1);
  g_assert_cmpuint (everyone->opponents->len, ==, 0);
}

static void
test_rating_over_time (void)
{
  g_autoptr (GPtrArray) games = make_household ();
  g_autoptr (CkStatistics) ann = ck_statistics_new (games, "Ann", CK_VARIANT_ENGLISH);
  const CkRatingStep *steps = (CkRatingStep *) ann->rating_steps->data;

  g_assert_cmpuint (ann->rating_steps->len, ==, 2);
  g_assert_cmpint (steps[0].points, >, ck_rating_round (ck_rating_for_newcomer ()));
  g_assert_cmpint (steps[1].points, <, steps[0].points);
  g_assert_cmpint (steps[1].points, ==,
                   ck_rating_round (ck_people_get_rating (games, "Ann", CK_VARIANT_ENGLISH)));
}

static void
test_without_a_name (void)
{
  g_autoptr (GPtrArray) games = make_household ();
  g_autoptr (CkStatistics) nameless = ck_statistics_new (games, "", CK_VARIANT_ENGLISH);

  g_assert_cmpuint (nameless->n_finished, ==, 2);
  g_assert_cmpuint (nameless->opponents->len, ==, 1);
  assert_scores (g_array_index (nameless->opponents, CkNamedTally, 0).tally.games, 1, 0, 0);
}

static void
test_standings (void)
{
  g_autoptr (GPtrArray) games = make_household ();
  g_autoptr (GArray) standings =
      ck_standings_list (games, CK_VARIANT_ENGLISH, (const char *[]){ "Bob", "Al", NULL });
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++)
    {
      const CkStanding *standing = &g_array_index (standings, CkStanding, i);

      g_string_append_printf (text, "%s:%u ", standing->person, standing->n_finished);
      g_assert_cmpfloat (standing->rating.points, ==,
                         ck_people_get_rating (games, standing->person, CK_VARIANT_ENGLISH).points);
    }

  g_assert_cmpstr (text->str, ==, "Al:0 Ann:7 Bob:4 :2 ");
}

static guint
count_found (CkQuery query)
{
  g_autoptr (GPtrArray) games = make_household ();
  g_autoptr (GPtrArray) found = ck_query_run (&query, games);

  return found->len;
}

static void
test_people_are_found (void)
{
  g_assert_cmpuint (count_found ((CkQuery){ .search = "bob" }), ==, 4);
  g_assert_cmpuint (count_found ((CkQuery){ .search = "ann matched 900" }), ==, 3);
  g_assert_cmpuint (count_found ((CkQuery){ .player = "Ann", .result = CK_RESULT_FILTER_WON }), ==,
                    4);
  /* What stands for a player in an export is nobody's name. */
  g_assert_cmpuint (count_found ((CkQuery){ .player = "Dark" }), ==, 0);
  g_assert_cmpuint (count_found ((CkQuery){ .player = "Computer" }), ==, 0);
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
  g_test_add_func ("/statistics/one-person", test_one_person);
  g_test_add_func ("/statistics/rating-over-time", test_rating_over_time);
  g_test_add_func ("/statistics/without-a-name", test_without_a_name);
  g_test_add_func ("/statistics/standings", test_standings);
  g_test_add_func ("/statistics/people-are-found", test_people_are_found);

  return g_test_run ();
}
