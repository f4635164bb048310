/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test-endings.h"
#include "ck-test-quiet.h"
#include "ck-test.h"
#include "engine/master/ck-master.h"

#define FIRST_POSITION "W:WK19,K23:B12,K28"
#define NODES 2000

static CkEndings *endings;

/* Master plays one side, against the best defence there is. */
static CkResult
play_out (CkGame *game, CkSide side, CkEndings *masters_endings, guint64 nodes)
{
  g_autoptr (CkMaster) master = ck_master_new (masters_endings, 1);
  g_autoptr (CkSolver) own_solver = ck_solver_new (endings);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  CkSolver *solver = masters_endings != NULL ? ck_master_get_solver (master) : own_solver;
  CkLine line;

  while (ck_game_get_outcome (game).result == CK_RESULT_NONE)
    {
      if (ck_game_get_position (game)->turn != side)
        line.moves[0] = ck_test_defend (solver, game, rand);
      else
        g_assert_true (ck_master_choose (master, game, &(CkRequest){ .nodes = nodes }, &line));

      ck_game_push (game, line.moves[0]);
    }

  return ck_game_get_outcome (game).result;
}

static CkResult
get_proved_result (const CkPosition *position)
{
  CkSolvedResult result = ck_worth_get_result (ck_test_probe (endings, position));

  if (result == CK_SOLVED_DRAW)
    return CK_RESULT_DRAW;

  return ck_result_win_for (result == CK_SOLVED_WIN ? position->turn
                                                    : ck_side_other (position->turn));
}

/* Master takes the winner's side of a win, and each side of a draw. */
static void
assert_reaches (const CkPosition *position, CkResult result, guint64 nodes)
{
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    if (result != ck_result_win_for (ck_side_other (side)))
      {
        g_autoptr (CkGame) game = ck_game_new (position);

        g_assert_cmpint (play_out (game, side, endings, nodes), ==, result);
      }
}

/* Even with a search that sees nothing. */
static void
test_keeps_result (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_pieces = MIN (ck_endings_count_pieces (endings), g_test_slow () ? G_MAXINT : 4);

  for (int i = 0; i < (g_test_slow () ? 100 : 20); i++)
    {
      CkPosition position = ck_test_scatter (rand, n_pieces, 50);

      assert_reaches (&position, get_proved_result (&position), 1);
    }
}

/* Those of more than four pieces are played out only with “-m slow”. */
static void
test_classic_endings (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/classic-endings.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      CkPosition position = ck_test_position (row[1]);
      int n_pieces = ck_squares_count (ck_position_occupied (&position));
      CkResult published = g_str_equal (row[2], "draw")    ? CK_RESULT_DRAW
                           : g_str_equal (row[2], "black") ? CK_RESULT_DARK
                                                           : CK_RESULT_LIGHT;

      if (n_pieces > ck_endings_count_pieces (endings))
        continue;

      g_test_message ("%s", row[0]);
      g_assert_cmpint (get_proved_result (&position), ==, published);
      if (n_pieces <= 4 || g_test_slow ())
        assert_reaches (&position, published, NODES);
    }
}

static CkLine
analyse (const CkGame *game)
{
  g_autoptr (CkMaster) master = ck_master_new (endings, 1);
  CkLine line;

  g_assert_cmpint (ck_master_analyse (master, game, &(CkRequest){ .nodes = NODES }, &line, 1), ==,
                   1);

  return line;
}

static void
test_says_what_is_proved (void)
{
  g_autoptr (CkGame) won = ck_test_game (FIRST_POSITION, "");
  g_autoptr (CkGame) drawn = ck_test_game ("B:WK19,K23:B12,K28", "");
  g_autoptr (CkGame) too_late = ck_test_quiet_game ("B:WK32:BK1,K2", 70);
  g_autoptr (CkGame) opening = ck_game_new (NULL);

  g_assert_cmpint (analyse (won).score, >, CK_SCORE_PROVEN);
  g_assert_cmpint (analyse (drawn).score, ==, 0);
  g_assert_cmpint (analyse (drawn).proof, ==, CK_PROOF_DRAW);
  g_assert_cmpint (analyse (too_late).score, ==, 0);
  g_assert_cmpint (analyse (too_late).proof, ==, CK_PROOF_DRAW_BY_RULE);
  g_assert_cmpint (analyse (opening).proof, ==, CK_PROOF_NONE);
}

/* With best play the second arises from the first, and needs 79 of the 80 plies. */
static void
test_longest_waits (void)
{
  g_autoptr (CkGame) spoilt = ck_test_game ("B:WK1,K3,29:BK2,K17,K24", "");
  g_autoptr (CkGame) just_in_time = ck_test_game ("B:WK1,K8,29:BK2,K22,K24", "");

  g_assert_cmpint (ck_test_probe (endings, ck_game_get_position (spoilt)), ==, CK_WORTH_SPOILT_WIN);
  g_assert_cmpint (analyse (spoilt).proof, ==, CK_PROOF_DRAW_BY_RULE);
  g_assert_cmpint (play_out (spoilt, CK_SIDE_LIGHT, endings, NODES), ==, CK_RESULT_DRAW);
  g_assert_cmpint (play_out (just_in_time, CK_SIDE_DARK, endings, NODES), ==, CK_RESULT_DARK);
}

static void
test_scores_every_move (void)
{
  g_autoptr (CkMaster) master = ck_master_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_game (FIRST_POSITION, "");
  CkLine lines[8];
  int n_lines = ck_master_analyse (master, game, &(CkRequest){ .nodes = NODES }, lines, 8);

  g_assert_cmpint (n_lines, ==, 6);
  g_assert_cmpint (lines[n_lines - 1].score, <=, 0);

  for (int i = 0; i < n_lines; i++)
    {
      CkPosition position = *ck_game_get_position (game);
      int result = CLAMP (lines[i].score, -1, 1);

      g_assert_true (i == 0 || lines[i].score <= lines[i - 1].score);

      for (int ply = 0; ply < lines[i].length; ply++)
        {
          position = ck_position_after (&position, lines[i].moves[ply]);
          result = -result;
          g_assert_cmpint (ck_worth_get_result (ck_test_probe (endings, &position)), ==, result);
        }
    }
}

/* Any of a great many moves would keep the win, and for long. */
static void
test_does_not_dawdle (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK28:BK14,K15,K18", "");

  g_assert_cmpint (play_out (game, CK_SIDE_DARK, endings, 20000), ==, CK_RESULT_DARK);
  g_assert_cmpuint (ck_game_get_length (game), <, 20);
}

/* The search proves what is far too long for it to see to the end. */
static void
test_search_reaches_tables (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_pieces = MIN (ck_endings_count_pieces (endings) + 1, 8);
  int n_proved = 0;

  for (int i = 0; i < 40; i++)
    {
      CkPosition position = ck_test_scatter (rand, n_pieces, 30);
      g_autoptr (CkGame) game = ck_game_new (&position);
      CkLine line = analyse (game);

      n_proved += ABS (line.score) > CK_SCORE_PROVEN && ABS (line.score) < CK_SCORE_WIN - 200;
    }

  g_assert_cmpint (n_proved, >, 5);
}

/* The tables call every move a loss, but one brings the first position about a third time. */
static void
test_draws_lost_ending_by_repetition (void)
{
  g_autoptr (CkMaster) master = ck_master_new (endings, 1);
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1,K2", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  CkLine line;

  g_assert_true (ck_master_choose (master, game, &(CkRequest){ 0 }, &line));
  g_assert_cmpint (line.moves[0].to, ==, 32);
  g_assert_cmpint (line.score, ==, 0);
}

static void
test_two_kings_without_tables (void)
{
  g_autoptr (CkGame) game = ck_test_game ("B:WK32:BK1,K2", "");

  g_assert_cmpint (play_out (game, CK_SIDE_DARK, NULL, 20000), ==, CK_RESULT_DARK);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);

  endings = ck_endings_open (NULL, &error);
  g_assert_no_error (error);

  g_test_add_func ("/master-endings/keeps-result", test_keeps_result);
  g_test_add_func ("/master-endings/classic-endings", test_classic_endings);
  g_test_add_func ("/master-endings/says-what-is-proved", test_says_what_is_proved);
  g_test_add_func ("/master-endings/scores-every-move", test_scores_every_move);
  g_test_add_func ("/master-endings/does-not-dawdle", test_does_not_dawdle);
  g_test_add_func ("/master-endings/search-reaches-tables", test_search_reaches_tables);
  g_test_add_func ("/master-endings/repetition", test_draws_lost_ending_by_repetition);
  g_test_add_func ("/master-endings/two-kings-without-tables", test_two_kings_without_tables);
  if (ck_endings_count_pieces (endings) >= 6)
    g_test_add_func ("/master-endings/longest-waits", test_longest_waits);

  status = g_test_run ();
  ck_endings_unref (endings);

  return status;
}
