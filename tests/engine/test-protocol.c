/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/ck-protocol.h"

typedef struct
{
  CkEngine *engine;
  CkProtocol *protocol;
  GString *replies;
} Fixture;

static void
collect (const char *line, gpointer replies)
{
  g_assert_true (g_utf8_validate (line, -1, NULL));
  g_assert_null (strpbrk (line, "\r\n\033"));
  g_string_append_printf (replies, "%s\n", line);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->replies = g_string_new (NULL);
  fixture->engine = ck_engine_new (NULL, 1);
  fixture->protocol = ck_protocol_new (fixture->engine, CK_LEVEL_HARD, collect, fixture->replies);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  ck_protocol_free (fixture->protocol);
  ck_engine_free (fixture->engine);
  g_string_free (fixture->replies, TRUE);
}

/* The pattern is a regular expression for the whole answer. */
static void
expect (Fixture *fixture, const char *line, const char *pattern)
{
  g_autofree char *whole = g_strdup_printf ("\\A(?:%s)\\z", pattern);

  g_string_truncate (fixture->replies, 0);
  g_assert_true (ck_protocol_handle_line (fixture->protocol, line));
  ck_protocol_finish (fixture->protocol);

  if (!g_regex_match_simple (whole, fixture->replies->str, 0, 0))
    g_test_fail_printf ("“%.80s” was answered with “%s”", line, fixture->replies->str);
}

static void
test_conversation (Fixture *fixture, gconstpointer data)
{
  expect (fixture, "", "");
  expect (fixture, " isready\t\r", "readyok\n");
  expect (fixture, "position startpos moves 11-15 22-18", "");
  expect (fixture, "go depth 2",
          "(info depth [12] nodes \\d+ time \\d+ score -?\\d+ pv 15x22( \\S+)*\n){2}"
          "bestmove 15x22\n");
  expect (fixture, "newgame", "");
  expect (fixture, "go", "(info .*\n){6}bestmove (9|10|11|12)-\\d+\n");
  expect (fixture, "go depth 8", "(info .*\n){8}bestmove .*\n");
  expect (fixture, "go movetime 1", "(info .*\n){1,6}bestmove .*\n");
  expect (fixture, "position fen B:W17:B14 moves 14x21", "");
  expect (fixture, "go", "bestmove none\n");
  g_assert_false (ck_protocol_handle_line (fixture->protocol, "quit"));
}

static void
test_moves_count_towards_a_draw (Fixture *fixture, gconstpointer data)
{
  expect (fixture, "position fen B:WK32:BK1,K2 moves 1-5 32-28 5-1 28-32 1-5 32-28 5-1", "");
  expect (fixture, "go", "(info .* score 0 .*\n)+bestmove 28-32\n");
}

static void
test_errors_keep_the_position (Fixture *fixture, gconstpointer data)
{
  static const char *const lines[] = {
    "hello",
    "\xFF\033[2J%s%n",
    "isready now",
    "newgame please",
    "quit now",
    "position",
    "position here",
    "position startpos 11-15",
    "position startpos moves 11-15 11-15",
    "position startpos moves \xC3",
    "position fen",
    "position fen B:W33:B1",
    "position fen B:W6,7,14,15:B2 moves 2x18",
    "go on",
    "go infinite depth 3",
    "go depth 3 infinite",
    "stop now",
    "go depth",
    "go depth 0",
    "go depth 64",
    "go depth 3 4",
    "go movetime -1",
    "go movetime 99999999999999999999",
  };
  g_autofree char *too_long = g_strnfill (CK_PROTOCOL_MAX_LINE_BYTES + 1, ' ');

  expect (fixture, "position fen W: WK29: BK25", "");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    expect (fixture, lines[i], "error \\S.*\n");

  expect (fixture, too_long, "error .*too long\n");
  expect (fixture, "go", "info .*\nbestmove 29x22\n");
}

/* Sends every line without waiting, and checks the answers other than “info”. */
static void
expect_script (CkLevel level, const char *script, const char *pattern)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  g_autoptr (GString) replies = g_string_new (NULL);
  g_autoptr (GRegex) info = g_regex_new ("info .*\n", 0, 0, NULL);
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, 1);
  CkProtocol *protocol = ck_protocol_new (engine, level, collect, replies);
  g_autofree char *whole = g_strdup_printf ("\\A(?:%s)\\z", pattern);
  g_autofree char *answers = NULL;

  ck_protocol_set_threads (protocol, 2);
  for (char **line = lines; *line != NULL; line++)
    ck_protocol_handle_line (protocol, *line);
  ck_protocol_free (protocol);

  answers = g_regex_replace_literal (info, replies->str, -1, 0, "", 0, NULL);
  if (!g_regex_match_simple (whole, answers, 0, 0))
    g_test_fail_printf ("“%s” was answered with “%s”", script, replies->str);
}

static void
test_stop (gconstpointer data)
{
#define MOVE "bestmove \\d+-\\d+\n"
  static const char *const scripts[][2] = {
    { "stop\nisready", "readyok\n" },
    { "go infinite\nisready\nstop\nstop\nisready", "readyok\n" MOVE "readyok\n" },
    { "go infinite\nhello\nposition\nstop now\nisready", "(error .*\n){3}readyok\n" MOVE },
    { "go infinite\ngo infinite\nnewgame\nisready", MOVE MOVE "readyok\n" },
    { "go infinite\nposition fen B:W17:B14\ngo infinite\nisready\nquit",
      MOVE "readyok\nbestmove 14x21\n" },
    { "position fen B:W32:B28\ngo infinite\nisready", "readyok\nbestmove none\n" },
    { "go depth 63\n\nstop\ngo movetime 2000000000\nstop", MOVE MOVE },
    { "go depth 4\nisready\ngo depth 4\nstop now", MOVE "readyok\n" MOVE "error .*\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    expect_script (GPOINTER_TO_INT (data), scripts[i][0], scripts[i][1]);
}

static void
note_depth (const char *line, gpointer is_deep)
{
  if (g_str_has_prefix (line, "info depth 7 "))
    g_atomic_int_set ((gint *) is_deep, TRUE);

  g_main_context_wakeup (NULL);
}

static void
test_infinite_has_no_limit (void)
{
  gint is_deep = FALSE;
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, 1);
  g_autoptr (CkProtocol) protocol = ck_protocol_new (engine, CK_LEVEL_HARD, note_depth, &is_deep);

  ck_protocol_handle_line (protocol, "go infinite");
  ck_test_wait_until (g_atomic_int_get (&is_deep));
}

static void
test_stop_is_not_kept (Fixture *fixture, gconstpointer data)
{
  expect (fixture, "stop", "");
  expect (fixture, "go depth 6", "(info .*\n){6}bestmove .*\n");
}

static void
test_cancel_flag (Fixture *fixture, gconstpointer data)
{
  static const gint cancelled = TRUE;

  ck_protocol_set_cancel_flag (fixture->protocol, &cancelled);
  expect (fixture, "go depth 63", "(info .*\n)*bestmove none\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/protocol/conversation", Fixture, NULL, set_up, test_conversation, tear_down);
  g_test_add ("/protocol/moves-count-towards-a-draw", Fixture, NULL, set_up,
              test_moves_count_towards_a_draw, tear_down);
  g_test_add ("/protocol/errors-keep-the-position", Fixture, NULL, set_up,
              test_errors_keep_the_position, tear_down);
  g_test_add ("/protocol/cancel-flag", Fixture, NULL, set_up, test_cancel_flag, tear_down);
  g_test_add_data_func ("/protocol/stop/hard", GINT_TO_POINTER (CK_LEVEL_HARD), test_stop);
  g_test_add_data_func ("/protocol/stop/master", GINT_TO_POINTER (CK_LEVEL_MASTER), test_stop);
  g_test_add ("/protocol/stop/is-not-kept", Fixture, NULL, set_up, test_stop_is_not_kept,
              tear_down);
  g_test_add_func ("/protocol/infinite-has-no-limit", test_infinite_has_no_limit);

  return g_test_run ();
}
