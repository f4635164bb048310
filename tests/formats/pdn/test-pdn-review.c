/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"
#include "formats/pdn/ck-pdn-writer.h"
#include "rules/ck-movegen.h"

#define BLUNDER "[%review blunder -120 11-15,22-18,15x22 30 9-13,22-18 0,1,4,1,3,0,1,0,1,0]"

static void
test_round_trip (void)
{
  g_autoptr (CkDocument) document = ck_pdn_test_read_document (
      "1. 11-15 {Hasty " BLUNDER "} 22-18 {[%review\nbest 7 22-18\n7 22-18]}");
  const CkJudgement *judgement = document->root->next->judgement;

  g_assert_cmpstr (document->root->next->comment, ==, "Hasty");
  g_assert_cmpint (judgement->verdict, ==, CK_VERDICT_BLUNDER);
  g_assert_cmpint (judgement->played.score, ==, -120);
  g_assert_cmpint (judgement->played.length, ==, 3);
  g_assert_cmpint (judgement->best.moves[0].to, ==, 13);
  g_assert_cmpint (judgement->fault, ==, CK_FAULT_ALLOWS);
  g_assert_cmpint (judgement->motif.kind, ==, CK_MOTIF_PIECE);
  g_assert_cmpint (judgement->motif.victim, ==, CK_PIECE_DARK_MAN);
  g_assert_null (document->last->comment);

  ck_pdn_test_assert_moves (document, "1. 11-15 {Hasty} {" BLUNDER
                                      "} 1... 22-18 {[%review best 7 22-18 7 22-18]}");
}

static void
test_marks_and_losing_move (void)
{
  const char *text = "1. 11-15 {[%review mistake -50 11-15 0 9-13 0,1,15,0,1,0,0,0,0,0,1 11,32]}";
  g_autoptr (CkDocument) document = ck_pdn_test_read_document (text);
  const CkJudgement *judgement = document->last->judgement;

  g_assert_true (judgement->is_losing_move);
  g_assert_cmpint (judgement->motif.kind, ==, CK_MOTIF_ONLY_KING);
  g_assert_cmphex (judgement->motif.pieces, ==, ck_square_set (11) | ck_square_set (32));
  ck_pdn_test_assert_moves (document, text);
}

static void
test_proofs (void)
{
  const char *text = "1. 11-15 {[%review good draw-by-rule 11-15 draw 9-13]}";
  g_autoptr (CkDocument) document = ck_pdn_test_read_document (text);

  g_assert_cmpint (document->last->judgement->played.proof, ==, CK_PROOF_DRAW_BY_RULE);
  g_assert_cmpint (document->last->judgement->best.proof, ==, CK_PROOF_DRAW);
  g_assert_cmpint (document->last->judgement->best.score, ==, 0);
  ck_pdn_test_assert_moves (document, text);
}

/* A line of the last of the legal moves, which soon has captures. */
static void
fill_line (CkLine *line, CkPosition position)
{
  CkMoveList legal;

  for (ck_generate_moves (&position, &legal); legal.length > 0 && line->length < 30;
       ck_generate_moves (&position, &legal))
    {
      line->moves[line->length++] = legal.moves[legal.length - 1];
      position = ck_position_after (&position, legal.moves[legal.length - 1]);
    }
}

static void
test_every_rule_set (void)
{
  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkGame) game = ck_game_new_initial (variant);
      g_autoptr (CkDocument) document = ck_document_new (game);
      g_autoptr (CkDocument) again = NULL;
      g_autofree char *text = NULL;
      CkJudgement judgement = { .position = document->root->position,
                                .verdict = CK_VERDICT_BLUNDER };
      const CkJudgement *read;

      fill_line (&judgement.played, judgement.position);
      judgement.best = judgement.played;
      judgement.motif.square = ck_variant_get_grid (variant)->n_squares;
      ck_node_set_judgement (
          ck_document_add_move (document, document->root, judgement.played.moves[0]), &judgement);

      text = ck_pdn_write (document);
      again = ck_pdn_test_read_document (text);
      read = again->last->judgement;

      g_assert_nonnull (read);
      g_assert_null (again->last->comment);
      g_assert_cmpint (read->motif.square, ==, judgement.motif.square);
      g_assert_cmpint (read->played.length, ==, judgement.played.length);
      for (int i = 0; i < read->played.length; i++)
        g_assert_true (ck_move_equal (read->played.moves[i], judgement.played.moves[i]));
    }
}

static void
test_other_commands_stay_text (void)
{
  static const char *const comments[] = {
    "[%review]",
    "[%review best 7 11-15",
    "[%review superb 7 11-15 7 11-15]",
    "[%review best 7 9-13 7 9-13]",
    "[%review best 7 11-15,11-16 7 11-15]",
    "[%review best 99999 11-15 7 11-15]",
    "[%review blunder 7 11-15 7 9-13 0,1]",
    "[%review blunder 7 11-15 7 9-13 0,99,0,0,0,0,0,0,0,0]",
    "[%review blunder 7 11-15 7 9-13 0,0,0,0,0,0,0,0,0,5]",
    "[%review blunder 7 11-15 7 9-13 0,0,0,0,0,0,0,0,0,0,0,0]",
    "[%review blunder 7 11-15 7 9-13 0,0,0,0,0,0,0,0,0,0 15]",
    "[%review blunder 7 11-15 7 9-13 0,0,0,0,0,0,0,0,0,0 99]",
    "[%clk 0:03:00]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (comments); i++)
    {
      g_autofree char *text = g_strdup_printf ("{%s} 1. 11-15 {%s}", comments[i], comments[i]);
      g_autoptr (CkDocument) document = ck_pdn_test_read_document (text);

      g_assert_null (document->last->judgement);
      ck_pdn_test_assert_moves (document, text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pdn/review/round-trip", test_round_trip);
  g_test_add_func ("/pdn/review/marks-and-losing-move", test_marks_and_losing_move);
  g_test_add_func ("/pdn/review/proofs", test_proofs);
  g_test_add_func ("/pdn/review/every-rule-set", test_every_rule_set);
  g_test_add_func ("/pdn/review/other-commands-stay-text", test_other_commands_stay_text);

  return g_test_run ();
}
