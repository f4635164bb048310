/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each idea where it applies and where it does not, on lines that are written out. */

#include "ck-test.h"
#include "coach/ck-facts.h"
#include "coach/ck-quiet-motif.h"

/* Ten plies in which each side only moves a king to and fro. */
#define WAITING " 32-28 4-8 28-32 8-4 32-28 4-8 28-32 8-4 32-28 4-8"

typedef struct
{
  const char *fen;
  const char *moves; /* by the winner first */
  CkMotifKind kind;
  int length;
  int pieces[4];
} Case;

static void
check (CkMotif (*find) (const CkTrail *), const Case *cases, gsize n_cases)
{
  for (const Case *sample = cases; sample < cases + n_cases; sample++)
    {
      g_autoptr (CkGame) game = ck_test_game (sample->fen, sample->moves);
      CkLine line = ck_test_line (game, 0);
      CkSquares pieces = 0;
      CkTrail trail;
      CkMotif motif;

      for (gsize i = 0; i < G_N_ELEMENTS (sample->pieces) && sample->pieces[i] != 0; i++)
        pieces |= ck_square_set (sample->pieces[i]);

      ck_trail_init (&trail, ck_game_get_start (game), 0, &line, ck_game_get_start (game)->turn);
      motif = find (&trail);

      g_test_message ("%s %s", sample->fen, sample->moves);
      g_assert_cmpint (motif.kind, ==, sample->kind);
      g_assert_cmpint (motif.length, ==, sample->length);
      g_assert_cmphex (motif.pieces, ==, pieces);
    }
}

static void
test_squeeze (void)
{
  static const Case cases[] = {
    { "W:WK18:BK13", "18-14 13-9 14x5", CK_MOTIF_SQUEEZE, 3, { 13 } },
    { "W:W12,23,24,29:B4,11,15,21", "24-20 15-18 23x14", CK_MOTIF_SQUEEZE, 3, { 4, 11, 15, 21 } },
    /* The man on 1 could have moved. */
    { "W:WK18:B1,K13", "18-14 13-9 14x5", CK_MOTIF_PIECE, 3, { 13 } },
    /* An attack is a trap. */
    { "B:W10,32:B1,2,3,K18", "18-15 32-28 15x6", CK_MOTIF_TRAP, 3, { 10 } },
  };

  check (ck_motif_find_gain, cases, G_N_ELEMENTS (cases));
}

static void
test_fork (void)
{
  static const Case cases[] = {
    { "B:W9,10,29:BK18", "18-14 9-5 14x7", CK_MOTIF_FORK, 3, { 9, 10 } },
    { "B:WK11,K18,29:BK19", "19-15 18-22 15x8", CK_MOTIF_FORK, 3, { 11, 18 } },
    /* The man on 9 is backed. */
    { "B:W5,9,10,29:BK18", "18-14 29-25 14x7", CK_MOTIF_PIECE, 3, { 10 } },
    /* Nothing has been won yet. */
    { "B:W9,10,29:BK18", "18-14 10-6" },
  };

  check (ck_motif_find_gain, cases, G_N_ELEMENTS (cases));
}

static void
test_held (void)
{
  static const Case cases[] = {
    { "W:WK4,K18:B21,K32", "18-22" WAITING, CK_MOTIF_HELD, 1, { 21 } },
    /* Too briefly, and then not at all. */
    { "W:WK4,K18:B21,K32", "18-22 32-28 22-18 28-32 4-8 32-28 8-4 28-32 4-8 32-28 8-4" },
    { "W:WK4,K18:B21,K32", "18-14" WAITING },
    /* Only its own king is in its way. */
    { "W:WK4,K18:B21,K25,K32", "18-14" WAITING },
    /* Its side has plenty of others. */
    { "W:WK4,K18:B1,2,5,21,K32", "18-22" WAITING },
  };

  check (ck_motif_find_held, cases, G_N_ELEMENTS (cases));
}

static void
test_two_held (void)
{
  static const Case cases[] = {
    { "W:WK4,K18:B13,21,K32", "18-22" WAITING, CK_MOTIF_TWO_HELD, 1, { 13, 18, 21 } },
    { "W:WK4,K18:B21,K32", "18-22" WAITING },
    /* Each has a guard of its own. */
    { "W:WK4,K14,K18:B5,21,K32", "18-22" WAITING },
  };

  check (ck_motif_find_two_held, cases, G_N_ELEMENTS (cases));
}

static void
test_runaway (void)
{
  static const Case cases[] = {
    { "W:W14,32:B4,16", "14-9 16-19 9-6 4-8 6-1", CK_MOTIF_RUNAWAY, 5, { 14 } },
    /* The man on 1 need not have let it by. */
    { "W:W14,32:B1,16", "14-9 16-19 9-5 1-6 5-1" },
    /* It is there already. */
    { "W:W6,32:B4,16", "6-1 16-19" },
  };

  check (ck_motif_find_runaway, cases, G_N_ELEMENTS (cases));
}

static void
test_only_king (void)
{
  static const Case cases[] = {
    { "W:W5:B4,12",
      "5-1 4-8 1-5 8-11 5-1 11-15 1-5 15-18 5-1 18-22 1-5",
      CK_MOTIF_ONLY_KING,
      1,
      { 5 } },
    { "W:W5:B4,19", "5-1 19-23 1-5 23-26 5-1 26-30 1-5 4-8 5-1 8-11 1-5" },
    { "W:W5,K4:BK32", "5-1" WAITING },
  };

  check (ck_motif_find_only_king, cases, G_N_ELEMENTS (cases));
}

static void
test_exchange (void)
{
  static const Case cases[] = {
    { "W:WK12,K15:BK23,K25", "15-19 23x16 12x19 25-22", CK_MOTIF_EXCHANGE, 3, { 15, 23 } },
    /* Too much is left, nothing is taken back, and nothing is taken. */
    { NULL, "11-15 22-18 15x22 25x18 8-11" },
    { "W:WK1,K15:BK23,K25", "15-19 23x16 1-5" },
    { "W:WK12,K15:BK23,K25", "12-8 25-22" },
  };

  check (ck_motif_find_exchange, cases, G_N_ELEMENTS (cases));
}

static void
test_opposition (void)
{
  static const Case cases[] = {
    { "W:WK12,K15:BK23,K25", "15-19 23x16 12x19 25-22", CK_MOTIF_OPPOSITION, 3, { 15, 23 } },
    /* The same exchange gives it away. */
    { "W:WK12,K15:BK23,K29", "15-19 23x16 12x19 29-25" },
    /* With unequal forces nobody has it. */
    { "W:WK12,K15:B1,2,K23,K25", "15-19 23x16 12x19 25-22" },
  };
  CkPosition face_to_face = ck_test_position ("B:W18:B10");
  CkPosition flying = ck_test_variant_position (CK_VARIANT_INTERNATIONAL, "B:W18:B8");

  check (ck_motif_find_opposition, cases, G_N_ELEMENTS (cases));
  g_assert_true (ck_facts_has_opposition (&face_to_face, CK_SIDE_LIGHT));
  g_assert_false (ck_facts_has_opposition (&face_to_face, CK_SIDE_DARK));
  g_assert_false (ck_facts_has_opposition (&flying, CK_SIDE_LIGHT));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/motif/squeeze", test_squeeze);
  g_test_add_func ("/motif/fork", test_fork);
  g_test_add_func ("/motif/held", test_held);
  g_test_add_func ("/motif/two-held", test_two_held);
  g_test_add_func ("/motif/runaway", test_runaway);
  g_test_add_func ("/motif/only-king", test_only_king);
  g_test_add_func ("/motif/exchange", test_exchange);
  g_test_add_func ("/motif/opposition", test_opposition);

  return g_test_run ();
}
