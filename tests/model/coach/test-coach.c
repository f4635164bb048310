/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "model/coach/ck-analysis.h"
#include "model/coach/ck-walkthrough.h"

/* Light allows a two-for-one, and Dark misses it. */
#define START "W:W24,26,28,32:B1,8,11,15"
#define MOVES "26-22 1-5"

static const CkRequest request = { .depth = 8 };
static CkThinker *thinker;

static void
count (int *counter)
{
  (*counter)++;
}

static void
move_by_hand (CkTable *table, int from, int to)
{
  ck_table_pick (table, from);
  ck_table_pick (table, to);
}

static CkReview *
new_review (void)
{
  g_autoptr (CkGame) game = ck_test_game (START, MOVES);

  return ck_review_new (thinker, game, CK_RESULT_NONE, &request);
}

static CkWalkthrough *
new_walkthrough (guint ply)
{
  g_autoptr (CkReview) review = new_review ();
  CkWalkthrough *walk = ck_walkthrough_new (review);

  ck_line_player_set_pause_msec (ck_walkthrough_get_player (walk), 0);
  ck_review_set_running (review, TRUE);
  ck_test_wait_until (ck_review_is_finished (review));
  ck_walkthrough_go_to (walk, ply);

  return walk;
}

static void
assert_shown (CkWalkthrough *walk, const char *fen)
{
  ck_test_wait_until (!ck_line_player_is_playing (ck_walkthrough_get_player (walk)));
  ck_test_assert_position (ck_table_get_position (ck_walkthrough_get_table (walk)), fen);
  ck_test_assert_position (ck_game_get_position (ck_walkthrough_get_shown (walk)), fen);
}

static void
test_review (void)
{
  g_autoptr (CkReview) review = new_review ();
  int n_judged = 0;
  int n_shots = 0;
  int score;

  g_signal_connect_swapped (review, "judged", G_CALLBACK (count), &n_judged);
  g_signal_connect_swapped (review, "shot-missed", G_CALLBACK (count), &n_shots);
  g_assert_false (ck_review_get_score (review, 0, &score));
  g_assert_cmpuint (ck_review_find_turning_point (review, 2, -1), ==, 0);

  /* A pause neither loses a move nor judges one twice. */
  ck_review_set_running (review, TRUE);
  ck_review_set_running (review, FALSE);
  ck_review_set_running (review, TRUE);
  ck_test_wait_until (ck_review_is_finished (review));

  g_assert_cmpint (n_judged, ==, 2);
  g_assert_cmpint (n_shots, ==, 1);
  g_assert_cmpuint (ck_review_count_judged (review), ==, 2);
  g_assert_cmpuint (ck_review_count_verdicts (review, CK_SIDE_LIGHT, CK_VERDICT_BLUNDER), ==, 1);
  g_assert_cmpuint (ck_review_count_verdicts (review, CK_SIDE_LIGHT, CK_VERDICT_BEST), ==, 0);
  g_assert_true (ck_review_get_score (review, 1, &score));
  g_assert_cmpint (score, >, 0);

  g_assert_cmpuint (ck_review_get_slide (review), ==, 0);
  g_assert_cmpuint (ck_review_find_turning_point (review, 0, 1), ==, 1);
  g_assert_cmpuint (ck_review_find_turning_point (review, 2, -1), ==, 1);
  g_assert_cmpuint (ck_review_find_turning_point (review, 2, 1), ==, 0);
}

static CkReview *
review_whole (const CkGame *game, CkResult result)
{
  CkReview *review = ck_review_new (thinker, game, result, &(CkRequest){ .depth = 1 });

  ck_review_set_running (review, TRUE);
  ck_test_wait_until (ck_review_is_finished (review));

  return review;
}

/* However little the searches see, a game that was lost from an even start points somewhere. */
static void
test_lost_game_has_turning_point (void)
{
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, 1);
  int n_slides = 0;

  for (int round = 0; round < 100 && n_slides == 0; round++)
    {
      g_autoptr (CkGame) game = ck_game_new (NULL);
      g_autoptr (CkReview) review = NULL;
      CkLine line = { 0 };
      CkSide winner;
      int score;

      while (ck_game_get_length (game) < 70 && ABS (line.score) < 2 * CK_SCORE_MAN &&
             ck_engine_choose (engine, CK_LEVEL_MASTER, game,
                               &(CkRequest){ .depth = ck_game_get_length (game) % 2 ? 7 : 2 },
                               &line))
        ck_game_push (game, line.moves[0]);

      winner = ck_game_get_position (game)->turn;
      if (line.score > 0)
        winner = ck_side_other (winner);

      review = review_whole (game, ck_result_win_for (winner));
      g_assert_true (ck_review_get_score (review, ck_game_get_length (game), &score));

      if (ABS (score) >= CK_SCORE_MAN)
        g_assert_cmpuint (ck_review_find_turning_point (review, 0, 1), >, 0);

      n_slides += ck_review_get_slide (review) > 0;

      for (CkResult other = CK_RESULT_NONE; n_slides > 0 && other <= CK_RESULT_ABANDONED; other++)
        if (other != ck_result_win_for (winner))
          {
            g_autoptr (CkReview) not_lost = review_whole (game, other);

            g_assert_cmpuint (ck_review_get_slide (not_lost), ==, 0);
          }
    }

  g_assert_cmpint (n_slides, >, 0);
}

static void
test_leaving_cancels (void)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, "11-15");
  const CkRequest endless = { .time_msec = G_MAXINT };
  CkThinker *own = ck_thinker_new (1);
  CkReview *review = ck_review_new (own, game, CK_RESULT_NONE, &endless);
  CkAnalysis *analysis = ck_analysis_new (own, game, &endless);

  ck_review_set_running (review, TRUE);
  ck_analysis_set_running (analysis, TRUE);
  g_assert_finalize_object (review);
  g_assert_finalize_object (analysis);

  /* It would wait for ever behind either search. */
  review = ck_review_new (own, game, CK_RESULT_NONE, &request);
  ck_review_set_running (review, TRUE);
  ck_test_wait_until (ck_review_is_finished (review));
  g_assert_finalize_object (review);
  g_object_unref (own);
}

static void
test_detours (void)
{
  g_autoptr (CkWalkthrough) walk = new_walkthrough (0);
  CkTable *table = ck_walkthrough_get_table (walk);
  int n_arrows;

  ck_walkthrough_try_again (walk);
  g_assert_cmpint (ck_walkthrough_get_scene (walk), ==, CK_SCENE_GAME);
  g_assert_false (ck_table_get_interactive (table));

  ck_walkthrough_go_to (walk, 1);
  ck_walkthrough_show_why (walk);
  assert_shown (walk, "W:W28,32:B1,8,25");

  ck_walkthrough_go_to (walk, 99);
  g_assert_cmpuint (ck_walkthrough_get_ply (walk), ==, 2);
  ck_walkthrough_show_better (walk);
  assert_shown (walk, "B:W22,24,28,32:B1,8,11,15");
  g_assert_cmpint (ck_table_get_arrows (table, &n_arrows)->to, ==, 19);

  /* Going back to the game stops a line that is being played. */
  ck_walkthrough_show_why (walk);
  ck_walkthrough_go_to (walk, 2);
  assert_shown (walk, "W:W22,24,28,32:B5,8,11,15");
}

static void
test_try_again (void)
{
  g_autoptr (CkWalkthrough) walk = new_walkthrough (1);
  CkTable *table = ck_walkthrough_get_table (walk);

  ck_walkthrough_try_again (walk);
  g_assert_null (ck_walkthrough_get_attempt (walk));
  move_by_hand (table, 26, 22);
  g_assert_cmpint (ck_walkthrough_get_attempt (walk)->verdict, ==, CK_VERDICT_BLUNDER);
  assert_shown (walk, "W:W28,32:B1,8,25");

  ck_walkthrough_go_to (walk, 2);
  ck_walkthrough_try_again (walk);
  move_by_hand (table, 8, 12);
  g_assert_cmpint (ck_walkthrough_get_scene (walk), ==, CK_SCENE_CHECKING);
  g_assert_false (ck_table_get_interactive (table));
  ck_test_wait_until (ck_walkthrough_get_scene (walk) == CK_SCENE_TRIED);
  g_assert_cmpint (ck_walkthrough_get_attempt (walk)->played.moves[0].to, ==, 12);
  ck_walkthrough_show_why (walk);
  g_assert_cmpint (ck_walkthrough_get_scene (walk), ==, CK_SCENE_WHY);
  g_assert_cmpint (ck_walkthrough_get_attempt (walk)->played.moves[0].to, ==, 12);

  ck_walkthrough_try_again (walk);
  move_by_hand (table, 15, 19);
  g_assert_cmpint (ck_walkthrough_get_attempt (walk)->verdict, ==, CK_VERDICT_BEST);
  ck_walkthrough_show_why (walk);
  g_assert_null (ck_walkthrough_get_attempt (walk));
}

static void
test_analysis (void)
{
  g_autoptr (CkGame) game = ck_test_game (START, "26-22");
  g_autoptr (CkAnalysis) analysis = ck_analysis_new (thinker, game, &request);
  CkTable *table = ck_analysis_get_table (analysis);

  ck_analysis_set_running (analysis, TRUE);
  ck_test_wait_until (!ck_analysis_is_thinking (analysis));
  g_assert_cmpint (ck_analysis_get_line (analysis, 0)->moves[0].to, ==, 19);
  g_assert_null (ck_analysis_get_line (analysis, CK_ANALYSIS_LINES));

  ck_analysis_play_line (analysis, 0);
  g_assert_null (ck_analysis_get_line (analysis, 0));
  move_by_hand (table, 24, 15);
  g_assert_cmpuint (ck_analysis_get_ply (analysis), ==, 3);

  /* What is taken back is kept until another move is played. */
  ck_analysis_go_to (analysis, 1);
  move_by_hand (table, 15, 19);
  g_assert_cmpuint (ck_game_get_length (ck_analysis_get_game (analysis)), ==, 3);
  ck_analysis_go_to (analysis, 1);
  move_by_hand (table, 1, 5);
  g_assert_cmpuint (ck_game_get_length (ck_analysis_get_game (analysis)), ==, 2);

  ck_test_wait_until (!ck_analysis_is_thinking (analysis));
  g_assert_true (ck_squares_contain (
      ck_game_get_position (ck_analysis_get_shown (analysis))->pieces[CK_SIDE_LIGHT],
      ck_analysis_get_line (analysis, 0)->moves[0].from));
}

static void
test_analysis_of_ended_game (void)
{
  g_autoptr (CkGame) game = ck_test_game ("W:WK27:B28", "27-32");
  g_autoptr (CkAnalysis) analysis = ck_analysis_new (thinker, game, NULL);

  ck_analysis_set_running (analysis, TRUE);
  g_assert_false (ck_analysis_is_thinking (analysis));
  g_assert_false (ck_table_get_interactive (ck_analysis_get_table (analysis)));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  thinker = ck_thinker_new (1);

  g_test_add_func ("/coach/review", test_review);
  g_test_add_func ("/coach/lost-game-has-turning-point", test_lost_game_has_turning_point);
  g_test_add_func ("/coach/leaving-cancels", test_leaving_cancels);
  g_test_add_func ("/coach/detours", test_detours);
  g_test_add_func ("/coach/try-again", test_try_again);
  g_test_add_func ("/coach/analysis", test_analysis);
  g_test_add_func ("/coach/analysis-of-ended-game", test_analysis_of_ended_game);

  status = g_test_run ();
  g_object_unref (thinker);

  return status;
}
