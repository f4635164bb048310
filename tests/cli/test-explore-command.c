/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks “explore” against a count that knows neither documents nor the index: it compares FENs as
 * text. */

#include "ck-test.h"
#include "rules/ck-fen.h"
#include "rules/ck-movegen.h"

#define N_GAMES 300
#define N_QUESTIONS 60
#define MAX_PLIES 14
/* Kings that come back to where they were. */
#define ENDING "B:WK29,K32:BK1,K4"

static const char *const scores[] = { "1-0", "1/2-1/2", "0-1", "*" };

typedef struct
{
  char *fens[MAX_PLIES + 1];
  char *moves[MAX_PLIES + 1]; /* NULL after the last position */
  int n_plies;
  int score;
  gboolean is_faulty;
} Game;

/* Few choices make many transpositions. */
static void
play (Game *game, GRand *rand)
{
  CkPosition position = ck_test_position (g_rand_int_range (rand, 0, 3) == 0 ? ENDING : NULL);
  int length = g_rand_int_range (rand, 1, MAX_PLIES + 1);

  game->fens[0] = ck_fen_to_string (&position);
  game->score = g_rand_int_range (rand, 0, G_N_ELEMENTS (scores));
  game->is_faulty = g_rand_int_range (rand, 0, 10) == 0;

  while (game->n_plies < length)
    {
      CkMoveList legal;
      CkMove move;

      ck_generate_moves (&position, &legal);
      move = legal.moves[g_rand_int_range (rand, 0, MIN (legal.length, 3))];
      position = ck_position_after (&position, move);
      if (!ck_has_moves (&position))
        break;

      game->moves[game->n_plies++] = ck_move_to_string (move);
      game->fens[game->n_plies] = ck_fen_to_string (&position);
    }
}

static void
append_game (GString *pdn, const Game *game)
{
  g_string_append_printf (pdn, "[FEN \"%s\"]\n[Result \"%s\"]\n", game->fens[0],
                          scores[game->score]);

  for (int ply = 0; ply < game->n_plies; ply++)
    g_string_append_printf (pdn, "%s ", game->moves[ply]);

  g_string_append_printf (pdn, "%s%s\n\n", game->is_faulty ? "1-32 " : "", scores[game->score]);
}

static const char *
find_move (const Game *game, const char *fen)
{
  for (int ply = 0; ply <= game->n_plies && !game->is_faulty; ply++)
    if (g_str_equal (game->fens[ply], fen))
      return game->moves[ply];

  return NULL;
}

/* NULL counts every move. */
static int
count (const Game *games, const char *fen, const char *move, int score)
{
  int n_games = 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      const char *played = find_move (&games[i], fen);

      n_games += played != NULL && (move == NULL || g_str_equal (played, move)) &&
                 (score < 0 || games[i].score == score);
    }

  return n_games;
}

static char *
explore (const char *pdn, const char *fen)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                            G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        &error, g_getenv ("CHECKERS_CLI"), "explore", "-", "--fen", fen, NULL);
  char *output = NULL;

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, pdn, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  /* For the faulty entries. */
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);

  return output;
}

static void
check_position (const Game *games, const char *pdn, const char *fen)
{
  g_autofree char *output = explore (pdn, fen);
  g_auto (GStrv) rows = g_strsplit (output, "\n", -1);
  int n_left = count (games, fen, NULL, -1);
  int n_before = N_GAMES;

  for (char **row = rows; *row != NULL && **row != '\0'; row++)
    {
      g_autofree char *move = g_strndup (*row, strcspn (*row, "\t"));
      int n_games = count (games, fen, move, -1);
      g_autofree char *expected =
          g_strdup_printf ("%s\t%d\t%d\t%d\t%d", move, n_games, count (games, fen, move, 0),
                           count (games, fen, move, 1), count (games, fen, move, 2));

      g_assert_cmpstr (*row, ==, expected);
      g_assert_cmpint (n_games, >, 0);
      g_assert_cmpint (n_games, <=, n_before);
      n_before = n_games;
      n_left -= n_games;
    }

  g_assert_cmpint (n_left, ==, 0);
}

static void
test_naive_count (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) pdn = g_string_new (NULL);
  g_autofree Game *games = g_new0 (Game, N_GAMES);

  for (int i = 0; i < N_GAMES; i++)
    {
      play (&games[i], rand);
      append_game (pdn, &games[i]);
    }

  for (int i = 0; i < N_QUESTIONS; i++)
    check_position (games, pdn->str, games[i].fens[MIN (i % 8, games[i].n_plies)]);

  for (int i = 0; i < N_GAMES; i++)
    for (int ply = 0; ply <= games[i].n_plies; ply++)
      {
        g_free (games[i].fens[ply]);
        g_free (games[i].moves[ply]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/explore/naive-count", test_naive_count);

  return g_test_run ();
}
