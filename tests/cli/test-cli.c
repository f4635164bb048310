/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs checkers-cli as a script would. */

#include "ck-test.h"

#define TWO_ENTRIES "[Event \"a\"]\n9-13 {b} 1-0\n[Event \"c\"]\n9-13\n9-14"
#define AFTER_9_13 "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,13"

typedef struct
{
  const char *name;
  const char *arguments;
  const char *input;
  int status;
  const char *output; /* in these two, "*" stands for anything */
  const char *messages;
} Case;

static const Case cases[] = {
  { "help", "--help", "", 0, "Usage:*perft DEPTH*replay FILE*", "" },
  { "command-help", "perft --help", "", 0, "Usage:*checkers-cli perft*--fen*", "" },
  { "version", "--version", "", 0, "checkers-cli ?*.?*\n", "" },
  { "no-command", "", "", 2, "", "*command is missing*--help*" },
  { "unknown-command", "dance", "", 2, "", "*Unknown command “dance”*" },
  { "unknown-option", "moves --fast", "", 2, "", "*--fast*moves --help*" },
  { "extra-operand", "moves 3", "", 2, "", "*Unexpected argument “3”*" },
  { "missing-operand", "replay", "", 2, "", "*FILE is missing*" },
  { "control-characters", "'a\x1B[2J'", "", 2, "", "*“a [2J”*" },

  { "perft", "perft 5", "", 0, "7361\n", "" },
  { "perft-zero", "perft 0", "", 0, "1\n", "" },
  { "perft-fen", "perft 1 --fen B:W6,7,14,15:B2", "", 0, "2\n", "" },
  { "perft-bad-fen", "perft 1 --fen B:W5:B5", "", 1, "", "*Square 5 is named twice\n" },
  { "perft-bad-depth", "perft deep", "", 2, "", "*“deep”*" },
  { "perft-negative", "perft -1", "", 2, "", "?*" },

  { "moves", "moves", "\uFEFFB:W26,27:B22\r\n\nW:W5:BK1\nW:WK29:BK25", 0, "22x31\n\n\n29x22\n",
    "" },
  { "moves-bad-line", "moves", "junk\nW:WK29:BK25\n", 1, "\n29x22\n", "*Line 1: *" },

  { "replay", "replay -", "9-13", 0, "1\tok\t1\t" AFTER_9_13 "\n", "" },
  { "replay-bad-entry", "replay -", TWO_ENTRIES, 1,
    "1\tok\t1\t" AFTER_9_13 "\n2\tillegal\t1\t" AFTER_9_13 "\n",
    "checkers-cli: standard input: entry 2, line 5: At move 1, Light cannot play 9-14\n" },
  { "replay-other-variant", "replay -", "32-28", 1, "1\tother-variant\t0\t-\n", "*another kind*" },
  { "replay-file", "replay fuzz/corpus/pdn/utf-16", "", 0, "1\tok\t1\t" AFTER_9_13 "\n", "" },
  { "replay-no-file", "replay none.pdn", "", 1, "", "*none.pdn: No such file*" },
  { "replay-folder", "replay .", "", 1, "", "*Is a directory\n" },
  { "replay-not-pdn", "replay -", "Hello", 1, "", "*This is not PDN*" },
  { "replay-zip", "replay -", "PK\x03\x04 9-13", 1, "", "*This is a ZIP file*" },
  { "replay-gzip", "replay data/pdn/games.pdn.gz", "", 1, "", "*This is a gzip file*" },
  { "replay-setup", "replay -", "9-13 /FEN \"W:W32:B1\"/ 32-28", 0, "1\tok\t2\tB:W28:B1\n", "" },
  { "result-against-board", "convert data/pdn/result-against-board.pdn", "", 0,
    "*[ResultText \"1-0\"]*[Result \"0-1\"]*", "*entry 1, line 1: *1-0, but Light has won*" },

  { "encoding-guessed", "replay data/pdn/windows-1251.pdn", "", 0, "1\tok\t2\t*",
    "*read as Windows-1252*--encoding\n" },
  { "encoding-convert", "convert --encoding cp1251 data/pdn/windows-1251.pdn", "", 0,
    "*[Black \"Чёрные\"]*", "" },
  { "encoding-replay", "replay --encoding UTF-8 data/pdn/windows-1251.pdn", "", 1, "",
    "*Line 1: The text is not valid UTF-8\n" },
  { "encoding-review", "review --encoding cp1251 --movetime 1 data/pdn/windows-1251.pdn", "", 0,
    "1\t1\t11-15\t*", "" },
  { "encoding-unknown", "replay --encoding runes -", "", 2, "", "*“runes” is not known*" },
  { "encoding-empty", "replay --encoding '' -", "", 2, "", "*“” is not known*" },

  { "convert", "convert -", "9-13", 0, "[Result \"?\"]\n[GameType \"21\"]\n\n1. 9-13 ?\n\n", "" },
  { "convert-bad-entry", "convert -", TWO_ENTRIES, 1,
    "[Event \"a\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 9-13 {b} ?\n\n",
    "*entry 2, line 5*" },

  { "review", "review - --movetime 5", "[FEN \"B:WK22:BK1,K14\"] 14-18 22x15", 0,
    "1\t1\t14-18\tblunder\t0\t*\tThis loses a king. Follow the piece on 14.*(14-18 22x15*)\n"
    "1\t2\t22x15\tforced\t0\t22x15\t\n",
    "" },
  { "review-setup", "review - --movetime 1", "9-13 /FEN \"W:W32:B1\"/ 32-28", 0,
    "1\t1\t9-13\t*\n1\t2\t32-28\t*", "" },
  { "review-one-game", "review - --game 1 --movetime 1", TWO_ENTRIES, 0, "1\t1\t9-13\t*\n", "" },
  { "review-bad-entry", "review - --game 2 --movetime 1", TWO_ENTRIES, 1, "2\t1\t9-13\t*\n",
    "*entry 2, line 5*" },
  { "review-no-such-game", "review - --game 3", TWO_ENTRIES, 1, "", "*There is no game 3*" },
  { "review-threads", "review - --movetime 5 --threads 2", "9-13 22-18", 0,
    "1\t1\t9-13\t*\n1\t2\t22-18\t*\n", "" },
  { "review-no-threads", "review - --threads 0", "", 2, "", "*“0”*" },
  { "review-json", "review - --json", "[FEN \"W:W24,26,28,32:B1,8,11,15\"] 26-22 15-19", 0,
    "{\"game\":1,\"ply\":1,\"move\":\"26-22\",\"verdict\":\"blunder\",\"score\":-9*,\"best\":\"*\","
    "\"proved\":\"loss\",\"reason\":\"two-for-one\",\"line\":[\"26-22\",\"15-19\",\"24x15\",\"11x18x25\"],"
    "\"text\":\"This allows a two-for-one*\"}\n"
    "{\"game\":1,\"ply\":2,*\"proved\":\"win\",\"reason\":\"score\",\"line\":[\"15-19\",*],\"text\":\"\"}\n",
    "" },
  { "review-json-proofs", "review - --json --nodes 100", "9-13 * [FEN \"B:WK32:BK1\"] 1-5 *", 0,
    "*\"proved\":null,*\n*\"proved\":\"draw\",*", "" },
  { "review-no-nodes", "review - --nodes 0", "", 2, "", "*“0”*" },
  { "review-two-limits", "review - --nodes 9 --movetime 9", "", 2, "", "*not both*" },
  { "review-no-time", "review - --movetime 0", "", 2, "", "*“0”*" },

  { "explore", "explore -", "9-14 * 11-15 23-19 1-0 11-15 1/2-1/2 11-15 (9-13) 0-1 11-15 0-1", 0,
    "11-15\t4\t1\t1\t2\n9-14\t1\t0\t0\t0\n", "" },
  { "explore-help", "explore --help", "", 0, "*explore*FILE*--fen*--encoding*", "" },
  { "explore-ties", "explore -", "11-16 * 10-14 * 9-14 * 11-15 *", 0,
    "9-14\t*\n10-14\t*\n11-15\t*\n11-16\t*\n", "" },
  { "explore-fen", "explore - --fen " AFTER_9_13, "9-13 22-18 0-1 9-13 1-0 9-14 22-18 1-0", 0,
    "22-18\t1\t0\t0\t1\n", "" },
  { "explore-setup", "explore - --fen W:W32:B1", "9-13 /FEN \"W:W32:B1\"/ 32-28 1-0", 0,
    "32-28\t1\t1\t0\t0\n", "" },
  { "explore-no-match", "explore - --fen W:W32:B1", "9-13", 0, "", "" },
  { "explore-bad-entry", "explore -", TWO_ENTRIES, 1, "9-13\t1\t1\t0\t0\n", "*entry 2, line 5*" },
  { "explore-bad-fen", "explore - --fen B:W5:B5", "", 1, "", "*Square 5 is named twice\n" },
  { "explore-no-file", "explore none.pdn", "", 1, "", "*none.pdn: No such file*" },
  { "explore-no-operand", "explore", "", 2, "", "*FILE is missing*" },
  { "explore-encoding", "explore --encoding cp1251 data/pdn/windows-1251.pdn", "", 0, "11-15\t1\t*",
    "" },

  { "variant-unknown", "replay - --variant dameo", "", 2, "", "*“dameo” is not*italian, any\n*" },
  { "variant-any-position", "perft 1 --variant any", "", 2, "", "*“any” is not*italian\n*" },
  { "variant-not-offered", "bench --variant pool", "", 2, "", "*--variant*" },
  { "variant-perft", "perft 3 --variant international", "", 0, "658\n", "" },
  { "variant-perft-fen", "perft 1 --variant russian --fen W:WKa1:Bb8", "", 0, "7\n", "" },
  { "variant-moves", "moves --variant russian", "W:Wa3:Bb4,d6\nW:W21:B1", 1, "a3xc5xe7\n\n",
    "*Line 2*a1 to h8*" },
  { "variant-engine", "engine --variant brazilian --level easy",
    "position startpos moves c3-d4 f6-e5\ngo depth 1\n", 0, "*bestmove d4xf6\n", "" },
  { "variant-replay", "replay - --variant russian", "[FEN \"W:Wc3:Bb8\"] cd4 * [GameType \"20\"] *",
    1, "1\tok\t1\tB:Wd4:Bb8\n2\tother-variant\t0\t-\n",
    "*entry 2*“International”, not “Russian”\n" },
  { "variant-replay-any", "replay - --variant any",
    "c3-d4 * [GameType \"26\"] * [GameType \"30\"] *", 1,
    "1\tok\t1\tB:W*\tbrazilian\n2\tok\t0\tW:W*\tbrazilian\n3\tother-variant\t0\t-\t-\n",
    "*“Turkish”*" },
  { "variant-replay-file", "replay data/pdn/windows-1251.pdn --variant any", "", 0,
    "1\tok\t*\tenglish\n", "*Windows-1252*" },
  { "variant-replay-no-pdn", "replay - --variant any", "Dear Ann", 1, "", "*not PDN*" },
  { "variant-replay-folder", "replay data --variant any", "", 1, "", "*data: Is a directory\n" },
  { "variant-convert", "convert - --variant any", "cd4 fe5 df6 2-0", 0,
    "[Result \"1-0\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n\n", "" },
  { "variant-review", "review - --variant italian --movetime 1", "21-18", 0, "1\t1\t21-18\t*", "" },
  { "variant-explore", "explore - --variant international", "32-28 2-0 32-28 1-1 31-27 0-2 9-13 *",
    1, "32-28\t2\t0\t1\t1\n31-27\t1\t1\t0\t0\n", "*entry 4*" },
  { "variant-explore-order", "explore - --variant italian", "24-20 * 21-18 *", 0,
    "21-18\t*24-20\t*", "" },
  { "variant-explore-any", "explore - --variant any --fen W:W46:B1",
    "[FEN \"W:W46:B1\"] 46-41 2-0 9-13 *", 0, "46-41\t1\t0\t0\t1\n", "" },
};

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
check (const Case *call, const char *output_path)
{
  g_autofree char *program = g_shell_quote (g_getenv ("CHECKERS_CLI"));
  g_autofree char *command = g_strjoin (" ", program, call->arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                                 (output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_subprocess_launcher_set_cwd (launcher, g_test_get_dir (G_TEST_DIST));
  g_subprocess_launcher_set_stdout_file_path (launcher, output_path);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, call->input, NULL, &output, &messages, &error);
  g_assert_no_error (error);

  assert_matches (messages, call->messages);
  assert_matches (output != NULL ? output : "", call->output);
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, call->status);
}

static void
test_case (gconstpointer data)
{
  check (data, NULL);
}

static void
test_full_disk (void)
{
  check (&(Case){ NULL, "convert -", "9-13", 1, "", "*Could not write*" }, "/dev/full");
  check (&(Case){ NULL, "moves", "B:W21:B1", 1, "", "*Could not write*" }, "/dev/full");
  check (&(Case){ NULL, "perft --help", "", 1, "", "*Could not write*" }, "/dev/full");
}

static void
test_long_line (void)
{
  g_autofree char *blanks = g_strnfill (10000, ' ');
  g_autofree char *input = g_strconcat ("B:W21:B4", blanks, ",1\nB:W21:B4", NULL);

  check (&(Case){ NULL, "moves", input, 1, "\n4-8\n", "*Line 1: This is too long*" }, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/cli/full-disk", test_full_disk);
  g_test_add_func ("/cli/long-line", test_long_line);

  return g_test_run ();
}
