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

  return g_test_run ();
}
