/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-writer.h"
#include "library-fixture.h"
#include "model/mistakes/ck-mistake-survey.h"

#define MOVES "9-13 24-20 5-9 28-24 1-5 32-28"

static CkDocument *
make_game (const char *id)
{
  return make_record (id, NULL, MOVES, CK_RESULT_DARK);
}

/* A letter for each move from the node on: "." is good, "i" an inaccuracy, "g" a blunder that gives
 * a piece, and "t" a mistake that allows a trap. */
static void
judge (CkNode *node, const char *letters)
{
  for (; *letters != '\0'; letters++, node = node->next)
    {
      CkLine line = { .moves = { node->move }, .length = 1 };
      CkJudgement judgement = {
        .position = node->parent->position,
        .verdict = CK_VERDICT_GOOD + (int) strcspn (".itg", (char[]){ *letters, '\0' }),
        .played = line,
        .best = line,
        .fault = CK_FAULT_ALLOWS,
        .motif.kind = *letters == 't' ? CK_MOTIF_TRAP : CK_MOTIF_PIECE,
      };

      ck_node_set_judgement (node, &judgement);
    }
}

static void
keep_notes (Fixture *fixture, const CkDocument *game)
{
  g_autofree char *pdn = ck_pdn_write (game);

  ck_library_set_notes (fixture->library, game->id, pdn);
}

/* Takes the game. With NULL, it has no notes. */
static void
add (Fixture *fixture, CkDocument *game, const char *letters)
{
  ck_library_add (fixture->library, game);

  if (letters != NULL)
    {
      judge (game->root->next, letters);
      keep_notes (fixture, game);
    }

  ck_document_unref (game);
}

static CkMistakeSurvey *
take_survey (Fixture *fixture, const char *person, CkVariant variant)
{
  g_autoptr (GAsyncResult) result = NULL;

  ck_mistake_survey_async (GAMES (fixture), person, variant, NULL, store_result, &result);
  ck_test_wait_until (result != NULL);

  return ck_mistake_survey_finish (result);
}

/* Like "2 games: 3g 1t; a b", with the ids of the unreviewed games last. */
static void
assert_survey (Fixture *fixture, const char *person, const char *expected)
{
  g_autoptr (CkMistakeSurvey) survey = take_survey (fixture, person, CK_VARIANT_ENGLISH);
  const CkMistakeRank *ranks = survey->ranking.ranks;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%u games:", survey->ranking.n_games);
  for (guint i = 0; i < survey->ranking.n_kinds; i++)
    g_string_append_printf (text, " %u%c", ranks[i].count,
                            ranks[i].kind == CK_MISTAKE_TRAP ? 't' : 'g');

  for (guint i = 0; i < survey->unreviewed->len; i++)
    g_string_append_printf (text, "%s %s", i == 0 ? ";" : "",
                            (char *) survey->unreviewed->pdata[i]);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_only_own_mistakes (Fixture *fixture, gconstpointer data)
{
  CkDocument *ballot = make_game ("ballot");
  g_autoptr (CkDocument) varied = make_game ("varied");
  g_autoptr (CkGame) other = ck_test_game (NULL, "11-15");

  fixture_open (fixture);
  add (fixture, make_game ("a"), "gtitgt");
  assert_survey (fixture, "", "1 games: 2g");

  ballot->preset = 3;
  add (fixture, ballot, "g.g.t.");
  assert_survey (fixture, "", "2 games: 2g 1t");

  add (fixture, ck_document_ref (varied), "......");
  judge (ck_document_add_move (varied, varied->root, ck_game_get_move (other, 0)), "g");
  keep_notes (fixture, varied);
  assert_survey (fixture, "", "3 games: 2g 1t");
}

static void
test_people_and_rules (Fixture *fixture, gconstpointer data)
{
  CkDocument *named = make_game ("named");
  CkDocument *nameless = make_game ("nameless");
  g_autoptr (CkMistakeSurvey) russian = NULL;

  ck_players_set (named->players, CK_MODE_TWO_PLAYERS, CK_LEVEL_EASY, CK_SIDE_DARK);
  ck_players_set (nameless->players, CK_MODE_TWO_PLAYERS, CK_LEVEL_EASY, CK_SIDE_DARK);
  ck_document_set_name (named, CK_SIDE_DARK, "Ann");
  ck_document_set_name (named, CK_SIDE_LIGHT, "Bob");

  fixture_open (fixture);
  add (fixture, named, "gt.t..");
  add (fixture, nameless, "gggggg");
  add (fixture, make_record ("left", NULL, MOVES, CK_RESULT_ABANDONED), "gggggg");
  add (fixture, make_record ("unplayed", NULL, "", CK_RESULT_LIGHT), NULL);
  add (fixture, make_game ("plain"), NULL);

  assert_survey (fixture, "Ann", "1 games: 1g");
  assert_survey (fixture, "Bob", "1 games: 2t");
  assert_survey (fixture, "", "0 games:; plain");

  russian = take_survey (fixture, "Ann", CK_VARIANT_RUSSIAN);
  g_assert_cmpuint (russian->ranking.n_games, ==, 0);
}

static void
test_only_whole_reviews (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture);
  add (fixture, make_game ("part"), "g.g");
  add (fixture, make_game ("noise"), NULL);
  ck_library_set_notes (fixture->library, "noise", "1. 11-18 {");
  add (fixture, make_game ("again"), "g.....");
  assert_survey (fixture, "", "1 games: 1g; noise part");

  add (fixture, make_record ("again", NULL, "9-13 24-20 11-15", CK_RESULT_DARK), NULL);
  assert_survey (fixture, "", "0 games:; again noise part");
}

static void
test_follows_the_history (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) first = NULL;

  fixture_open (fixture);
  add (fixture, make_game ("a"), "g.....");
  add (fixture, make_game ("b"), "t.t...");
  fixture_reopen (fixture);
  assert_survey (fixture, "", "2 games: 2t 1g");

  ck_library_set_notes (fixture->library, "b", NULL);
  assert_survey (fixture, "", "1 games: 1g; b");

  first = fixture_pick (fixture, 0);
  ck_library_remove (fixture->library, first);
  assert_survey (fixture, "", "0 games:; b");
}

static void
add_many (Fixture *fixture, guint count, const char *letters)
{
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u", GAMES (fixture)->len);

      add (fixture, make_game (id), letters);
    }
}

static void
test_only_the_latest (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CkMistakeSurvey) survey = NULL;

  fixture_open (fixture);
  add_many (fixture, 1, "t.....");
  add_many (fixture, 1, NULL);
  add_many (fixture, CK_SURVEY_MAX_REVIEWED / 2, "g.....");
  add_many (fixture, CK_SURVEY_MAX_REVIEWED / 2, "......");
  assert_survey (fixture, "", "50 games: 25g");

  survey = take_survey (fixture, "", CK_VARIANT_ENGLISH);
  g_assert_cmpint (survey->ranking.ranks[0].trend, ==, CK_TREND_RARER);

  add_many (fixture, 6, NULL);
  add_many (fixture, 6, ".");
  assert_survey (fixture, "", "50 games: 25g; 63 62 61 60 59 58 57 56 55 54");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/survey/only-own-mistakes", test_only_own_mistakes, NULL);
  fixture_add_test ("/survey/people-and-rules", test_people_and_rules, NULL);
  fixture_add_test ("/survey/only-whole-reviews", test_only_whole_reviews, NULL);
  fixture_add_test ("/survey/follows-the-history", test_follows_the_history, NULL);
  fixture_add_test ("/survey/only-the-latest", test_only_the_latest, NULL);

  return g_test_run ();
}
