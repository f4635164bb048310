/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"
#include "ck-test.h"

#define TREE "1. 11-15 (1. 9-13 22-18 (1... 21-17)) (1. 10-14) 1... 23-19 2. 8-11"

static CkNode *
add_line (CkDocument *document, CkNode *node, const char *text)
{
  g_autoptr (CkGame) line = ck_game_new (&node->position);
  CkMove moves[8];

  g_assert_true (ck_game_push_line (line, text, NULL));

  for (guint ply = 0; ply < ck_game_get_length (line); ply++)
    moves[ply] = ck_game_get_move (line, ply);

  return ck_document_add_line (document, node, moves, (int) ck_game_get_length (line));
}

static void
test_ranks (void)
{
  g_autoptr (CkDocument) document = ck_pdn_test_read_document (TREE);
  CkNode *first = document->root->next;
  CkNode *second = first->alternative;

  g_assert_cmpint (ck_node_get_rank (second->alternative), ==, 2);
  g_assert_true (ck_node_get_variation (second->next) == second);
  g_assert_null (ck_node_get_variation (document->last));

  ck_document_set_rank (document, second, 0);
  ck_pdn_test_assert_moves (document,
                            "1. 9-13 (1. 11-15 23-19 2. 8-11) (1. 10-14) 1... 22-18 (1... 21-17)");
  g_assert_true (document->last == second->next);
  g_assert_cmpuint (ck_game_get_length (document->game), ==, 2);

  ck_document_set_rank (document, second, CK_RANK_REMOVED);
  ck_pdn_test_assert_moves (document, "1. 11-15 (1. 10-14) 1... 23-19 2. 8-11");
  g_assert_false (ck_node_is_in_tree (second->next));

  ck_document_set_rank (document, second, 1);
  ck_pdn_test_assert_moves (document, TREE);
}

static void
test_lines_leave_the_game_alone (void)
{
  g_autoptr (CkDocument) document = ck_pdn_test_read_document ("1. 11-15 23-19");
  g_autoptr (CkDocument) empty = ck_document_new (NULL);

  g_assert_true (add_line (document, document->root, "11-15 23-19") == document->last);
  add_line (document, document->root, "11-15 23-19 8-11 22-17");
  add_line (document, document->last, "8-11 22-18");
  ck_pdn_test_assert_moves (document, "1. 11-15 23-19 (1... 23-19 2. 8-11 22-17 (2... 22-18))");

  add_line (empty, empty->root, "11-15 23-19");
  ck_pdn_test_assert_moves (empty, "1. 11-15 23-19");
}

static void
test_another_main_line (void)
{
  static const char *const cases[][2] = {
    { "11-15 23-19 8-11", "1. 11-15 {A} 1... 23-19 2. 8-11 {B}" },
    { "11-15 22-18", "1. 11-15 {A} 1... 22-18 (1... 23-19 2. 8-11 {B})" },
    { "11-15 23-19", "1. 11-15 {A} 1... 23-19 (1... 23-19 2. 8-11 {B})" },
    { "11-15 23-19 8-11 22-17", "1. 11-15 {A} 1... 23-19 2. 8-11 {B} 2... 22-17" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkDocument) document = ck_pdn_test_read_document ("11-15 {A} 23-19 8-11 {B}");
      g_autoptr (CkGame) game = ck_test_game (NULL, cases[i][0]);

      ck_document_set_main_line (document, game);
      ck_pdn_test_assert_moves (document, cases[i][1]);
    }
}

static void
test_copy (void)
{
  const char *text =
      "{Start} 1. 11-15! ({Or} 1. 9-13 22-18) 1... 23-19 /FEN \"W:WK32:B1\"/ 1... 32-28";
  g_autoptr (CkDocument) document = ck_pdn_test_read_document (text);
  g_autoptr (CkDocument) copy = NULL;

  add_line (document, document->root, "10-14")->is_tentative = TRUE;
  ck_document_set_tag (document, "Event", "Club");
  copy = ck_document_copy (document);
  ck_document_set_tag (document, "Event", NULL);

  ck_pdn_test_assert_moves (copy, text);
  g_assert_cmpstr (ck_document_get_tag (copy, "Event"), ==, "Club");
  g_assert_null (ck_document_get_tag (document, "Event"));
}

static void
test_signs (void)
{
  static const char *const cases[][2] = {
    { "11-15", "" },     { "11-15!", "!" },       { "11-15??", "??" },     { "11-15 $5", "!?" },
    { "11-15 $14", "" }, { "11-15* 23-19", "*" }, { "11-15?! $14", "?!" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkDocument) document = ck_pdn_test_read_document (cases[i][0]);

      g_assert_cmpstr (ck_node_get_sign (document->root->next), ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/ranks", test_ranks);
  g_test_add_func ("/document/lines-leave-the-game-alone", test_lines_leave_the_game_alone);
  g_test_add_func ("/document/another-main-line", test_another_main_line);
  g_test_add_func ("/document/copy", test_copy);
  g_test_add_func ("/document/signs", test_signs);

  return g_test_run ();
}
