/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ck-explain.h"

#include <glib/gi18n-lib.h>

#include "coach/ck-assess.h"
#include "rules/ck-notation.h"

static char *
explain_lost_pieces (const CkMotif *motif)
{
  int gain = ck_motif_get_gain (motif);

  if (motif->victim == CK_PIECE_NONE)
    return g_strdup_printf (
        dngettext (GETTEXT_PACKAGE, "This loses a piece.", "This loses %d pieces.", gain), gain);

  return g_strdup (ck_piece_is_king (motif->victim) ? _ ("This loses a king.")
                                                    : _ ("This loses a man."));
}

char *
ck_explain_loss (CkVariant variant, const CkMotif *motif)
{
  switch (motif->kind)
    {
    case CK_MOTIF_TWO_FOR_ONE:
      return g_strdup (
          _ ("This allows a two-for-one: the other side gives up one piece and takes two."));
    case CK_MOTIF_SHOT:
      /* Translators: a shot is a sacrifice that wins more than it gives. The plural follows the
       * first number. */
      return g_strdup_printf (
          dngettext (
              GETTEXT_PACKAGE, "This allows a shot: the other side gives up %d piece and takes %d.",
              "This allows a shot: the other side gives up %d pieces and takes %d.", motif->given),
          motif->given, motif->taken);
    case CK_MOTIF_TRAP:
      /* Translators: %s is a square, such as 15 or c3. */
      return g_strdup_printf (
          _ ("This gets a piece trapped: on square %s it has no safe move, and is captured."),
          ck_square_get_name (variant, motif->square));
    case CK_MOTIF_PIECE:
      return explain_lost_pieces (motif);
    case CK_MOTIF_WIN:
      return g_strdup (_ ("This loses the game: in the end there is no move left to play."));
    case CK_MOTIF_KING:
      /* Translators: %s is a square, such as 15 or c3. */
      return g_strdup_printf (_ ("This lets the other side crown a king on square %s."),
                              ck_square_get_name (variant, motif->square));
    default:
      return NULL;
    }
}

char *
ck_explain_gain (CkVariant variant, const CkMotif *motif)
{
  int gain = ck_motif_get_gain (motif);

  switch (motif->kind)
    {
    case CK_MOTIF_TWO_FOR_ONE:
      return g_strdup (_ ("This leads to a two-for-one: give up one piece, and take two."));
    case CK_MOTIF_SHOT:
      return g_strdup_printf (
          /* Translators: the plural follows the first number. */
          dngettext (GETTEXT_PACKAGE, "This leads to a shot: give up %d piece, and take %d.",
                     "This leads to a shot: give up %d pieces, and take %d.", motif->given),
          motif->given, motif->taken);
    case CK_MOTIF_TRAP:
      /* Translators: %s is a square, such as 15 or c3. */
      return g_strdup_printf (_ ("This traps a piece on square %s."),
                              ck_square_get_name (variant, motif->square));
    case CK_MOTIF_PIECE:
      return g_strdup_printf (
          dngettext (GETTEXT_PACKAGE, "This wins a piece.", "This wins %d pieces.", gain), gain);
    case CK_MOTIF_WIN:
      return g_strdup (_ ("This wins the game: the other side runs out of moves."));
    case CK_MOTIF_KING:
      /* Translators: %s is a square, such as 15 or c3. */
      return g_strdup_printf (_ ("This gets a king on square %s."),
                              ck_square_get_name (variant, motif->square));
    default:
      return NULL;
    }
}

static char *
explain_miss (const CkMotif *motif)
{
  int gain = ck_motif_get_gain (motif);

  switch (motif->kind)
    {
    case CK_MOTIF_TWO_FOR_ONE:
      return g_strdup (_ ("This misses a shot: giving up one piece would have taken two."));
    case CK_MOTIF_SHOT:
      return g_strdup_printf (
          /* Translators: the plural follows the first number. */
          dngettext (GETTEXT_PACKAGE, "This misses a shot: giving up %d piece would have taken %d.",
                     "This misses a shot: giving up %d pieces would have taken %d.", motif->given),
          motif->given, motif->taken);
    case CK_MOTIF_TRAP:
      return g_strdup (_ ("This misses the chance to trap a piece."));
    case CK_MOTIF_WIN:
      return g_strdup (_ ("This misses the chance to leave the other side without a move."));
    default:
      return g_strdup_printf (dngettext (GETTEXT_PACKAGE, "This misses the chance to win a piece.",
                                         "This misses the chance to win %d pieces.", gain),
                              gain);
    }
}

/* Where no pattern fits, only the scores are known. */
static const char *
explain_scores (const CkJudgement *judgement)
{
  if (judgement->verdict == CK_VERDICT_INACCURACY)
    return _ ("This makes the position a little worse.");
  if (judgement->verdict == CK_VERDICT_MISTAKE)
    return _ ("This makes the position clearly worse.");
  if (judgement->is_solved)
    return _ ("This turns a drawn ending into a lost one.");
  if (judgement->played.score < -CK_SCORE_PROVEN)
    return _ ("Against best play, the game is lost.");
  if (judgement->played.score <= -CK_SCORE_WINNING)
    return _ ("After this the other side is likely to win.");

  return _ ("This gives away an advantage that was likely to win.");
}

char *
ck_explain_fault (const CkJudgement *judgement)
{
  CkVariant variant = judgement->position.variant;

  if (judgement->verdict < CK_VERDICT_INACCURACY)
    return NULL;

  switch (judgement->fault)
    {
    case CK_FAULT_ALLOWS:
      return ck_explain_loss (variant, &judgement->motif);
    case CK_FAULT_BACK_ROW:
      /* Translators: %s is a square, such as 15 or c3. */
      return g_strdup_printf (
          _ ("This opens the back row: the other side gets a king on square %s."),
          ck_square_get_name (variant, judgement->motif.square));
    case CK_FAULT_MISSES:
      return explain_miss (&judgement->motif);
    case CK_FAULT_ENDS_IN_DRAW:
      return g_strdup (_ ("This lets the win go: the rules now make the game a draw."));
    case CK_FAULT_TOO_SLOW:
      return g_strdup (_ ("This lets a won ending go: it can no longer be won before a repetition "
                          "or the forty-move rule draws it."));
    case CK_FAULT_LETS_WIN_GO:
      return g_strdup (judgement->played.score < 0
                           ? _ ("This lets a won ending go: with best play it is now lost.")
                           : _ ("This lets a won ending go: with best play it is now a draw."));
    default:
      return g_strdup (explain_scores (judgement));
    }
}

char *
ck_explain_judgement (const CkJudgement *judgement)
{
  g_autofree char *fault = ck_explain_fault (judgement);
  g_autofree char *best = NULL;

  if (fault == NULL)
    return NULL;

  best = ck_move_to_string (judgement->best.moves[0]);

  /* Translators: the first %s is a whole sentence on what is wrong with a move, and the second is
   * another move, such as 11-15. */
  return g_strdup_printf (_ ("%s The better move was %s."), fault, best);
}
