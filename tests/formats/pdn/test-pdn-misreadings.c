/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What looks like a move of the game is played or reported, and nothing else joins the game. */

#include "ck-pdn-test.h"
#include "ck-test.h"

#define TAG "[Event \"a\"]\n"
#define OPENING TAG "1. 11-15 23-19 2. 8-11 22-17"
#define BOOK "9-14 22-17 11-15 (a) 25-22 8-11 (b) 17-13"
#define BOOK_MOVES "9-14 22-17 11-15 25-22 8-11 17-13"

static void
assert_plays (const char *text, const char *moves)
{
  g_autoptr (CkGame) expected = ck_test_game (NULL, moves);
  g_autoptr (CkPdnEntry) entry = NULL;

  g_test_message ("%s", text);
  entry = ck_pdn_test_read_one (text);
  g_assert_cmpstr (entry->cause, ==, NULL);
  g_assert_cmpuint (entry->document->last->ply, ==, ck_game_get_length (expected));
  g_assert_true (
      ck_position_equal (&entry->document->last->position, ck_game_get_position (expected)));
  ck_pdn_test_assert_round_trip (entry);
}

static void
test_small_files (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/pdn/expected.tsv");

  g_assert_cmpuint (rows->len, >, 0);

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      g_autoptr (GBytes) bytes =
          ck_pdn_test_load (g_test_get_filename (G_TEST_DIST, "data", "pdn", row[0], NULL));
      g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_bytes (bytes);
      g_autoptr (GPtrArray) entries = ck_pdn_test_read_all (reader, NULL);
      guint64 number = g_ascii_strtoull (row[1], NULL, 10);
      gboolean is_last = i + 1 == rows->len || !g_str_equal (row[0], *(GStrv) rows->pdata[i + 1]);
      const CkPdnEntry *entry;

      g_test_message ("%s", row[0]);
      g_assert_true (is_last ? entries->len == number : entries->len > number);
      entry = entries->pdata[number - 1];
      g_assert_cmpstr (ck_pdn_status_to_string (entry->status), ==, row[2]);
      g_assert_cmpuint (entry->document->last->ply, ==, g_ascii_strtoull (row[3], NULL, 10));
      ck_test_assert_position (&entry->document->last->position, row[4]);
    }
}

static void
test_separators (void)
{
  static const char *const separators[] = {
    "х",       "Х", "χ", "✕",    "ｘ", "‒",   "―",  "－", "\u00AD", "\u00A0–\u00A0",
    "-\u200B", "",  ".", ",",    " ",  "/",   "--", "->", "→",      "_",
    "*",       "~", "=", " to ", "õ",  "â€“",
  };
  static const char *const forms[] = {
    TAG "1. 11-15 22-18 2. 15-22 25-18 1-0",
    TAG "1.11-15 22-18 2.15-22 25-18",
    "11-15 22-18\n15-22 25-18 *",
    TAG "1 11-15 {a} 22-18! 2 15-22 25-18 drawn",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (forms); j++)
      {
        g_autoptr (GString) text = g_string_new (forms[j]);
        g_autofree char *last = g_strconcat ("25", separators[i], "18", NULL);

        g_string_replace (text, "25-18", last, 0);
        assert_plays (text->str, "11-15 22-18 15x22 25x18");

        g_string_replace (text, "-", separators[i], 3);
        assert_plays (text->str, "11-15 22-18 15x22 25x18");
      }
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { TAG "1. 914 2218 2. 59 2419 *", "9-14 22-18 5-9 24-19" },
    { TAG "0914 2218 0509 2419", "9-14 22-18 5-9 24-19" },
    { TAG "1. 1216 2420 2. 1619 2316", "12-16 24-20 16-19 23x16" },
    { TAG "1. 1115 2319 2. 914 2723 3. 59 2218 4. 1522 2518 5. 811 1915",
      "11-15 23-19 9-14 27-23 5-9 22-18 15x22 25x18 8-11 19-15" },
    { TAG "1. 1115 2319 2. 811.", "11-15 23-19 8-11" },
    { TAG "1115,2319,811", "11-15 23-19 8-11" },
    { TAG "1. 1115 forced 2319 *", "11-15 23-19" },
    { TAG "１. １１－１５\u2003２３－１９", "11-15 23-19" },
    { TAG "1. ١١-١٥ ٢٣-١٩", "11-15 23-19" },
    { "[GameType \"21\"] 1. с3-d4 f6-е5", "11-15 22-18" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_plays (cases[i][0], cases[i][1]);
}

static void
test_reported (void)
{
  static const struct
  {
    const char *text;
    const char *quoted;
  } cases[] = {
    { "2. 8-ll 22-l7 3. 9-13", "8-ll" },
    { "8-II 22-I7 9-13", "8-II" },
    { "2. 7-1O *", "7-1O" },
    { "2. 7-1О *", "7-1О" },
    { "2. 1O-14 *", "1O-14" },
    { "2. l0-l4 *", "l0-l4" },
    { "2. 8 - l1 *", "8 - l1" },
    { "forced 8-ll *", "8-ll" },
    { "2. B-11 *", "B-11" },
    { "8-q1 22-w7 9-13", "8-q1" },
    { "2. 8-", "8-" },
    { "2. 8–\n", "8–" },
    { "8x 1/2-1/2", "8x" },
    { "2. 8 -", "8 -" },
    { "2. 8-? *", "8-" },
    { "and then 8-", "8-" },
    { "2. 8", "8" },
    { "2. 8\n[Event \"b\"]", "8" },
    { "2. 8-1122-17 3. 9-13", "8-1122-17" },
    { "2. cd4 fe5 *", "cd4" },
    { "Schwarz denkt. Besser ist 8-11 gewesen.", "8-11 stands in a sentence" },
    { "2. 899 *", "899" },
    { "2. 8.13 *", "8.13" },
    { "813 *", "813" },
    { "2. ?? ?? 3. 9-13", "2. ?? ??" },
    { "2. - - 3. 9-13", "2. -" },
    { "2. eight seventeen 3. 9-13", "2. eight seventeen" },
    { "{oh 2. 8-11 22-17 {no} 3. 9-13", "never closed" },
    { "Dark went on with 8-11 and won.", "8-11 stands in a sentence" },
    { "/FEN \"B:W5:B5\"/ 5-9", "Square 5 is named twice" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (TAG "1. 11-15 23-19\n", cases[i].text, NULL);
      g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
      g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, NULL);

      g_test_message ("%s: %s", cases[i].text, entry->cause);
      g_assert_cmpint (entry->status, !=, CK_PDN_OK);
      g_assert_nonnull (strstr (entry->cause, cases[i].quoted));
      g_assert_cmpuint (entry->cause_line, ==, 3);
      g_assert_cmpuint (entry->document->last->ply, ==, 2);
    }
}

/* Each is tried before the moves, among them, after them, and after the result. */
static void
test_prose_is_no_fault (void)
{
  static const char *const texts[] = {
    "1946",
    "Boston 1923",
    "as in 1915.",
    "played 12.06.1981",
    "12.06.1981",
    "1981.06.12",
    "12-06-1981",
    "6/12/1981",
    "in the season 1923-24",
    "1946-47",
    "1923 World Championship",
    "a 3-move ballot",
    "the 40-move rule",
    "2 for 1 shot",
    "at 10.30",
    "see page 106",
    "rated 2117",
    "+0.25",
    "-1.90;-2.34/10",
    "4.34;9.24/12",
    "03.08.01",
    "0.80;1.39/11",
    "part 1, 2002",
    "0.25",
    "50% of games",
    "scores 50 % here",
    "worth 1/2 point",
    "Var. 2-a",
    "B: Wyllie",
    "as in B:W21-32:B1-12 before",
    "a wins-only match",
  };
  static const char *const forms[][2] = {
    { TAG, "\n1. 11-15 23-19 2. 8-11 22-17 *" },
    { TAG "1. 11-15 ", " 23-19 2. 8-11 22-17 *" },
    { TAG "1. 11-15 23-19\n\n", "\n\n2. 8-11 22-17 *" },
    { OPENING " ", " *" },
    { OPENING "\n", "" },
    { OPENING " 1-0\n", "\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (forms); j++)
      {
        g_autofree char *text = g_strconcat (forms[j][0], texts[i], forms[j][1], NULL);

        assert_plays (text, "11-15 23-19 8-11 22-17");
      }
}

static void
test_notes_stay_out (void)
{
  static const char *const endings[] = {
    " drawn.",      " Drawn", " Draw agreed.", " Black wins.", " W. wins", " White resigns",
    " and Red won", ", WW.",  " wins on time", " 1/2-1/2",     " Remis.",  "",
  };
  static const char *const notes[] = {
    "\n\nNotes\n\n(a) A quiet choice.\n\n(b) 15-19 is sharper.\n",
    "\n\nNOTES:\n15-19 is sharper.\n",
    "\n\n(b) 15-19 24-15 10-19\n",
    "\n\nb) 4. 15-19 is sharper,\n9-14 too.\n",
    "\n\nA. 11-15 23-19 is the Old Fourteenth.\n",
    "\n\nNotes\n\n1. 15-19 is sharper.\n2. 9-14 too.\n",
    "\n\nNote A\n\n15-19 24-15 10-19\n",
    "\n\nVar. 1: 15-19 24-15 10-19\n",
    "\n\nThe match stood at 3-1 by then.\n",
  };
  static const char *const remarks[] = {
    " drawn, though 15-19 is sharper.",
    " drawn. 15-19 is sharper.",
    " Drawn. If 15-19 24-15 10-19 wins",
    " drawn\n(b) 15-19 24-15",
    " drawn.\n\nInstead 15-19 is sharper.\n\n1/2-1/2",
    " % or 15-19\n",
    "% 15-19\n",
    " ; or 15-19\n",
    " // 15-19\n",
    " # or 15-19\n",
    " {a {b} 15-19 c}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (notes); j++)
      {
        g_autofree char *text = g_strconcat (BOOK, endings[i], notes[j], NULL);

        assert_plays (text, BOOK_MOVES);
      }

  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    {
      g_autofree char *text = g_strconcat (BOOK, remarks[i], NULL);
      g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (text);

      assert_plays (text, BOOK_MOVES);
      g_assert_nonnull (strstr (entry->document->last->comment, "15-19"));
    }
}

static void
test_game_goes_on (void)
{
  static const char *const interruptions[] = {
    " Draw refused. ",
    " wins a tempo ",
    " loses. 2. ",
    " and Black wins.\n\n2. ",
    "\n\nHere 9-14 is also good.\n\n2. ",
    "\n\n(a) 22-18 is sharper.\n\n",
    "\n\nAfter long thought he chose 2. ",
    "\nAfter long thought he chose ",
    "\n\nNote that this is forced.\n\n",
    "\n\nNote: A man down.\n\n",
    "\n\n(a) 22-18 is sharper\n2. ",
    "\n\n(a) 22-18 is sharper.\n",
    " A surprise. Nobody had played this before. ",
    " ; ",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++)
    {
      g_autofree char *text =
          g_strconcat (TAG "1. 11-15 23-19", interruptions[i], "8-11\n22-17", NULL);

      assert_plays (text, "11-15 23-19 8-11 22-17");
    }

  assert_plays (TAG "11-15 23-19\n\nWhite often wins.\n\n8-11 22-17 *", "11-15 23-19 8-11 22-17");
  assert_plays (TAG "1. 11-15 Black wins. Or so they say 23-19 2. 8-11", "11-15 23-19 8-11");
}

static void
test_fen_spellings (void)
{
  static const char *const texts[] = {
    "[FEN “W:W21:B9-10”]",
    "[FEN „W:W21:B9-10“]",
    "[FEN «W:W21:B9-10»]",
    "[FEN ‘W:W21:B9-10’]",
    "[FEN 'W:W21:B9-10']",
    "[FEN ”W:W21:B9-10”]",
    "[FEN“W:W21:B9-10\"]",
    "[FEN \"W:W21:B9-10”]",
    "[FEN\u00A0\"W:W21:B9–10\"]",
    "[FEN: \"W:W21:B9-10\"]",
    "[FEN=\"W:W21:B9-10\"]",
    "[A \"b\"] [fen w:w21:b9-10]",
    "W:W21:B9-10",
    "w:b9, 10:w21.",
    "FEN: W:W21:B9-10",
    "FEN \"W:W21:B9-10\"",
    "[A \"b\"]\n\nW:W21:B9,10",
    "/FEN \"W:W21:B9-10\"/",
    "/ fen “W:W21:B9-10” /",
    "[FEN \"?:W21:B9-10\"]",
    "[FEN \"B:W5:B1\"] /FEN \"W:W21:B9,10\"/",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = g_strconcat (texts[i], "\n21-17 *", NULL);
      g_autoptr (CkPdnEntry) entry = NULL;

      g_test_message ("%s", texts[i]);
      entry = ck_pdn_test_read_one (text);
      g_assert_cmpstr (entry->cause, ==, NULL);
      ck_test_assert_position (&entry->document->last->position, "B:W17:B9,10");
    }
}

static void
test_game_types (void)
{
  static const char *const cases[][3] = {
    { "21,B,8,8,N1,0", "11-15 23-19", "11-15 23-19" },
    { "21,W,8,8,N1,0", "11-15 23-19", "11-15 23-19" },
    { "21,B,8,8,N2,0", "22-18 10-14 (9-13)", "11-15 23-19" },
    { "21,B,8,8,N0,0", "10-14 22-18", "11-15 23-19" },
    { "21,B,8,8,N0,1", "11-15 23-19", "11-15 23-19" },
    { "21, B, 8, 8, N3, 0", "23-19 11-15", "11-15 23-19" },
    { "21,B,8,8,A0,0", "c3-d4 d6-c5", "11-15 23-19" },
    { "21", "f6-e5 e3-f4", "11-15 23-19" },
  };
  g_autoptr (CkPdnEntry) light_first = ck_pdn_test_read_one ("[GameType \"21,W,8,8,A0,0\"] c3-d4");
  g_autoptr (CkPdnEntry) dark_on_top =
      ck_pdn_test_read_one ("[GameType \"21\"] [FEN \"B:Wa1:Bb8\"]");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("[GameType \"%s\"] %s", cases[i][0], cases[i][1]);

      assert_plays (text, cases[i][2]);
    }

  g_assert_cmpint (light_first->document->root->position.turn, ==, CK_SIDE_LIGHT);
  g_assert_cmpint (light_first->document->last->move.from, ==, 22);
  ck_test_assert_position (&dark_on_top->document->root->position, "B:W29:B1");
}

static void
test_setup_in_mid_game (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (
      "[Result \"1-0\"] 11-15 /FEN \"B::\"/ 8-11 /FEN \"W:W18:B14\"/ {Later} 18x9");

  g_assert_cmpuint (ck_document_count_plies (entry->document), ==, 3);
  g_assert_cmpint (entry->document->sequel->last->move.from, ==, 8);
  g_assert_cmpstr (entry->document->sequel->sequel->root->comment, ==, "Later");
  ck_test_assert_position (&ck_document_get_last_part (entry->document)->last->position, "B:W9:B");
  g_assert_cmpint (entry->document->outcome.result, ==, CK_RESULT_LIGHT);
  g_assert_cmpint (entry->document->outcome.result, ==, CK_RESULT_LIGHT);
  ck_pdn_test_assert_round_trip (entry);
}

static void
test_result_against_board (void)
{
  static const struct
  {
    const char *text;
    CkResult result;
    const char *stated;
  } cases[] = {
    { "[Result \"1-0\"] [FEN \"W:W18:B14\"] 18x9 *", CK_RESULT_LIGHT, "1-0" },
    { "[FEN \"B:W18:B14\"] 14x23 1/2-1/2", CK_RESULT_DARK, "1/2-1/2" },
    { "[Result \"0-2\"] [FEN \"W:W5:B1\"]", CK_RESULT_DARK, "0-1" },
    { "[Result \"0-1\"] [FEN \"W:W18:B14\"] 18x9 *", CK_RESULT_LIGHT, NULL },
    { "[Result \"1-0\"] [FEN \"B:WK32:BK1\"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32",
      CK_RESULT_DARK, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (cases[i].text);

      g_assert_cmpint (entry->status, ==, CK_PDN_OK);
      g_assert_cmpint (entry->document->outcome.result, ==, cases[i].result);
      g_assert_cmpint (entry->warning != NULL, ==, cases[i].stated != NULL);
      g_assert_true (cases[i].stated == NULL || strstr (entry->warning, cases[i].stated) != NULL);
      ck_pdn_test_assert_round_trip (entry);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pdn/misreadings/small-files", test_small_files);
  g_test_add_func ("/pdn/misreadings/separators", test_separators);
  g_test_add_func ("/pdn/misreadings/spellings", test_spellings);
  g_test_add_func ("/pdn/misreadings/reported", test_reported);
  g_test_add_func ("/pdn/misreadings/prose-is-no-fault", test_prose_is_no_fault);
  g_test_add_func ("/pdn/misreadings/notes-stay-out", test_notes_stay_out);
  g_test_add_func ("/pdn/misreadings/game-goes-on", test_game_goes_on);
  g_test_add_func ("/pdn/misreadings/fen-spellings", test_fen_spellings);
  g_test_add_func ("/pdn/misreadings/game-types", test_game_types);
  g_test_add_func ("/pdn/misreadings/setup-in-mid-game", test_setup_in_mid_game);
  g_test_add_func ("/pdn/misreadings/result-against-board", test_result_against_board);

  return g_test_run ();
}
