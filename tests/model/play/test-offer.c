/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-offer.h"
#include "play-fixture.h"

static CkDrawAnswer
wait_for_answer (PlayFixture *f, CkOffer *offer)
{
  ck_test_wait_until (ck_play_is_finished (f->play) ||
                      ck_offer_get_answer (offer) != CK_DRAW_ANSWER_NONE);

  return ck_play_get_document (f->play)->outcome.reason == CK_REASON_AGREEMENT
             ? CK_DRAW_ANSWER_ACCEPTED
             : ck_offer_get_answer (offer);
}

static void
test_answers (PlayFixture *f, gconstpointer data)
{
  static const struct
  {
    const char *fen; /* the computer is Light */
    CkDrawAnswer answer;
  } cases[] = {
    { NULL, CK_DRAW_ANSWER_TOO_EARLY },
    { "B:WK32:BK1", CK_DRAW_ANSWER_ACCEPTED },
    { "B:WK28,K31,K32:BK1,K2,K5", CK_DRAW_ANSWER_ACCEPTED },
    { "B:WK28,K32:BK1", CK_DRAW_ANSWER_HAS_A_WIN },
    { "B:W21-32:B1-3,5-10", CK_DRAW_ANSWER_HAS_MORE_PIECES },
    { "B:W21-28:B1-12", CK_DRAW_ANSWER_ACCEPTED },
    { "B:WK22,K23,K26,K27,K31:B1-5", CK_DRAW_ANSWER_STANDS_BETTER },
  };
  g_autoptr (CkOffer) offer = ck_offer_new (f->play, f->thinker);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      play_start (f, CK_SIDE_DARK, cases[i].fen, "");
      ck_offer_make (offer);
      g_assert_cmpint (wait_for_answer (f, offer), ==, cases[i].answer);
      g_assert_cmpint (ck_draw_answer_explain (cases[i].answer) == NULL, ==,
                       cases[i].answer == CK_DRAW_ANSWER_ACCEPTED);
      g_assert_false (ck_play_get_document (f->play)->assisted);
    }
}

static void
test_other_rules (PlayFixture *f, gconstpointer data)
{
  static const struct
  {
    CkVariant variant;
    const char *fen; /* the computer is Dark */
    CkDrawAnswer answer;
  } cases[] = {
    { CK_VARIANT_INTERNATIONAL, NULL, CK_DRAW_ANSWER_TOO_EARLY },
    { CK_VARIANT_INTERNATIONAL, "W:WK46:BK1,K2", CK_DRAW_ANSWER_ACCEPTED },
    { CK_VARIANT_INTERNATIONAL, "W:W31-47:B1-20", CK_DRAW_ANSWER_HAS_MORE_PIECES },
    { CK_VARIANT_RUSSIAN, "W:WKa1:BKb8,Kd8", CK_DRAW_ANSWER_ACCEPTED },
    { CK_VARIANT_RUSSIAN, "W:WKc1:BKd8,Kf8,Kh8", CK_DRAW_ANSWER_HAS_MORE_PIECES },
    { CK_VARIANT_ITALIAN, "W:WK32:BK1,K2", CK_DRAW_ANSWER_HAS_A_WIN },
  };
  g_autoptr (CkOffer) offer = ck_offer_new (f->play, f->thinker);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkGame) game = ck_test_variant_game (cases[i].variant, cases[i].fen, "");
      CkDocument *record = ck_document_new_played (game);

      ck_players_set (record->players, CK_MODE_COMPUTER, CK_LEVEL_EASY, CK_SIDE_LIGHT);
      ck_play_start (f->play, record);
      ck_offer_make (offer);
      g_assert_cmpint (wait_for_answer (f, offer), ==, cases[i].answer);
    }
}

static void
test_while_it_thinks (PlayFixture *f, gconstpointer data)
{
  g_autoptr (CkOffer) offer = ck_offer_new (f->play, f->thinker);

  play_start (f, CK_SIDE_DARK, "B:WK32:BK1", "");
  play_pick (f->play, "1-5");
  ck_offer_make (offer);
  g_assert_cmpint (wait_for_answer (f, offer), ==, CK_DRAW_ANSWER_ACCEPTED);
  g_assert_cmpuint (play_get_length (f->play), ==, 2);
}

static void
test_move_withdraws_it (PlayFixture *f, gconstpointer data)
{
  g_autoptr (CkOffer) offer = ck_offer_new (f->play, f->thinker);
  guint n_references = G_OBJECT (f->thinker)->ref_count;

  play_start (f, CK_SIDE_DARK, "B:WK32:BK1", "");
  ck_offer_make (offer);
  play_pick (f->play, "1-5");
  ck_test_wait_until (play_get_length (f->play) == 2);
  play_wait_for_jobs (f->thinker, n_references);
  g_assert_false (ck_play_is_finished (f->play));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  play_test_add ("/offer/answers", test_answers);
  play_test_add ("/offer/other-rules", test_other_rules);
  play_test_add ("/offer/while-it-thinks", test_while_it_thinks);
  play_test_add ("/offer/move-withdraws-it", test_move_withdraws_it);

  return g_test_run ();
}
