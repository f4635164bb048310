/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lines are written out here, so nothing depends on a search. */

#include "ck-test.h"
#include "coach/ck-advice.h"
#include "coach/ck-assess.h"
#include "coach/ck-explain.h"
#include "coach/ck-fault.h"
#include "rules/ck-fen.h"

#define SHOT "B:W22,24,28,32:B1,8,11,15"
#define BEFORE_SHOT "W:W24,26,28,32:B1,8,11,15"
#define EXCHANGE "B:W18,24,26,27,28,30,31,32:B1,2,3,10,11,13,14,15"

static CkLine
make_line (const char *fen, const char *moves, int score)
{
  g_autoptr (CkGame) game = ck_test_game (fen, moves);

  return ck_test_line (game, score);
}

static void
test_motifs (void)
{
  static const struct
  {
    const char *fen;
    const char *moves;
    CkMotifKind kind;
    int length;
    const char *sentence;
  } cases[] = {
    { SHOT, "15-19 24x15 11x18x25 28-24", CK_MOTIF_TWO_FOR_ONE, 3,
      "This leads to a two-for-one: give up one piece, and take two." },
    /* Two for two, one for one, and a sacrifice that wins nothing. */
    { "B:W22,24,29:B1,8,11,15", "15-19 24x15 11x18x25 29x22", CK_MOTIF_NONE },
    { "B:W24,32:B1,8,11,15", "15-19 24x15 11x18 32-28", CK_MOTIF_NONE },
    { "B:W24,32:B1,15", "15-19 24x15 1-5", CK_MOTIF_NONE },
    { "B:W6,14,24,32:B8,K11,15", "15-19 24x15 11x18x9x2", CK_MOTIF_SHOT, 3,
      "This leads to a shot: give up 1 piece, and take 3." },
    /* An exchange and a later gift do not add up to a two-for-one. */
    { "B:W24,26,32:B1,8,11,15", "15-19 24x15 11x18 26-22 18x25", CK_MOTIF_PIECE, 5,
      "This wins a piece." },
    /* A man that is soon given back is not won. */
    { "B:W18,25,29:B1,15", "15x22 25x18", CK_MOTIF_NONE },
    { "B:W18,30,32:B1,15", "15x22 32-28 22-26 30x23", CK_MOTIF_NONE },
    { "B:W10,32:B1,2,3,K18", "18-15 32-28 15x6", CK_MOTIF_TRAP, 3,
      "This traps a piece on square 10." },
    { "B:W10,32:B1,2,3,K18", "18-15 10-7 2x11", CK_MOTIF_TRAP, 3,
      "This traps a piece on square 10." },
    /* Here the man could have stepped to safety. */
    { "B:W10,32:B1,K18", "18-15 32-28 15x6", CK_MOTIF_PIECE, 3, "This wins a piece." },
    { "W:WK27:B28", "27-32", CK_MOTIF_WIN, 1,
      "This wins the game: the other side runs out of moves." },
    { "W:WK27:B28", "27-23", CK_MOTIF_NONE },
    { "B:W21:B27", "27-31 21-17", CK_MOTIF_KING, 1, "This gets a king on square 31." },
    /* The man that falls much later does not hide the king. */
    { "W:W7,30:B12,13", "7-2 12-16 2-6 16-20 6-2 13-17 2-6 17-22 6-10 22-26 30x23", CK_MOTIF_KING,
      1, "This gets a king on square 2." },
    /* A king that is exchanged at once is not worth a word. */
    { "B:W23,K22:B27,K32", "27-31 23-19 31-26 22x31", CK_MOTIF_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CkPosition position = ck_test_position (cases[i].fen);
      CkLine line = make_line (cases[i].fen, cases[i].moves, 0);
      CkMotif motif = ck_motif_find (&position, 0, &line, position.turn);
      g_autofree char *sentence = ck_explain_gain (CK_VARIANT_ENGLISH, &motif);

      g_test_message ("%s %s", cases[i].fen, cases[i].moves);
      g_assert_cmpint (motif.kind, ==, cases[i].kind);
      g_assert_cmpint (motif.length, ==, cases[i].length);
      g_assert_cmpstr (sentence, ==, cases[i].sentence);
    }
}

static void
test_exchange_under_way (void)
{
  static const struct
  {
    const char *fen;
    const char *before;
    const char *moves;
    const char *gain;
    const char *loss;
  } cases[] = {
    { EXCHANGE, "14x23", "26x19" },
    { EXCHANGE, "14x23", "27x18 15x22 26x17 13x22", NULL, "This loses a piece." },
    { SHOT, "15-19 24x15", "11x18x25", "This wins a piece." },
    /* The exchange is over before the shot, or the gift, begins. */
    { "B:W21,24,28,29,32,22:B1,8,11,15,18", "18x25", "29x22 15-19 24x15 11x18x25", NULL,
      "This allows a two-for-one: the other side gives up one piece and takes two." },
    { "B:W22,24,28,29,30,32:B1,8,11,15,21", "15-18 22x15", "11x18 30-25 21x30",
      "This wins a piece." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (cases[i].fen, cases[i].before);
      const CkPosition *position = ck_game_get_position (game);
      g_autofree char *fen = ck_fen_to_string (position);
      CkLine line = make_line (fen, cases[i].moves, 0);
      int owed = ck_motif_count_owed (game);
      CkMotif won = ck_motif_find (position, owed, &line, position->turn);
      CkMotif lost = ck_motif_find (position, owed, &line, ck_side_other (position->turn));
      g_autofree char *gain = ck_explain_gain (CK_VARIANT_ENGLISH, &won);
      g_autofree char *loss = ck_explain_loss (&lost);

      g_test_message ("%s %s", fen, cases[i].moves);
      g_assert_cmpint (owed, ==, 1);
      g_assert_cmpstr (gain, ==, cases[i].gain);
      g_assert_cmpstr (loss, ==, cases[i].loss);
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const char *fen;
    const char *played;
    const char *best;
    const char *sentence;
    int missed_shot_length;
    int best_score;
  } cases[] = {
    { BEFORE_SHOT, "26-22 15-19 24x15 11x18x25", "32-27 1-5",
      "This allows a two-for-one: the other side gives up one piece and takes two." },
    { "W:W6,17,24,32:B8,K11,15", "17-14 15-19 24x15 11x18x9x2", "32-27",
      "This allows a shot: the other side gives up 1 piece and takes 3." },
    { SHOT, "1-5 22-17", "15-19 24x15 11x18x25",
      "This misses a shot: giving up one piece would have taken two.", 3 },
    { "B:W6,14,24,32:B8,K11,15", "8-12", "15-19 24x15 11x18x9x2",
      "This misses a shot: giving up 1 piece would have taken 3.", 3 },
    { "B:W22,32:B1,14", "14-18 22x15", "1-5", "This loses a man." },
    { "B:W22,32:B1,K14", "14-18 22x15", "1-5", "This loses a king." },
    { "B:W22,32:B1,11,14", "14-18 22x15x8", "1-5", "This loses 2 pieces." },
    { "W:W14,32:B1,2,3,K19", "14-10 19-15 32-28 15x6", "32-28",
      "This gets a piece trapped: it has no safe move, and is captured." },
    { "B:W10,32:B1,2,3,K18", "18-22", "18-15 32-28 15x6", "This misses the chance to trap a piece.",
      0, 300 },
    { "B:W10,32:B1,K18", "18-22", "18-15 32-28 15x6", "This misses the chance to win a piece.", 0,
      100 },
    /* By the score, that piece would have cost as much as it is worth. */
    { "B:W10,32:B1,K18", "18-22", "18-15 32-28 15x6",
      "After this the other side is likely to win." },
    { "B:W5,32:B1,12", "1-6 5-1", "12-16 32-27",
      "This opens the back row: the other side gets a king on the square that was left." },
    /* The king comes in on another square than the one that was left. */
    { "B:W7,32:B1,12", "1-5 7-2", "12-16 32-27", "This lets the other side crown a king." },
    /* What the best move allows too is not the played move's fault. */
    { "B:W7,32:B1,12", "1-5 7-2", "12-16 7-2", "After this the other side is likely to win." },
    { "B:W22,32:B1,14", "14-18 22x15", "14-17 22x13", "This makes the position clearly worse.", 0,
      -100 },
    /* Unless that comes much later. */
    { "B:W22,32:BK1,14", "14-18 22x15",
      "1-5 32-28 5-1 28-24 1-5 24-20 5-1 20-16 1-5 16-12 14-18 22x15", "This loses a man.", 0,
      -100 },
    /* Or the best move gets something for it. */
    { "B:W22,32:B1,14", "14-18 22x15", "14-17 22x13", "This loses a man." },
    { "W:WK27:B28", "27-23", "27-32",
      "This misses the chance to leave the other side without a move." },
    { "B:WK31,K32:B24", "24-28 31-26", "24-27",
      "This loses the game: in the end there is no move left to play." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CkJudgement judgement = {
        .position = ck_test_position (cases[i].fen),
        .verdict = CK_VERDICT_MISTAKE,
        .played = make_line (cases[i].fen, cases[i].played, cases[i].best_score - 70),
        .best = make_line (cases[i].fen, cases[i].best, cases[i].best_score),
      };
      g_autofree char *sentence = NULL;

      g_test_message ("%s %s", cases[i].fen, cases[i].played);
      if (!ck_fault_find_tactical (&judgement))
        ck_fault_find_quiet (&judgement);
      sentence = ck_explain_fault (&judgement, CK_NO_LISTENER);

      g_assert_cmpstr (sentence, ==, cases[i].sentence);
      g_assert_cmpint (judgement.missed_shot_length, ==, cases[i].missed_shot_length);
    }
}

static void
test_sacrifice_is_no_loss (void)
{
  const char *fen = "B:W22,32:B1,14";
  CkJudgement judgement = {
    .position = ck_test_position (fen),
    .played = make_line (fen, "14-18 22x15", -20),
    .best = make_line (fen, "1-5", 0),
  };

  g_assert_false (ck_fault_find_tactical (&judgement));
  g_assert_cmpint (judgement.fault, ==, CK_FAULT_NONE);
}

static void
test_verdicts (void)
{
  static const struct
  {
    int best;
    int played;
    const char *verdict;
    guint nodes;
  } cases[] = {
    { 10, 0, "good" },
    { 10, -20, "inaccuracy" },
    { 20, -45, "mistake" },
    { 0, -150, "blunder" },
    { 150, 0, "blunder" },
    { CK_SCORE_WIN - 9, 0, "blunder" },
    /* Just over the line, by less than a search can tell. */
    { CK_SCORE_WINNING + 5, CK_SCORE_WINNING - 5, "good" },
    /* Slower to win, and faster to lose. */
    { CK_SCORE_WIN - 3, CK_SCORE_WIN - 41, "good" },
    { CK_SCORE_WIN - 3, 400, "good" },
    { -400, 5 - CK_SCORE_WIN, "good" },
    { -100, -600, "mistake" },
    /* A proof of what was expected anyway. */
    { CK_SCORE_WIN - 3, 90, "good" },
    { -90, 5 - CK_SCORE_WIN, "good" },
    /* Near the line, only a long search is sure enough. */
    { 0, -70, "mistake" },
    { -50, -200, "mistake" },
    { 0, -70, "blunder", 100 * CK_REVIEW_NODES },
    { -50, -200, "blunder", 100 * CK_REVIEW_NODES },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CkVerdict verdict =
          ck_verdict_from_lines (&(CkLine){ cases[i].best }, &(CkLine){ cases[i].played },
                                 &(CkRequest){ .nodes = cases[i].nodes });

      g_test_message ("%d %d", cases[i].best, cases[i].played);
      g_assert_cmpstr (ck_verdict_to_nick (verdict), ==, cases[i].verdict);
    }
}

static void
test_other_rules (void)
{
  static const struct
  {
    CkVariant variant;
    const char *fen;
    const char *moves;
    const char *sentence;
  } cases[] = {
    /* Nobody had to take the first man, so it was no shot. */
    { CK_VARIANT_CASUAL, SHOT, "15-19 24x15 11x18x25 28-24", "This wins a piece." },
    /* A capture that is left standing is not pending. */
    { CK_VARIANT_CASUAL, "B:W18,25,29:B1,15", "15x22 25-21 1-5", "This wins a piece." },
    { CK_VARIANT_INTERNATIONAL, "W:W28,33,37,39,42:B1,2,12,17,19", "28-22 17x28 33x22 1-6" },
    { CK_VARIANT_INTERNATIONAL, "B:W16:B41", "41-46 16-11", "This gets a king on square 46." },
    { CK_VARIANT_RUSSIAN, "W:Wa7:Bh6", "a7-b8 h6-g5", "This gets a king on square b8." },
    { CK_VARIANT_SPANISH, "W:W25:B24", "25-29 24-20", "This gets a king on square 29." },
    /* Two for two, but the man was crowned on its way. */
    { CK_VARIANT_RUSSIAN, "W:Wb6,b2,b4:Bc7,f6,a5,h8", "b6xd8xh4 a5xc3xa1 h4-e1",
      "This gets a king on square d8." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkGame) game =
          ck_test_variant_game (cases[i].variant, cases[i].fen, cases[i].moves);
      const CkPosition *start = ck_game_get_start (game);
      CkLine line = ck_test_line (game, 0);
      CkMotif motif = ck_motif_find (start, 0, &line, start->turn);
      g_autofree char *sentence = ck_explain_gain (cases[i].variant, &motif);

      g_assert_cmpstr (sentence, ==, cases[i].sentence);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/motif/kinds", test_motifs);
  g_test_add_func ("/motif/exchange-under-way", test_exchange_under_way);
  g_test_add_func ("/motif/faults", test_faults);
  g_test_add_func ("/motif/sacrifice-is-no-loss", test_sacrifice_is_no_loss);
  g_test_add_func ("/motif/other-rules", test_other_rules);
  g_test_add_func ("/motif/verdicts", test_verdicts);

  return g_test_run ();
}
