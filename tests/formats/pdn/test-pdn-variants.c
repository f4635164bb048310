/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which rule set an entry gets, and the spellings that come with each. */

#include "ck-pdn-test.h"
#include "ck-test.h"
#include "formats/pdn/ck-pdn-fen.h"
#include "formats/pdn/ck-pdn-writer.h"

#define TYPE(number) "[GameType \"" number "\"] "
#define FEN(text) "[FEN \"" text "\"] "

/* The smaller and the larger capture, a man that is not crowned in passing, and so on. */
#define FEWER FEN ("W:Wa3,g1:Bb4,d6,f2") "g1:e3 *\n"
#define MORE FEN ("W:Wa3,g1:Bb4,d6,f2") "a3:e7 *\n"
#define PASSING FEN ("W:Wb6:Bc7,f6") "b6xd8 *\n"
#define BACKWARDS FEN ("B:W10,30:B15") "15x6 *\n"
#define DECLINED "11-15 22-18 8-11 18-14 *\n"
#define CZECH FEN ("W:Wc5,Kh2:Bd4,h8,h6") "h2-b8 h8-g7 b8-h2 g7-f6 h2-b8 h6-g5 b8-h2 g5-h4 *\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* of each entry: rule set, status unless it is ok, result and moves */
  CkPdnScope scope;
  CkVariant variant;
} Case;

static const Case cases[] = {
  { "tags",
    TYPE ("20") "32-28 2-0 " TYPE ("22") "21-18 1-0 " TYPE ("23") "11-15 1-0 " TYPE (
        "24") "10-14 0-1 " TYPE ("25") "c3-d4 1-1 " TYPE ("26") "c3-d4 0-2",
    "international light 1. 32-28|italian light 1. 21-18|pool dark 1. 11-15|spanish dark 1. 10-14|"
    "russian draw 1. c3-d4|brazilian dark 1. c3-d4" },
  { "casual-tag", TYPE ("21") "[Variant \"casual\"] 9-13 * [Variant \"Casual\"] 9-13 1-0",
    "casual 1. 9-13|casual dark 1. 9-13" },
  { "names",
    "[Variant \"American Pool\"] 9-13 * [Variant \"Dama Italiana\"] * [Variant \"Shashki\"] * "
    "[Variant \"Standard\"] 32-28 * [Variant \"Russian giveaway\"] *",
    "pool 1. 9-13|italian|russian|international 1. 32-28|other-variant" },
  { "foreign-tags",
    TYPE ("30") "a3-a4 * " TYPE ("20") "[Variant \"Frisian\"] 32-28 * " TYPE (
        "20,W,12,12,N2,0") "*",
    "other-variant|other-variant|other-variant" },
  { "foreign-squares", "a3-a4 * 45-56 * " FEN ("W:W60:B1") "*",
    "other-variant|other-variant|other-variant" },

  { "long-form", TYPE ("22,W,8,8,N2,1") "21-18 * " TYPE ("24,W,8,8,N1,1") "12-15 *",
    "italian 1. 21-18|spanish 1. 12-15" },
  { "long-form-turned", TYPE ("25,W,8,8,N1,0") "11-15 *", "russian 1. c3-d4" },
  { "long-form-wrong", TYPE ("20,W,10,10,N1,0") "32-28 * " TYPE ("22,W,8,8,N1,0") "21-18 *",
    "international 1. 32-28|italian 1. 21-18" },
  { "pool-with-letters", TYPE ("23,W,8,8,A0,0") "c3-d4 1-0 " TYPE ("23") "c3-d4 1-0",
    "pool light 1... 22-18|pool light 1... 22-18" },
  { "pool-of-playstrategy", "[P1 \"Ann\"] [Variant \"Pool\"] c3-d4 1-0", "pool dark 1. 11-15" },
  { "russian-with-numbers", TYPE ("25") "22-18 11-15 18x11 *", "russian 1. c3-d4 f6-e5 2. d4:f6" },
  { "numbered-fen-and-letters", FEN ("W:W22:B1") "c3-d4 *", "russian 1. c3-d4" },
  { "other-colour", TYPE ("24") "d3-c4 * " TYPE ("22") FEN ("W:WKh1:Ba8") "h1-g2 *",
    "spanish 1. 11-15|italian 1. 32-28" },
  { "dark-to-move", TYPE ("20") FEN ("B:W32:B19") "19-23 32-27 0-2",
    "international dark 1... 19-23 2. 32-27" },

  { "short-moves", "1. cd4 fe5 2. d:f6 gxe5 (eg5) 1:0",
    "russian light 1. c3-d4 f6-e5 2. d4:f6 g7:e5 (2... e7:g5)" },
  { "short-moves-against-numbers", "1.cd4 fe5 2.d:f6 gxe5 3.bc3 *",
    "russian 1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. b2-c3" },
  { "games-under-labels", "A) 32-28 18-23 38-32 12-18 1-0\n\nB) 33-28 17-21 39-33 21-26 0-1",
    "international light *|international dark *" },
  { "games-after-closing-words", "1. 21-18 10-14 2. 25-21 Drawn. 1. 22-19 11-15 2. 27-22 Drawn.",
    "italian *|italian *" },
  { "large-board-cut-short", "1. 33-28 19-23 28x19 14x23 37", "international illegal *" },
  { "large-board-last-dash-missing", "1. 32-28 19-23 28x19 14x23 37-32 10-14 4137 *",
    "international 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37" },
  { "short-move-settled-later",
    FEN ("W:WKe1,Ke5:Bh6") "1. ec3 hg5 2. ef2 * " FEN ("W:WKe1,Ke5:Bh6") "1. ec3",
    "russian 1. e5-c3 h6-g5 2. e1-f2|russian ambiguous" },
  { "words-are-no-moves", TYPE ("25") "c3-d4 mode5 cd9 cd4ever f6-e5",
    "russian 1. c3-d4 {mode5 cd9 cd4ever} 1... f6-e5" },
  { "colon-results", "[Result \"1/2:1/2\"] cd4 1/2:1/2 cb4 0:1",
    "russian draw 1. c3-d4|russian dark 1. c3-b4" },
  { "without-dashes", "1. 3228 1823 2. 3832 *", "international 1. 32-28 18-23 2. 38-32" },
  { "ten-points", "[Result \"4-6\"] 1. 32-28 4-6", "international 1. 32-28" },
  { "italian-result", "[Risultato \"0-1\"] 21-18 *", "italian dark 1. 21-18" },
  { "any-route", TYPE ("25") FEN ("W:WKa1:Bc3,f6") "a1:e5:h8 *", "russian 1. a1:h8" },
  { "setup", "32-28 /FEN \"W:WK46:B1\"/ 46-5",
    "international 1. 32-28 /FEN \"W:WK46:B1\"/ 1. 46-5" },
  { "bad-position", FEN ("W:Wa1,a1:Bb8") "*", "russian bad-position" },

  { "by-squares", "32-28 * c3-d4 * 21-18 * 9-13 * " FEN ("W:W45:B1") "*",
    "international 1. 32-28|russian 1. c3-d4|italian 1. 21-18|english 1. 9-13|international" },
  { "pool", BACKWARDS, "pool 1. 15x6" },
  { "spanish", "12-15 21-18 *", "spanish 1. 12-15 21-18" },
  { "casual", DECLINED, "casual 1. 11-15 22-18 2. 8-11 18-14" },
  { "last-step-is-a-slip", "11-15 22-18 8-11", "english illegal 1. 11-15 22-18" },
  { "english-with-light-first",
    "23-19 9-14 19-15 11x18 22x15 10x19 24x15 14-18 28-24 7-11 26-23 18-22 25x18 6-9",
    "english 1... 23-19 *" },
  { "faulty-everywhere", "32-28 19-23 28x19 14x23 1-6",
    "international illegal 1. 32-28 19-23 2. 28x19 14x23" },

  { "tie-by-a-later-game", "c3-d4 * " PASSING, "brazilian 1. c3-d4|brazilian 1. b6xd8" },
  { "tie-by-a-tag", "c3-d4 * " TYPE ("26") "*", "brazilian 1. c3-d4|brazilian" },
  { "tie-by-most", "c3-d4 * " PASSING FEWER FEWER, "russian *|brazilian *|russian *|russian *" },
  { "tie-with-english", "9-13 * " BACKWARDS, "pool 1. 9-13|pool 1. 15x6" },
  { "problems-follow-games", FEN ("W:W21:B1") "* 21-18 *", "italian|italian 1. 21-18" },
  { "always-the-most", MORE MORE MORE MORE MORE MORE, "brazilian *|*|*|*|*|brazilian *" },
  { "too-seldom-to-tell", MORE MORE MORE MORE MORE, "russian *|*|*|*|russian *" },
  { "not-always-the-most", MORE MORE MORE MORE MORE MORE FEWER, "russian *|*|*|*|*|*|russian *" },
  { "added-game-changes-nothing", "9-13 * 9-14 * " TYPE ("23") "*", "english *|english *|pool" },
  { "missed-capture-among-english", "9-13 * 9-14 * " DECLINED,
    "english *|english *|english illegal *" },
  { "czech", CZECH CZECH "c3-d4 *", "other-variant|other-variant|other-variant" },
  { "frisian", FEN ("W:W33:B34") "33x35 * " FEN ("B:W24:B14") "14x34 * 32-28 *",
    "other-variant|other-variant|international 1. 32-28" },

  { "preferred", "c3-d4 * " FEWER "32-28 * " TYPE ("25") "*",
    "brazilian 1. c3-d4|brazilian illegal|international 1. 32-28|russian", CK_PDN_SCOPE_PREFERRED,
    CK_VARIANT_BRAZILIAN },
  { "preferred-to-english", FEN ("W:W21:B1") "* 9-13 *", "italian|english 1. 9-13",
    CK_PDN_SCOPE_PREFERRED, CK_VARIANT_ITALIAN },
  { "only", "c3-d4 * " FEWER "32-28 * 21-18 * " TYPE ("25") "* " TYPE ("26") "*",
    "brazilian 1. c3-d4|brazilian illegal|other-variant|other-variant|other-variant|brazilian",
    CK_PDN_SCOPE_ONLY, CK_VARIANT_BRAZILIAN },
  { "only-english", TYPE ("21") "[Variant \"Casual\"] * 9-13", "other-variant|english 1. 9-13",
    CK_PDN_SCOPE_ONLY },
  { "classic", TYPE ("21") "[Variant \"Casual\"] 9-13 * " TYPE ("21") "1. cd4 * [Result \"1:0\"] *",
    "english 1. 9-13|english illegal|english", CK_PDN_SCOPE_CLASSIC },
};

static void
describe (const CkPdnEntry *entry, GString *description)
{
  static const char *const results[] = { "", " dark", " light", " draw" };
  g_autofree char *text = NULL;
  char *moves;

  if (entry->status == CK_PDN_OTHER_VARIANT)
    {
      g_string_append (description, "other-variant");
      return;
    }

  g_string_append (description, ck_variant_to_nick (entry->variant));
  if (entry->status != CK_PDN_OK)
    g_string_append_printf (description, " %s", ck_pdn_status_to_string (entry->status));
  if (entry->document->game == NULL)
    return;

  text = ck_pdn_write (entry->document);
  moves = g_strdelimit (strstr (text, "\n\n") + 1, "\n", ' ');
  *strrchr (moves, '*') = '\0';
  g_string_append_printf (description, "%s%s", results[entry->document->outcome.result],
                          g_strchomp (moves));
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GPtrArray) entries = ck_pdn_test_read_text (test->text, test->scope, test->variant);
  g_auto (GStrv) expected = g_strsplit (test->expected, "|", -1);

  g_assert_cmpuint (entries->len, ==, g_strv_length (expected));

  for (guint i = 0; i < entries->len; i++)
    {
      const CkPdnEntry *entry = entries->pdata[i];
      g_autoptr (GString) description = g_string_new (NULL);

      if (test->scope != CK_PDN_SCOPE_CLASSIC && entry->document->game != NULL)
        ck_pdn_test_assert_round_trip (entry);

      describe (entry, description);
      if (!g_pattern_match_simple (expected[i], description->str))
        g_assert_cmpstr (description->str, ==, expected[i]);
    }
}

static void
test_causes (void)
{
  static const char *const causes[][2] = {
    { TYPE ("30") "*", "This is the variant “Turkish”, which Checkers does not play" },
    { "[Variant \"Dameo\"]", "This is the variant “Dameo”, which Checkers does not play" },
    { CZECH, "This looks like the variant “Czech”, which Checkers does not play" },
    { FEN ("W:Wa1,a1:Bb8"), "The FEN tag is not a position. Square a1 is named twice" },
    { "32-28 19-23 37-32", "At move 2, 37-32 is not one of the captures that must be made" },
    { "32-28 19-28", "At move 1, Dark cannot play 19-28" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    {
      g_autoptr (GPtrArray) entries = ck_pdn_test_read_text (causes[i][0], CK_PDN_SCOPE_ANY, 0);

      g_assert_cmpstr (((CkPdnEntry *) entries->pdata[0])->cause, ==, causes[i][1]);
    }
}

static void
test_players (void)
{
  static const char *const texts[] = {
    "[Bianco \"Ann\"] [Nero \"Bob\"] 21-18",
    "[P1 \"Ann\"] [P2 \"Bob\"] [Variant \"Russian\"] c3-d4",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (CkDocument) document = ck_pdn_test_read_document (texts[i]);

      g_assert_cmpstr (ck_document_get_name (document, CK_SIDE_LIGHT), ==, "Ann");
      g_assert_cmpstr (ck_document_get_name (document, CK_SIDE_DARK), ==, "Bob");
    }
}

static void
test_board_overrules_result (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (FEN ("W:W37:B32") "37x28 0-2");

  g_assert_cmpstr (ck_document_get_tag (entry->document, "Result"), ==, "2-0");
  g_assert_cmpstr (entry->warning, ==,
                   "The file gives the result as 0-2, but Light has won on the board");
}

/* One stranger must not make a large English file cost a second reading. */
static void
test_english_is_read_once (void)
{
  g_autoptr (GString) text = g_string_new (BACKWARDS DECLINED "c3-d4 *\n");
  g_autoptr (CkPdnReader) reader = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  CkPdnPolicy policy;

  for (int i = 0; i < 50; i++)
    g_string_append (text, "9-13 *\n");

  reader = ck_pdn_reader_new_for_text (text->str);
  entries = ck_pdn_test_read_all (reader, NULL);
  g_assert_cmpuint (entries->len, ==, 53);
  g_assert_false (ck_pdn_reader_revise_policy (reader, &policy));
}

static void
test_lone_fen (void)
{
  static const struct
  {
    const char *fen;
    CkVariant preferred;
    CkVariant expected;
  } fens[] = {
    { "W:W21:B1", CK_VARIANT_ITALIAN, CK_VARIANT_ITALIAN },
    { "W:W21:B1", CK_VARIANT_RUSSIAN, CK_VARIANT_ENGLISH },
    { "W:W31-50:B1", CK_VARIANT_ENGLISH, CK_VARIANT_INTERNATIONAL },
    { "W:W99:B1", CK_VARIANT_ENGLISH, CK_VARIANT_ENGLISH },
    { "W:Wa1:Bb8", CK_VARIANT_ENGLISH, CK_VARIANT_RUSSIAN },
    { "W:Wa1:Bb8", CK_VARIANT_BRAZILIAN, CK_VARIANT_BRAZILIAN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fens); i++)
    g_assert_cmpint (ck_pdn_fen_guess_variant (fens[i].fen, fens[i].preferred), ==,
                     fens[i].expected);
}

static void
test_copied_position (gconstpointer data)
{
  CkPosition position = ck_position_initial (GPOINTER_TO_INT (data));
  g_autofree char *text = NULL;
  g_autoptr (CkDocument) read = NULL;

  ck_position_set_piece (&position, 1, CK_PIECE_NONE);
  text = ck_pdn_write_position (&position);
  read = ck_pdn_read_document (text, NULL);

  g_assert_true (ck_position_equal (&read->root->position, &position));
  g_assert_true (position.variant != CK_VARIANT_ENGLISH || g_str_has_prefix (text, "B:W21,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/pdn/variants/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/pdn/variants/causes", test_causes);
  g_test_add_func ("/pdn/variants/players", test_players);
  g_test_add_func ("/pdn/variants/board-overrules-result", test_board_overrules_result);
  g_test_add_func ("/pdn/variants/english-is-read-once", test_english_is_read_once);
  g_test_add_func ("/pdn/variants/lone-fen", test_lone_fen);

  ck_test_add_for_variants ("/pdn/variants/copied-position", test_copied_position);

  return g_test_run ();
}
