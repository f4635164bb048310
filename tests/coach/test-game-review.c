/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "coach/ck-assess.h"
#include "coach/ck-explain.h"
#include "coach/ck-game-review.h"
#include "coach/ck-losing-move.h"

#define SHORT_NODES 2000

static const CkOutcome no_result = { CK_RESULT_NONE };
static CkEndings *endings;

static gboolean
keep (guint ply, const CkJudgement *judgement, gpointer judgements)
{
  g_assert_cmpuint (ply, ==, ((GPtrArray *) judgements)->len);
  g_ptr_array_add (judgements, g_memdup2 (judgement, sizeof *judgement));

  return TRUE;
}

static GPtrArray *
review (CkEngine *engine, const CkGame *game, CkOutcome outcome, CkRequest request)
{
  GPtrArray *judgements = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (ck_review_game (engine, game, outcome, &request, keep, judgements));
  g_assert_cmpuint (judgements->len, ==, ck_game_get_length (game));

  return judgements;
}

static char *
describe (const GPtrArray *judgements)
{
  GString *text = g_string_new (NULL);

  for (guint ply = 0; ply < judgements->len; ply++)
    {
      const CkJudgement *judgement = judgements->pdata[ply];
      g_autofree char *sentence = ck_explain_judgement (judgement);
      g_autofree char *played = ck_line_to_string (&judgement->played);
      g_autofree char *best = ck_line_to_string (&judgement->best);

      g_string_append_printf (text, "%d %d %s %d %s %s\n", judgement->verdict,
                              judgement->played.score, played, judgement->best.score, best,
                              sentence != NULL ? sentence : "");
    }

  return g_string_free (text, FALSE);
}

/* Light searches deeper, and so mostly wins. It stops once a side is far ahead. */
static CkGame *
play (CkEngine *engine, CkVariant variant, int dark_depth, CkOutcome *outcome)
{
  CkGame *game = ck_game_new_initial (variant);
  CkLine line = { 0 };

  while (ck_game_get_length (game) < 70 && ABS (line.score) < CK_SCORE_DECIDED &&
         ck_engine_choose (engine, CK_LEVEL_MASTER, game,
                           &(CkRequest){ .depth = ck_game_get_length (game) % 2 ? 8 : dark_depth },
                           &line))
    ck_game_push (game, line.moves[0]);

  *outcome = no_result;
  if (ABS (line.score) >= CK_SCORE_DECIDED)
    outcome->result = ck_result_win_for (ck_game_get_position (game)->turn ^ (line.score > 0));

  return game;
}

static void
test_repeatable (gconstpointer data)
{
  g_autoptr (CkEngine) used = ck_engine_new (endings, 1);
  g_autoptr (CkEngine) fresh = ck_engine_new (endings, 2);
  CkOutcome outcome;
  g_autoptr (CkGame) game = play (used, GPOINTER_TO_INT (data), 1, &outcome);
  g_autoptr (GPtrArray) alone = review (fresh, game, outcome, (CkRequest){ .nodes = SHORT_NODES });
  g_autoptr (GPtrArray) shared =
      review (used, game, outcome, (CkRequest){ .nodes = SHORT_NODES, .threads = 3 });
  g_autofree char *expected = describe (alone);
  g_autofree char *found = describe (shared);

  g_assert_cmpstr (found, ==, expected);
}

/* However little the first look sees. */
static void
test_lost_game_has_losing_move (void)
{
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
  const CkRequest request = { .nodes = 300 };
  int n_searched = 0;

  for (int round = 0; round < 12; round++)
    {
      CkOutcome outcome;
      g_autoptr (CkGame) game = play (engine, CK_VARIANT_ENGLISH, 3, &outcome);
      g_autoptr (GPtrArray) lost = NULL;
      g_autoptr (GPtrArray) on_time = NULL;
      const CkJudgement *judgement;
      CkSide loser;
      int ply;

      if (!ck_outcome_get_loser (outcome, &loser))
        continue;

      lost = review (engine, game, outcome, request);
      ply = ck_losing_move_find (lost, loser);
      g_assert_cmpint (ply, >=, 0);

      judgement = lost->pdata[ply];
      g_assert_cmpint (judgement->position.turn, ==, loser);
      g_assert_cmpint (judgement->verdict, >=, CK_VERDICT_MISTAKE);
      g_assert_cmpint (judgement->best.score, >, judgement->played.score);
      g_assert_true (
          ck_move_equal (judgement->played.moves[0], ck_game_get_move (game, (guint) ply)));
      g_assert_false (ck_move_equal (judgement->best.moves[0], judgement->played.moves[0]));

      if (!judgement->is_losing_move)
        continue;

      n_searched++;
      on_time = review (engine, game, (CkOutcome){ outcome.result, CK_REASON_TIME }, request);
      g_assert_cmpint (ck_losing_move_find (on_time, loser), ==, -1);
    }

  g_assert_cmpint (n_searched, >, 0);
}

static void
test_no_move_to_blame (void)
{
  static const char *const games[][2] = {
    { "W:WK32:BK1,K2", "32-28 1-5 28-32 2-6" }, /* lost from the start */
    { NULL, "11-15 23-19 8-11 22-17" },         /* given up for no reason */
  };
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (games[i][0], games[i][1]);
      g_autoptr (GPtrArray) judgements =
          review (engine, game, (CkOutcome){ CK_RESULT_DARK }, (CkRequest){ .nodes = SHORT_NODES });

      g_assert_cmpint (ck_losing_move_find (judgements, CK_SIDE_LIGHT), ==, -1);
    }
}

static gboolean
stop_at_once (guint ply, const CkJudgement *judgement, gpointer n_calls)
{
  (*(int *) n_calls)++;

  return FALSE;
}

static void
test_stopping (void)
{
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_game (NULL, "11-15 23-19 8-11 22-17");
  CkRequest request = { .nodes = SHORT_NODES, .threads = 2 };
  gint cancelled = TRUE;
  int n_calls = 0;

  g_assert_false (ck_review_game (engine, game, no_result, &request, stop_at_once, &n_calls));
  g_assert_cmpint (n_calls, ==, 1);

  request.cancelled = &cancelled;
  g_assert_false (ck_review_game (engine, game, no_result, &request, stop_at_once, &n_calls));
  g_assert_cmpint (n_calls, ==, 1);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  endings = ck_endings_open (NULL, NULL);
  g_assert_nonnull (endings);

  ck_test_add_for_variants ("/game-review/repeatable", test_repeatable);
  g_test_add_func ("/game-review/lost-game-has-losing-move", test_lost_game_has_losing_move);
  g_test_add_func ("/game-review/no-move-to-blame", test_no_move_to_blame);
  g_test_add_func ("/game-review/stopping", test_stopping);

  status = g_test_run ();
  ck_endings_unref (endings);

  return status;
}
