/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"
#include "ck-test.h"
#include "formats/pdn/ck-pdn-writer.h"
#include "rules/ck-movegen.h"

static void
test_form (void)
{
  g_autoptr (CkGame) game = ck_test_game ("W:W6,7,14,15,32:B2", "32-28 2x9x18");
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new_for_document (ck_document_new (game));
  g_autofree char *text = NULL;

  ck_document_set_tag (entry->document, "Event", "Old");
  ck_document_set_tag (entry->document, "Event", "A \"b\"\nC:\\d");
  ck_document_set_result (entry->document, CK_RESULT_DARK);
  ck_node_add_comment (ck_document_get_node (entry->document, 1), " {odd}\ttext ");
  text = ck_pdn_write (entry->document);

  g_assert_cmpstr (text, ==,
                   "[Event \"A \\\"b\\\" C:\\d\"]\n"
                   "[Result \"1-0\"]\n"
                   "[GameType \"21\"]\n"
                   "[FEN \"W:W6,7,14,15,32:B2\"]\n"
                   "\n"
                   "1... 32-28 {(odd) text} 2. 2x9x18 *\n"
                   "\n");
}

static void
test_abandoned (void)
{
  g_autoptr (CkGame) game = ck_game_new (NULL);
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new_for_document (ck_document_new (game));
  g_autofree char *text = NULL;

  ck_document_set_result (entry->document, CK_RESULT_ABANDONED);
  text = ck_pdn_write (entry->document);

  g_assert_cmpstr (text, ==, "[Result \"*\"]\n[GameType \"21\"]\n\n*\n\n");
  ck_pdn_test_assert_round_trip (entry);
}

static void
test_only_what_is_allowed (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (
      "[event \"a\"] [time-control \"b\"] [Année \"c\"] [2nd \"d\"] [Result \"Adjourned\"] 9-13*");
  g_autofree char *text = ck_pdn_write (entry->document);

  g_assert_cmpstr (text, ==,
                   "[Event \"a\"]\n"
                   "[Time_control \"b\"]\n"
                   "[Note \"Année: c\"]\n"
                   "[Note \"2nd: d\"]\n"
                   "[ResultText \"Adjourned\"]\n"
                   "[Result \"*\"]\n"
                   "[GameType \"21\"]\n"
                   "\n"
                   "1. 9-13 $7 *\n"
                   "\n");
}

static void
test_line_of_variation (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one ("11-15 23-19 (22-18 15x22) 8-11");
  g_autoptr (CkGame) line = ck_node_to_game (entry->document->root->next->next->alternative->next);
  g_autoptr (CkGame) expected = ck_test_game (NULL, "11-15 22-18 15x22");

  g_assert_cmpuint (ck_game_get_length (line), ==, 3);
  g_assert_true (ck_position_equal (ck_game_get_position (line), ck_game_get_position (expected)));
  g_assert_null (ck_document_get_node (entry->document, 4));
}

/* Made of whatever could upset a reader. */
static char *
make_text (GRand *rand)
{
  static const char *const parts[] = {
    "a", " ", "\n", "\n\n", "\r",   "\"",    "\\", "]", "\"]",  "[Event \"", "{",      "}",
    "(", ")", "*",  "%",    " 1-0", "11-15", "é",  "👑", "\xFF", "\x1B",      "\uFEFF", "[Site “",
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 8); n > 0; n--)
    g_string_append (text, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);

  return g_string_free (text, FALSE);
}

static void
add_random_line (CkPdnEntry *entry, CkNode *node, int length, GRand *rand)
{
  for (; length > 0; length--)
    {
      g_autofree char *text = make_text (rand);
      CkMoveList legal;

      ck_generate_moves (&node->position, &legal);
      if (legal.length == 0)
        return;

      node = ck_document_add_move (entry->document, node,
                                   legal.moves[g_rand_int_range (rand, 0, legal.length)]);

      if (node != node->parent->next && g_rand_boolean (rand))
        ck_node_add_preface (node, text);
      else if (g_rand_int_range (rand, 0, 5) == 0)
        ck_node_add_comment (node, text);

      if (g_rand_int_range (rand, 0, 10) == 0)
        add_random_line (entry, node->parent, length / 4, rand);
    }
}

/* Crowded boards with many kings, where captures often share their ends. */
static CkPosition
make_position (CkVariant variant, GRand *rand)
{
  CkPosition position = { .turn = g_rand_int_range (rand, 0, CK_N_SIDES), .variant = variant };

  for (int square = 1; square <= ck_variant_get_grid (variant)->n_squares; square++)
    if (g_rand_boolean (rand))
      ck_position_set_piece (&position, square, g_rand_int_range (rand, 1, CK_N_PIECES));

  return position;
}

static void
test_round_trips (gconstpointer data)
{
  CkVariant variant = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);

  for (int i = 0; i < (variant == CK_VARIANT_ENGLISH ? 600 : 150); i++)
    {
      CkPosition start = i % 2 == 0 ? ck_position_initial (variant) : make_position (variant, rand);
      g_autoptr (CkPdnEntry) entry =
          ck_pdn_entry_new_for_document (ck_document_new_without_start ());
      g_autofree char *event = make_text (rand);
      g_autofree char *introduction = make_text (rand);

      entry->variant = variant;
      ck_document_set_start (entry->document, &start);
      ck_document_set_tag (entry->document, "Event", event);
      ck_node_add_comment (entry->document->root, introduction);
      add_random_line (entry, entry->document->root, g_rand_int_range (rand, 0, 80), rand);
      ck_document_set_result (entry->document,
                              ck_has_moves (&entry->document->last->position)
                                  ? g_rand_int_range (rand, 0, CK_RESULT_ABANDONED)
                                  : (int) ck_game_get_outcome (entry->document->game).result);

      ck_pdn_test_assert_round_trip (entry);
    }
}

static void
test_rule_sets (void)
{
  static const char *const expected[CK_N_VARIANTS][2] = {
    [CK_VARIANT_ENGLISH] = { "11-15 22-18 15x22",
                             "0-1\"]\n[GameType \"21\"]\n\n1. 11-15 22-18 2. 15x22" },
    [CK_VARIANT_CASUAL] = { "11-15",
                            "0-1\"]\n[GameType \"21\"]\n[Variant \"Casual\"]\n\n1. 11-15" },
    [CK_VARIANT_POOL] = { "11-15", "0-1\"]\n[GameType \"23\"]\n\n1. 11-15" },
    [CK_VARIANT_RUSSIAN] = { "c3-d4 f6-e5 d4xf6",
                             "1-0\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5 2. d4:f6" },
    [CK_VARIANT_BRAZILIAN] = { "c3-d4 f6-e5 d4xf6",
                               "1-0\"]\n[GameType \"26\"]\n\n1. c3-d4 f6-e5 2. d4xf6" },
    [CK_VARIANT_INTERNATIONAL] = { "32-28 19-23 28x19",
                                   "2-0\"]\n[GameType \"20\"]\n\n1. 32-28 19-23 2. 28x19" },
    [CK_VARIANT_SPANISH] = { "10-14 23-19", "1-0\"]\n[GameType \"24\"]\n\n1. 10-14 23-19" },
    [CK_VARIANT_ITALIAN] = { "21-18 12-15", "1-0\"]\n[GameType \"22\"]\n\n1. 21-18 12-15" },
  };

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkGame) game = ck_game_new_initial (variant);
      g_autofree char *wanted = g_strconcat ("[Result \"", expected[variant][1], " *\n\n", NULL);
      g_autoptr (CkDocument) document = NULL;
      g_autofree char *text = NULL;

      g_assert_true (ck_game_push_line (game, expected[variant][0], NULL));
      document = ck_document_new (game);
      ck_document_set_result (document, CK_RESULT_LIGHT);
      text = ck_pdn_write (document);
      g_assert_cmpstr (text, ==, wanted);
    }
}

/* The king may go round either way, and may land on 33 or 38 before it takes 29. */
static void
test_landing_in_line (void)
{
  g_autoptr (CkDocument) document =
      ck_pdn_test_read_document ("[FEN \"W:WK47:B14,19,29,31,42\"] 47x33x24x13x36");

  ck_pdn_test_assert_moves (document, "1. 47x38x24x13x36");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pdn/writer/form", test_form);
  g_test_add_func ("/pdn/writer/abandoned", test_abandoned);
  g_test_add_func ("/pdn/writer/only-what-is-allowed", test_only_what_is_allowed);
  g_test_add_func ("/pdn/writer/line-of-variation", test_line_of_variation);
  g_test_add_func ("/pdn/writer/rule-sets", test_rule_sets);
  g_test_add_func ("/pdn/writer/landing-in-line", test_landing_in_line);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autofree char *path =
          g_strconcat ("/pdn/writer/round-trips/", ck_variant_to_nick (variant), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (variant), test_round_trips);
    }

  return g_test_run ();
}
