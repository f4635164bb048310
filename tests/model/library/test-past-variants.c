/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past games under rules other than English. */

#include "formats/pdn/ck-pdn-writer.h"
#include "library-fixture.h"
#include "model/library/ck-people.h"
#include "model/library/ck-query.h"
#include "model/library/ck-standings.h"
#include "model/library/ck-statistics.h"
#include "model/play/ck-scoreboard.h"
#include "rules/ck-movegen.h"

#define RUSSIAN(id, moves) GAME (id, WON ", \"variant\": \"russian\", \"moves\": [" moves "]")

/* A seeded game of the person, as Dark, against Normal. Its id is the nick of its rules. */
static CkDocument *
make_game (CkVariant variant, CkResult result)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (variant);
  g_autoptr (CkGame) game = ck_game_new_initial (variant);
  CkDocument *document;
  CkMoveList legal;

  while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
    {
      ck_generate_moves (ck_game_get_position (game), &legal);
      ck_game_push (game, legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }

  ck_game_truncate (game, ck_game_get_length (game) - 1);
  document = ck_document_new_played (game);
  ck_document_set_id (document, ck_variant_to_nick (variant));
  ck_players_set (document->players, CK_MODE_COMPUTER, CK_LEVEL_NORMAL, CK_SIDE_DARK);
  ck_document_set_outcome (document, (CkOutcome){ result, CK_REASON_RESIGNATION });

  return document;
}

static void
add_one_of_each (Fixture *fixture)
{
  fixture_open (fixture);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkDocument) document = make_game (variant, CK_RESULT_LIGHT);

      ck_library_save_current (fixture->library, document);
      ck_library_add (fixture->library, document);
    }
}

static void
test_round_trip (Fixture *fixture, gconstpointer data)
{
  add_one_of_each (fixture);
  fixture_reopen (fixture);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkDocument) played = make_game (variant, CK_RESULT_LIGHT);
      const CkGameSummary *summary = ck_game_item_get_summary (GAMES (fixture)->pdata[variant]);

      g_assert_true (ck_document_has_moves_of (fixture_get_past (fixture, variant), played));
      g_assert_cmpint (summary->variant, ==, variant);
      g_assert_cmpint (summary->opening != NULL, ==, variant == CK_VARIANT_ENGLISH);
    }

  g_assert_cmpint (ck_document_get_variant (fixture->resumed), ==, CK_VARIANT_ITALIAN);
  g_assert_false (fixture_file_has (fixture, "history.json", "\"start\""));
  g_assert_false (fixture_file_has (fixture, "history.json", "\"variant\":\"english\""));
}

static void
test_notes (Fixture *fixture, gconstpointer data)
{
  add_one_of_each (fixture);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkDocument) document = ck_game_item_dup_document (GAMES (fixture)->pdata[variant]);
      g_autofree char *pdn = NULL;

      ck_node_set_comment (document->last, "Too late");
      pdn = ck_pdn_write (document);
      ck_library_set_notes (fixture->library, ck_variant_to_nick (variant), pdn);
    }

  fixture_reopen (fixture);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkGameItem) item = ck_game_item_dup_annotated (GAMES (fixture)->pdata[variant]);
      g_autoptr (CkDocument) document = ck_game_item_dup_document (item);

      g_assert_cmpint (ck_document_get_variant (document), ==, variant);
      g_assert_cmpstr (document->last->comment, ==, "Too late");
      g_assert_cmpint (document->outcome.result, ==, CK_RESULT_LIGHT);
      g_assert_cmpstr (ck_document_get_name (document, CK_SIDE_DARK), ==, "Player");
    }
}

/* Moves are held to the game's own rules. */
static void
test_damage (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json",
                 HISTORY_2 (RUSSIAN ("a", "\"c3-d4\"") "," RUSSIAN ("b", "\"f6-e5\"")));
  fixture_open (fixture);

  assert_one_problem (fixture, "damaged");
  assert_ids (GAMES (fixture), "a");
}

static void
test_unknown_shape (Fixture *fixture, gconstpointer data)
{
#define CUSTOM GAME ("a", WON ", \"variant\": {\"board\": 12}")
  fixture_write (fixture, "history.json", HISTORY_2 (CUSTOM));
  fixture_open (fixture);
  assert_one_problem (fixture, "newer");

  fixture_play (fixture, "b", "11-15", CK_RESULT_LIGHT);
  assert_ids (GAMES (fixture), "b");
  fixture_close (fixture);
  g_assert_true (fixture_file_has (fixture, "history.json", CUSTOM));
}

static void
test_merging (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "history.json", HISTORY_2 (RUSSIAN ("a", "\"c3-d4\"")));
  fixture_write (fixture, "history.v1.json", HISTORY (GAME ("b", WON)));
  fixture_open (fixture);
  fixture_reopen (fixture);

  assert_ids (GAMES (fixture), "a b");
  g_assert_cmpint (ck_document_get_variant (fixture_get_past (fixture, 0)), ==, CK_VARIANT_RUSSIAN);
}

static void
assert_found (Fixture *fixture, CkQuery query, const char *ids)
{
  g_autoptr (GPtrArray) found = ck_query_run (&query, GAMES (fixture));

  assert_ids (found, ids);
}

static void
test_finding (Fixture *fixture, gconstpointer data)
{
  add_one_of_each (fixture);

  g_assert_cmpuint (ck_query_find_variants (GAMES (fixture)), ==, (1 << CK_N_VARIANTS) - 1);
  assert_found (fixture, (CkQuery){ .search = "russ normal" }, "russian");
  assert_found (fixture, (CkQuery){ .variants = ck_variant_set (CK_VARIANT_ENGLISH) }, "english");
  assert_found (fixture, (CkQuery){ "pool", .variants = ck_variant_set (CK_VARIANT_CASUAL) }, "");
}

static GPtrArray *
make_mixed_games (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (games, take_as_item (make_game (CK_VARIANT_ENGLISH, CK_RESULT_DARK), 1));
  g_ptr_array_add (games, take_as_item (make_game (CK_VARIANT_RUSSIAN, CK_RESULT_LIGHT), 2));
  g_ptr_array_add (games, take_as_item (make_game (CK_VARIANT_POOL, CK_RESULT_ABANDONED), 3));

  return games;
}

static void
test_ratings (void)
{
  g_autoptr (GPtrArray) games = make_mixed_games ();
  g_autoptr (CkStatistics) russian = ck_statistics_new (games, "", CK_VARIANT_RUSSIAN);
  g_autoptr (GArray) standings =
      ck_standings_list (games, CK_VARIANT_RUSSIAN, (const char *[]){ NULL });
  double newcomer = ck_rating_for_newcomer ().points;

  g_assert_cmpfloat (ck_people_get_rating (games, "", CK_VARIANT_ENGLISH).points, >, newcomer);
  g_assert_cmpfloat (ck_people_get_rating (games, "", CK_VARIANT_RUSSIAN).points, <, newcomer);
  g_assert_cmpuint (ck_people_get_rating (games, "", CK_VARIANT_POOL).n_results, ==, 0);

  g_assert_cmpuint (russian->n_finished, ==, 1);
  g_assert_cmpuint (russian->total.games[CK_SCORE_LOST], ==, 1);
  g_assert_cmpuint (g_array_index (standings, CkStanding, 0).n_finished, ==, 1);
  g_assert_true (g_array_index (standings, CkStanding, 0).has_other_games);
  g_assert_cmpfloat (g_array_index (standings, CkStanding, 0).rating.points, ==,
                     russian->rating.points);
}

static void
test_choice (void)
{
  g_autoptr (GPtrArray) games = make_mixed_games ();
  CkVariant played = CK_VARIANT_ENGLISH;
  CkVariant abandoned = CK_VARIANT_POOL;

  g_assert_cmpuint (ck_statistics_find_variants (games, &played), ==,
                    ck_variant_set (CK_VARIANT_ENGLISH) | ck_variant_set (CK_VARIANT_RUSSIAN));
  ck_statistics_find_variants (games, &abandoned);
  g_assert_cmpint (played, ==, CK_VARIANT_ENGLISH);
  g_assert_cmpint (abandoned, ==, CK_VARIANT_RUSSIAN);
}

static CkDocument *
make_pairing (CkVariant variant, CkResult result)
{
  CkDocument *document = make_game (variant, result);

  ck_players_set (document->players, CK_MODE_TWO_PLAYERS, 0, 0);
  ck_document_set_name (document, CK_SIDE_DARK, "Ann");
  ck_document_set_name (document, CK_SIDE_LIGHT, "Bob");

  return document;
}

static void
test_running_score (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CkDocument) now = make_pairing (CK_VARIANT_RUSSIAN, CK_RESULT_NONE);
  CkScores scores;

  ck_document_set_id (now, "now");
  g_ptr_array_add (games, take_as_item (make_pairing (CK_VARIANT_RUSSIAN, CK_RESULT_LIGHT), 1));
  g_ptr_array_add (games, take_as_item (make_pairing (CK_VARIANT_ENGLISH, CK_RESULT_DARK), 2));
  scores = ck_scores_find (now, games);

  g_assert_cmpuint (scores.wins[CK_SIDE_DARK], ==, 0);
  g_assert_cmpuint (scores.wins[CK_SIDE_LIGHT], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/past-variants/round-trip", test_round_trip, NULL);
  fixture_add_test ("/past-variants/damage", test_damage, NULL);
  fixture_add_test ("/past-variants/unknown-shape", test_unknown_shape, NULL);
  fixture_add_test ("/past-variants/merging", test_merging, NULL);
  fixture_add_test ("/past-variants/finding", test_finding, NULL);
  g_test_add_func ("/past-variants/ratings", test_ratings);
  g_test_add_func ("/past-variants/choice", test_choice);
  g_test_add_func ("/past-variants/running-score", test_running_score);
  fixture_add_test ("/past-variants/notes", test_notes, NULL);

  return g_test_run ();
}
