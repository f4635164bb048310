/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/ck-people.h"
#include "model/play/ck-scoreboard.h"
#include "session-fixture.h"

#define NAMED(name) ", \"names\": {\"dark\": \"" name "\"}"

static void
start_two (App *app, const char *dark, const char *light, const char *ballot)
{
  g_autoptr (CkGame) opening = ck_test_game (NULL, ballot);
  CkOptions options = { CK_MODE_TWO_PLAYERS, .names = { ck_options_intern_name (dark),
                                                        ck_options_intern_name (light) } };

  ck_session_start_game (app->session, options, opening);
}

static void
assert_score (CkScoreboard *scoreboard, const char *expected)
{
  const CkScores *scores = ck_scoreboard_get_scores (scoreboard);
  g_autofree char *text = g_strdup_printf ("%u-%u, %u drawn", scores->wins[CK_SIDE_DARK],
                                           scores->wins[CK_SIDE_LIGHT], scores->n_draws);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_names_as_typed (void)
{
  static const char *const known[] = { "Zoë", "Mary Ann", NULL };
  static const char *const cases[][2] = {
    { "  mary \t ANN\u00A0", "Mary Ann" },
    { "zoe\u0308", "Zoë" },
    { "Zoe", "Zoe" },
    { "<b>%s", "<b>%s" },
    { " ", "" },
    { "?", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = ck_people_tidy_name (known, cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_score_of_named_players (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  g_auto (GStrv) names = NULL;
  CkScoreboard *scoreboard;

  app_launch (&app);
  scoreboard = ck_scoreboard_new (app.play, disk->library);
  start_two (&app, "Ann", "Ben", "9-13 22-18 6-9");
  ck_play_resign (app.play);
  assert_score (scoreboard, "1-0, 0 drawn");

  ck_session_start_rematch (app.session);
  g_assert_cmpstr (ck_document_get_name (app_get_record (&app), CK_SIDE_DARK), ==, "Ben");
  g_assert_cmpuint (app_get_record (&app)->preset, ==, 3);
  g_assert_cmpuint (play_get_length (app.play), ==, 3);
  ck_play_agree_draw (app.play);
  assert_score (scoreboard, "0-1, 1 drawn");
  ck_play_undo (app.play);
  assert_score (scoreboard, "0-1, 0 drawn");

  start_two (&app, "Ann", "Cy", "");
  assert_score (scoreboard, "0-0, 0 drawn");
  ck_play_resign (app.play);
  start_two (&app, "Ann", "Ben", "");
  assert_score (scoreboard, "1-0, 0 drawn");

  names = ck_people_list (ck_library_get_games (disk->library));
  g_assert_cmpstrv (names, ((const char *[]){ "Ann", "Cy", "Ben", NULL }));
  g_object_unref (scoreboard);
  app_quit (&app);
}

static void
test_score_without_names (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  CkScoreboard *scoreboard;

  app_launch (&app);
  scoreboard = ck_scoreboard_new (app.play, disk->library);

  for (int evening = 0; evening < 2; evening++)
    {
      start_two (&app, "", "", "");
      assert_score (scoreboard, "0-0, 0 drawn");
      ck_play_resign (app.play);
      ck_session_start_rematch (app.session);
      assert_score (scoreboard, "1-0, 0 drawn");
      play_pick (app.play, "11-15");
      ck_play_resign (app.play);
      ck_session_start_rematch (app.session);
      assert_score (scoreboard, "0-2, 0 drawn");
      ck_play_resign (app.play);
    }

  g_object_unref (scoreboard);
  app_quit (&app);
}

static void
test_what_is_rated (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  CkRating expected =
      ck_rating_after (ck_rating_for_newcomer (), ck_rating_of_level (CK_LEVEL_HARD), 1);
  static const char *const games[] = {
    GAME ("a", WON NAMED ("Ann")),
    GAME ("b", WON NAMED ("Ann") ", \"assisted\": true"),
    GAME ("c", WON NAMED ("Ann") ", \"mode\": \"two-players\""),
    GAME ("d", WON NAMED ("Ann") ", \"start\": \"B:W18:B15\", \"moves\": []"),
    GAME ("e", NAMED ("Ann") ", \"result\": \"abandoned\""),
    GAME ("f", WON),
    NULL,
  };
  g_autofree char *list = g_strjoinv (",", (char **) games);
  g_autofree char *text = g_strdup_printf (HISTORY ("%s"), list);
  CkRating rating;

  fixture_write (disk, "history.json", text);
  app_launch (&app);
  g_assert_cmpuint (app_count_past_games (&app), ==, 6);

  rating = ck_people_get_rating (ck_library_get_games (disk->library), "Ann", CK_VARIANT_ENGLISH);
  g_assert_cmpuint (rating.n_results, ==, 1);
  g_assert_cmpint (ck_rating_round (rating), ==, ck_rating_round (expected));
  g_assert_cmpuint (
      ck_people_get_rating (ck_library_get_games (disk->library), "", CK_VARIANT_ENGLISH).n_results,
      ==, 1);
  app_quit (&app);
}

static void
test_matched_follows_its_player (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  int newcomer = ck_rating_match (ck_rating_for_newcomer ());
  CkScoreboard *scoreboard;
  const CkScores *scores;
  int rating;

  /* The first game is made before the history has been read. */
  fixture_write (disk, "history.json", HISTORY (GAME ("a", WON NAMED ("Ann"))));
  g_settings_set_string (settings, "level", "matched");
  g_settings_set_string (settings, "player-name", "Ann");
  app_launch (&app);
  scoreboard = ck_scoreboard_new (app.play, disk->library);
  scores = ck_scoreboard_get_scores (scoreboard);
  rating = scores->rating;
  g_assert_cmpint (rating, >, newcomer);
  g_assert_cmpint (ck_players_get_rating (app_get_record (&app)->players), ==, rating);

  play_pick (app.play, "11-15");
  ck_test_wait_until (play_get_length (app.play) == 2);
  ck_play_resign (app.play);
  g_assert_true (scores->is_rated);
  g_assert_cmpint (scores->change, <, 0);
  g_assert_cmpint (scores->rating, ==, rating + scores->change);

  ck_session_start_rematch (app.session);
  g_assert_cmpstr (ck_document_get_name (app_get_record (&app), CK_SIDE_LIGHT), ==, "Ann");
  g_assert_cmpint (ck_players_get_rating (app_get_record (&app)->players), ==,
                   MAX (scores->rating, CK_RATING_MIN));

  g_settings_set_string (settings, "player-name", "Ben");
  g_assert_cmpint (ck_players_get_rating (app_get_record (&app)->players), ==, newcomer);
  g_assert_cmpint (app.n_deferred, ==, 0);
  g_object_unref (scoreboard);
  app_quit (&app);
}

static guint
count_rated (Fixture *disk, const char *person)
{
  return ck_people_get_rating (ck_library_get_games (disk->library), person, CK_VARIANT_ENGLISH)
      .n_results;
}

static void
test_heir (Fixture *disk, gconstpointer data)
{
  App app = { disk };
  static const char *const games[] = {
    GAME ("a", WON ", \"finished\": \"2001-01-01T10:00:00Z\""),
    GAME ("b", WON NAMED ("Ben")),
    GAME ("c", WON ", \"mode\": \"two-players\""),
    GAME ("d", WON ", \"finished\": \"2999-01-01T10:00:00Z\""),
    NULL,
  };
  g_autofree char *list = g_strjoinv (",", (char **) games);
  g_autofree char *text = g_strdup_printf (HISTORY ("%s"), list);

  fixture_write (disk, "history.json", text);
  app_launch (&app);
  g_assert_false (ck_people_has_played_computer (ck_library_get_games (disk->library), "Ann"));
  ck_session_claim_unnamed_games (app.session, "Ann");
  g_assert_cmpuint (count_rated (disk, "Ann"), ==, 1);
  app_quit (&app);

  app_launch (&app);
  g_assert_cmpuint (count_rated (disk, "Ann"), ==, 1);
  g_assert_cmpuint (count_rated (disk, "Ben"), ==, 1);
  g_assert_cmpuint (count_rated (disk, ""), ==, 1);
  g_assert_cmpstr (
      ck_game_summary_get_person (ck_game_item_get_summary (ck_library_find (disk->library, "c")),
                                  CK_SIDE_DARK),
      ==, "");

  g_settings_reset (app.settings, "heir");
  g_assert_cmpuint (count_rated (disk, ""), ==, 2);
  app_quit (&app);
}

static void
test_score_of_a_resumed_rematch (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CkDocument) rematch = ck_document_new_played (NULL);
  CkScores scores;

  rematch->rematch = 1;

  for (int hours = -1; hours <= 1; hours += 2)
    {
      g_autoptr (CkDocument) game = ck_document_new_played (NULL);

      game->outcome.result = hours < 0 ? CK_RESULT_DARK : CK_RESULT_LIGHT;
      game->finished = g_date_time_add_hours (rematch->started, hours);
      g_ptr_array_add (games, ck_game_item_new_past (game, NULL, 0));
    }

  scores = ck_scores_find (rematch, games);
  g_assert_cmpuint (scores.wins[CK_SIDE_DARK], ==, 0);
  g_assert_cmpuint (scores.wins[CK_SIDE_LIGHT], ==, 1);
}

static void
test_rating_after_an_earlier_game (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CkDocument) first = ck_document_new_played (NULL);
  g_autoptr (CkDocument) second = ck_document_new_played (NULL);
  CkDocument *documents[] = { first, second };
  CkScores scores;

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    {
      ck_players_set (documents[i]->players, CK_MODE_COMPUTER, CK_LEVEL_EASY, CK_SIDE_DARK);
      ck_document_set_outcome (documents[i], (CkOutcome){ CK_RESULT_DARK, CK_REASON_RESIGNATION });
      g_ptr_array_add (games, ck_game_item_new_past (documents[i], NULL, 0));
    }

  scores = ck_scores_find (first, games);
  g_assert_cmpint (scores.change, >, 0);
  g_assert_cmpint (scores.rating - scores.change, ==, CK_RATING_MIN);
}

static void
test_another_mode_drops_the_odds (Fixture *disk, gconstpointer data)
{
  App app = { disk };

  app_launch (&app);
  g_settings_set_int (app.settings, "odds", 3);
  g_assert_false (ck_position_is_initial (&app_get_record (&app)->root->position));
  g_settings_set_string (app.settings, "mode", "two-players");
  g_assert_true (ck_position_is_initial (&app_get_record (&app)->root->position));
  g_assert_cmpint (g_settings_get_int (app.settings, "odds"), ==, 0);
  app_quit (&app);
}

static void
test_next_opponent (void)
{
  static const struct
  {
    CkLevel played;
    CkResult result;
    int rating;
    CkLevel suggested; /* the same for none */
  } cases[] = {
    { CK_LEVEL_EASY, CK_RESULT_DARK, 500, CK_LEVEL_NORMAL },
    { CK_LEVEL_MASTER, CK_RESULT_DARK, 500, CK_LEVEL_MASTER },
    { CK_LEVEL_MATCHED, CK_RESULT_DARK, 500, CK_LEVEL_MATCHED },
    { CK_LEVEL_HARD, CK_RESULT_LIGHT, 500, CK_LEVEL_MATCHED },
    { CK_LEVEL_HARD, CK_RESULT_LIGHT, 2400, CK_LEVEL_HARD },
    { CK_LEVEL_HARD, CK_RESULT_DRAW, 500, CK_LEVEL_HARD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkDocument) document = ck_document_new_played (NULL);
      CkLevel level;

      ck_players_set (document->players, CK_MODE_COMPUTER, cases[i].played, CK_SIDE_DARK);
      document->outcome.result = cases[i].result;
      if (!ck_scores_suggest_level (&(CkScores){ .rating = cases[i].rating }, document, &level))
        level = cases[i].played;

      g_assert_cmpint (level, ==, cases[i].suggested);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/people/names-as-typed", test_names_as_typed);
  g_test_add_func ("/people/next-opponent", test_next_opponent);
  fixture_add_test ("/people/score-of-named-players", test_score_of_named_players, NULL);
  fixture_add_test ("/people/score-without-names", test_score_without_names, NULL);
  fixture_add_test ("/people/what-is-rated", test_what_is_rated, NULL);
  fixture_add_test ("/people/matched-follows-its-player", test_matched_follows_its_player, NULL);
  fixture_add_test ("/people/heir", test_heir, NULL);
  g_test_add_func ("/people/score-of-a-resumed-rematch", test_score_of_a_resumed_rematch);
  g_test_add_func ("/people/rating-after-an-earlier-game", test_rating_after_an_earlier_game);
  fixture_add_test ("/people/another-mode-drops-the-odds", test_another_mode_drops_the_odds, NULL);

  return g_test_run ();
}
