/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which people write PDN, one small text for each. */

#include "ck-pdn-test.h"
#include "formats/pdn/ck-pdn-writer.h"

#define EXCHANGE "1. 11-15 22-18 2. 15x22 25x18 *"
/* Dark's man on 2 reaches 18 by way of 9 or of 11. */
#define TWO_ROUTES "[FEN \"B:W6,7,14,15,32:B2\"] "
#define DOUBLE_JUMP "[FEN \"B:W6,14,32:B2\"] "

typedef struct
{
  const char *name;
  const char *text;
  /* For each entry, after a bar: its status unless that is ok, and its moves as they are written.
   */
  const char *expected;
} Habit;

static const Habit habits[] = {
  { "plain", EXCHANGE, EXCHANGE },
  { "no-numbers", "11-15 22-18 15x22 25x18", EXCHANGE },
  { "odd-numbers", "1.11-15 1...22-18 2) 15x22 2… 25x18", EXCHANGE },
  { "numbers-with-colons", "1: 11-15 22-18 2: 15x22 25x18", EXCHANGE },
  { "careless-separators", "11x15 22:18 15-22 25X18", EXCHANGE },
  { "typeset-separators", "11–15\u00A022−18 15×22 25×18", EXCHANGE },
  { "blanks-in-moves", "11- 15 22 - 18 15 x 22 25x\n18", EXCHANGE },
  { "punctuation", "11-15, 22-18; 15x22 - 25x18.", EXCHANGE },
  { "leading-zeros", "09-14 22-18", "1. 9-14 22-18 *" },
  { "blank-lines", "[Event \"a\"]\n\n\n11-15\n\n22-18\n\n\n15x22 25x18", EXCHANGE },
  { "algebraic", "[Variant \"American/English\"] c3-d4 f6-e5 d4xf6 g7e5", EXCHANGE },

  { "results",
    "9-13 1-0 9-14 0-1 10-14 1/2-1/2 10-15 2-0 11-15 0-2 11-16 1-1 12-16 0-0 9-13 * 9-14",
    "1. 9-13 *|1. 9-14 *|1. 10-14 *|1. 10-15 *|1. 11-15 *|1. 11-16 *|1. 12-16 *|1. 9-13 *|1. 9-14 *" },
  { "result-twice", "9-13 1-0 * 9-14 ½-½", "1. 9-13 *|1. 9-14 *" },
  { "move-like-a-result", "[FEN \"B:W6,32:B1\"] 1-10", "1. 1x10 *" },
  { "tag-ends-entry", "[A \"1\"] 9-13 [A \"2\"] 9-14", "1. 9-13 *|1. 9-14 *" },
  { "positions", "[FEN \"W:W5:B9\"] 0-1 [FEN \"B:W5:B9\"]", "*|*" },
  { "positions-without-results",
    "[A \"1\"] [FEN \"W:W5:B9\"] {a} [A \"2\"] {b} [FEN \"B:W5:B9\"] 9-13", "{a} *|{b} 1. 9-13 *" },
  { "forfeits", "[A \"1\"] {a} [A \"2\"]\n\n[B \"3\"] [A \"3\"]\n\n[C \"3\"] [C \"3\"] 9-13",
    "{a} *|*|1. 9-13 *" },
  { "forfeit-without-gap", "[A \"1\"] [Result \"0-1\"] [A \"2\"] [Result \"1-0\"] 9-13",
    "*|1. 9-13 *" },
  { "tag-cut-short", "9-13 *\n[Event \"Pra", "1. 9-13 *|illegal *" },
  { "dots-cut-short", "[A \"1\"] 11.15 22.", "illegal 1. 11-15 *" },
  { "closing-words", "9-13 22-18 drawn.\n11-15 23-19 Black wins\n\n1. 9-14 22-17",
    "1. 9-13 22-18 {drawn.} *|1. 11-15 23-19 {Black wins} *|1. 9-14 22-17 *" },
  { "lettered-games", "A. 9-13 22-18 1-0\n\nB. 9-14 22-17",
    "{A.} 1. 9-13 22-18 *|{B.} 1. 9-14 22-17 *" },
  { "notes-between-games", "9-13 1-0\n\n(a) 11-15 is best.\n\nGame two\n9-14 22-17",
    "1. 9-13 {(a) 11-15 is best.} *|{Game two} 1. 9-14 22-17 *" },
  { "bad-game-among-words", "9-13 1-0\n\nThe second game went 1. 9-15 22-17 *",
    "1. 9-13 *|illegal {The second game went} *" },
  { "unclosed-tags", "[A \"1] 9-13 [A \"2] 9-14 [A \"3\"] 9-13", "1. 9-13 *|1. 9-14 *|1. 9-13 *" },
  { "title", "Match of 1-2 June 2002\n[Event \"a\"] 9-13", "1. 9-13 *" },
  { "dated-title", "2002-06-01\n[Event \"a\"] 9-13", "1. 9-13 *" },
  { "afterword", "9-13 1-0 {Resigned}\n\n{Next} 9-14 *\n\nThe end",
    "1. 9-13 {Resigned} *|{Next} 1. 9-14 {The end} *" },

  { "marks", "11-15! 22-18?! 15x22* 25x18 $7 !", "1. 11-15! 22-18?! 2. 15x22 $7 25x18! $7 *" },
  { "marks-in-parentheses", "11-15(!) 22-18 (?!) 15x22!*", "1. 11-15! 22-18?! 2. 15x22! $7 *" },
  { "glued-words", "11-15Forced. so22-18", "1. 11-15 {Forced. so} 1... 22-18 *" },
  { "loose-words", "11-15 22-18 as in 1946! 2. 15x22", "1. 11-15 22-18 {as in 1946!} 2. 15x22 *" },
  { "comments", "{Start} 11-15 {a (b\n 1-0} {[c \"d\"]}",
    "{Start} 1. 11-15 {a (b 1-0 [c \"d\"]} *" },
  { "paragraphs", "11-15 {a\n\n\nb}", "1. 11-15 {a  b} *" },
  { "asides", "% 9-13\n11-15 [%clk 0:01:00]\n; 1-0", "{9-13} 1. 11-15 {[%clk 0:01:00] 1-0} *" },
  { "prose", "11-15 (9-13 is (much) weaker) 22-18",
    "1. 11-15 {9-13 is (much) weaker} 1... 22-18 *" },
  { "variations", "11-15 ({Or} 9-13 22-18 (21-17 {a)}) 10-15) (9-14 1-0 22-18) 23-19",
    "1. 11-15 ({Or} 1. 9-13 22-18 (1... 21-17 {a)}) 2. 10-15) (1. 9-14 {1-0} 1... 22-18) 1... 23-19 *" },
  { "illegal-variation", "11-15 (9-15 {no}) 22-18", "1. 11-15 {9-15 (no)} 1... 22-18 *" },
  { "open-tag-in-variation", "11-15 (9-13 22-18 [a \"b) 23-19 {\"]}",
    "1. 11-15 (1. 9-13 22-18 {[a \"b}) 1... 23-19 {\"]} *" },
  { "early-variation", "(9-13) 11-15", "{9-13} 1. 11-15 *" },
  { "unclosed-comment", "[A \"1\"] 9-13 {oh 22-18\n[A \"2\"] 9-14 {b}",
    "illegal 1. 9-13 {oh 22-18} *|1. 9-14 {b} *" },
  { "unclosed-prose", "[A \"1\"] 9-13 (oh\n[A \"2\"] 9-14 {b", "1. 9-13 {oh} *|1. 9-14 {b} *" },
  { "tag-in-comment", "9-13 {see\n[A \"2\"]} 22-18", "1. 9-13 {see [A \"2\"]} 1... 22-18 *" },

  { "capture-by-ends", DOUBLE_JUMP "2x18", "1. 2x18 *" },
  { "capture-by-path", DOUBLE_JUMP "2x9x18", "1. 2x18 *" },
  { "capture-by-hops", DOUBLE_JUMP "1. 2x9 2. 9x18 32-28", "1. 2x18 32-28 *" },
  { "half-a-capture", DOUBLE_JUMP "2x9 32-28", "illegal *" },
  { "route-given", TWO_ROUTES "2x11x18", "1. 2x11x18 *" },
  { "route-settled-later", TWO_ROUTES "2x18 32-28 18-22 14-9", "1. 2x11x18 32-28 2. 18-22 14-9 *" },
  { "route-never-settled", "[FEN \"W:W6,7,14,15,32:B2\"] 32-28 2x18 28-24",
    "ambiguous 1... 32-28 *" },
  { "round-trip-of-a-king", "[FEN \"B:W6,7,14,15,32:BK2\"] 2x2", "ambiguous *" },
  { "round-trip-by-path", "[FEN \"B:W6,7,14,15,22,23:BK2\"] 2x9x18x11x2 *", "1. 2x9x18x11x2 *" },
  { "illegal", "11-15 22-18 9-13 1-0 9-14", "illegal 1. 11-15 22-18 *|1. 9-14 *" },
  { "missing-reply", "11-15 15-19", "illegal 1. 11-15 *" },
  { "square-off-board", "11-15 22-180", "illegal 1. 11-15 *" },

  { "game-type", "[GameType \"21,B,8,8,N1,0\"] [Variant \"Russian\"] 9-13", "1. 9-13 *" },
  { "other-game-type", "[GameType \"25\"] [Variant \"English\"] 9-13", "other-variant" },
  { "other-variant", "[Variant \"American Pool\"] 9-13", "other-variant" },
  { "unknown-variant", "[GameType \"?\"] 9-13", "1. 9-13 *" },
  { "untagged-variants", "32-28 * 21-17 * c3-d4 * 12-40 * [FEN \"W:W45:B1\"] * [FEN \"W:Wa1:Bb8\"]",
    "other-variant|other-variant|other-variant|other-variant|other-variant|other-variant" },
  { "light-starts", "[FEN \"W:W21:B1\"] 21-17", "1... 21-17 *" },
  { "tagged-light-starts", "[GameType \"21\"] 21-17", "1... 21-17 *" },
  { "first-move-unreadable", "[GameType \"21\"] 1. eleven 21-17", "illegal {eleven} *" },
  { "wrong-side", "[FEN \"B:W21:B1\"] 21-17", "illegal *" },
  { "other-board", "[GameType \"21,B,10,10,N1,0\"] 9-13", "other-variant" },
  { "fen-cut-short", "[FEN \"B:W21,22:B1,2", "bad-position" },
  { "bare-fens", "W:W5:B9\nB:W5:B9 9-13\nB:W5:B5", "*|1. 9-13 *|bad-position" },
  { "setups", "/FEN \"B:W32:B1\"/ /FEN \"W:W32:B5\"/ 32-28",
    "/FEN \"B:W32:B1\"/ /FEN \"W:W32:B5\"/ 1... 32-28 *" },
  { "setup-in-variation", "9-13 (/FEN \"B:W32:B11\"/ 11-15)",
    "1. 9-13 {/FEN \"B:W32:B11\"/ 11-15} *" },
  { "loose-fen", "[FEN \" b: b01-03, K9 : w32,21 :H0:F45.\"] 9-5", "1. 9-5 *" },
  { "algebraic-fen", "[GameType \"21\"] [FEN \"B:Wh8:BKa1\"] 4-8", "1. 4-8 *" },
  { "empty-fen", "[FEN \"\"] 9-13", "1. 9-13 *" },
  { "bad-fens",
    "[FEN \"B:W5:B5\"] * [FEN \"B:W0:B5\"] * [GameType \"21\"] [FEN \"B:W33:B5\"] * 9-13",
    "bad-position|bad-position|bad-position|1. 9-13 *" },
};

static void
describe (const CkPdnEntry *entry, GString *description)
{
  g_autofree char *text = NULL;

  g_assert_cmpint (entry->cause == NULL, ==, entry->status == CK_PDN_OK);

  if (entry->status != CK_PDN_OK)
    g_string_append_printf (description, "%s%s", ck_pdn_status_to_string (entry->status),
                            entry->document->game != NULL ? " " : "");
  if (entry->document->game == NULL)
    return;

  ck_pdn_test_assert_round_trip (entry);
  text = g_strchomp (ck_pdn_write (entry->document));
  g_string_append (description, g_strdelimit (strstr (text, "\n\n") + 2, "\n", ' '));
}

static void
check_habit (const Habit *habit, CkPdnScope scope)
{
  g_autoptr (GPtrArray) entries = ck_pdn_test_read_text (habit->text, scope, CK_VARIANT_ENGLISH);
  g_autoptr (GString) description = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      g_string_append (description, i > 0 ? "|" : "");
      describe (entries->pdata[i], description);
    }

  g_assert_cmpstr (description->str, ==, habit->expected);
}

/* English text reads the same to those who take any rule set. */
static void
test_habit (gconstpointer data)
{
  const Habit *habit = data;

  check_habit (habit, CK_PDN_SCOPE_CLASSIC);
  check_habit (habit, CK_PDN_SCOPE_ONLY);
  if (strstr (habit->expected, "other-variant") == NULL)
    check_habit (habit, CK_PDN_SCOPE_ANY);
}

static void
test_tags (void)
{
  static const char *const cases[][2] = {
    { "[Event \"The \"Big\" Match\"]", "The \"Big\" Match" },
    { "[Event \"The \\\"Big\\\" \\\\ Match\"]", "The \"Big\" \\ Match" },
    { "[Event \"C:\\new\\games\\\"] [Site \"x\"]", "C:\\new\\games\\" },
    { "[Event \"a [\\\"b\\\"] c\"]", "a [\"b\"] c" },
    { "[ event\t\"a] {b} (c)\" ]", "a] {b} (c)" },
    { "[Event \"two\nlines\"]", "two lines" },
    { "[Event \"unclosed]\n[Site \"x\"]", "unclosed" },
    { "[Event “Typeset”]", "Typeset" },
    { "[Event Unquoted]", "Unquoted" },
    { "[Event \"first\"] [Event \"second\"]", "first" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][0], "\n11-15 *", NULL);
      g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (text);

      g_assert_cmpstr (ck_document_get_tag (entry->document, "Event"), ==, cases[i][1]);
      g_assert_cmpuint (ck_game_get_length (entry->document->game), ==, 1);
      ck_pdn_test_assert_round_trip (entry);
    }
}

static void
test_results (void)
{
  static const struct
  {
    const char *text;
    CkResult result;
    const char *tag;
  } cases[] = {
    { "9-13 1-0", CK_RESULT_DARK, "1-0" },
    { "9-13 0-2", CK_RESULT_LIGHT, "0-1" },
    { "[Result \"1-1\"] 9-13 *", CK_RESULT_DRAW, "1/2-1/2" },
    { "[Result \"0 – 1\"] 9-13 1-0", CK_RESULT_LIGHT, "0-1" },
    { "[Result \"Red wins\"] 9-13 1-0", CK_RESULT_DARK, "1-0" },
    { "[Result \"Adjourned\"] 9-13 0-0", CK_RESULT_NONE, NULL },
    { "[Result \"0-0\"] 9-13 *", CK_RESULT_NONE, "0-0" },
    { "[Result \"?\"] 9-13 *", CK_RESULT_NONE, "*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (cases[i].text);

      g_assert_cmpint (entry->document->outcome.result, ==, cases[i].result);
      g_assert_cmpstr (ck_document_get_tag (entry->document, "Result"), ==, cases[i].tag);
    }
}

static void
test_players (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one ("[Black \"?\"] [P1 \"Ann\"] [White \"\"] *");

  g_assert_cmpstr (ck_document_get_name (entry->document, CK_SIDE_DARK), ==, "Ann");
  g_assert_null (ck_document_get_name (entry->document, CK_SIDE_LIGHT));
}

static void
test_faults (void)
{
  static const struct
  {
    guint line;
    guint cause_line;
    const char *cause;
  } expected[] = {
    { 2, 4, "At move 2, Light cannot play 22-25" },
    { 5, 5, "At move 2, 9-13 is not one of the captures that must be made" },
    { 6, 7, "At move 1, 2x18 could be more than one capture" },
    { 9, 10, "The FEN tag is not a position. Square 5 is named twice" },
    { 11, 11, "This is Italian draughts, not English draughts" },
    { 12, 12, "This is the variant “Frisian”, not English draughts" },
  };
  g_autoptr (GPtrArray) entries = ck_pdn_test_read_text (
      "\n[A \"1\"]\r\n11-15 23-19\r8-11 22-25 *\n11-15 22-18 9-13\n" TWO_ROUTES "\n2x18\n32-28\n"
      "[A \"4\"]\n[FEN \"B:W5:B5\"] *\n[GameType \"22\"] *\n[Variant \"Frisian\"]",
      CK_PDN_SCOPE_CLASSIC, CK_VARIANT_ENGLISH);

  g_assert_cmpuint (entries->len, ==, G_N_ELEMENTS (expected));

  for (guint i = 0; i < entries->len; i++)
    {
      const CkPdnEntry *entry = entries->pdata[i];

      g_assert_cmpuint (entry->number, ==, i + 1);
      g_assert_cmpuint (entry->line, ==, expected[i].line);
      g_assert_cmpuint (entry->cause_line, ==, expected[i].cause_line);
      g_assert_cmpstr (entry->cause, ==, expected[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      g_autofree char *path = g_strconcat ("/pdn/habits/", habits[i].name, NULL);

      g_test_add_data_func (path, &habits[i], test_habit);
    }

  g_test_add_func ("/pdn/tags", test_tags);
  g_test_add_func ("/pdn/results-and-their-tag", test_results);
  g_test_add_func ("/pdn/players", test_players);
  g_test_add_func ("/pdn/faults", test_faults);

  return g_test_run ();
}
