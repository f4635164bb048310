/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-coach-words.h"

#include <glib/gi18n.h>

#include "coach/ck-assess.h"
#include "model/ck-names.h"
#include "ui/common/ck-words.h"

#define EVEN_SCORE 25

static const struct
{
  const char *name;
  const char *plural;
  const char *mark;
  const char *style_class;
} verdicts[CK_N_VERDICTS] = {
  { N_ ("Only Move"), N_ ("Only moves"), "•", "verdict-forced" },
  { N_ ("Best Move"), N_ ("Best moves"), "★", "verdict-best" },
  { N_ ("Good Move"), N_ ("Good moves"), "✓", "verdict-good" },
  { N_ ("Inaccuracy"), N_ ("Inaccuracies"), "?!", "verdict-inaccuracy" },
  { N_ ("Mistake"), N_ ("Mistakes"), "?", "verdict-mistake" },
  /* Translators: a move so bad that it changes the likely result of the game */
  { N_ ("Blunder"), N_ ("Blunders"), "??", "verdict-blunder" },
};

const char *
ck_words_for_verdict (CkVerdict verdict)
{
  return _ (verdicts[verdict].name);
}

const char *
ck_words_for_verdicts (CkVerdict verdict)
{
  return _ (verdicts[verdict].plural);
}

const char *
ck_verdict_get_mark (CkVerdict verdict)
{
  return verdicts[verdict].mark;
}

const char *
ck_verdict_get_style_class (CkVerdict verdict)
{
  return verdicts[verdict].style_class;
}

const char *
ck_words_for_standing (int score, CkProof proof, CkSide listener)
{
  /* For Dark, Light, the listener and the computer. */
  static const char *const sentences[][4] = {
    { N_ ("Proved won for Dark."), N_ ("Proved won for Light."), N_ ("Proved won for you."),
      N_ ("Proved won for the computer.") },
    { N_ ("Dark is likely to win."), N_ ("Light is likely to win."), N_ ("You are likely to win."),
      N_ ("The computer is likely to win.") },
    { N_ ("Dark stands better."), N_ ("Light stands better."), N_ ("You stand better."),
      N_ ("The computer stands better.") },
  };
  CkSide leader = score > 0 ? CK_SIDE_DARK : CK_SIDE_LIGHT;
  guint who = listener == CK_NO_LISTENER ? leader : CK_N_SIDES + (leader != listener);

  if (ABS (score) > CK_SCORE_PROVEN)
    return _ (sentences[0][who]);
  if (proof == CK_PROOF_DRAW)
    return _ ("Proved drawn.");
  if (proof == CK_PROOF_DRAW_BY_RULE)
    return _ (
        "Proved drawn, but only because the forty-move rule or a repetition comes before the win.");
  if (ABS (score) >= EVEN_SCORE)
    return _ (sentences[ABS (score) >= CK_SCORE_WINNING ? 1 : 2][who]);

  return _ ("The game looks even.");
}

char *
ck_words_for_lead (int score)
{
  const char *sign = score > 0 ? "+" : score < 0 ? "−" : "";

  return g_strdup_printf ("%s%.2f", sign, ABS (score) / (double) CK_SCORE_MAN);
}

char *
ck_words_for_score (const CkLine *line)
{
  g_autofree char *lead = ck_words_for_lead (line->score);

  if (ABS (line->score) > CK_SCORE_PROVEN)
    return g_strdup (line->score > 0 ? C_ ("proved result", "Won") : C_ ("proved result", "Lost"));
  if (line->proof == CK_PROOF_DRAW)
    return g_strdup (C_ ("proved result", "Drawn"));
  if (line->proof == CK_PROOF_DRAW_BY_RULE)
    return g_strdup (C_ ("proved result", "Drawn by rule"));

  return g_strconcat ("≈\u202F", lead, NULL);
}

char *
ck_words_speak_score (const CkLine *line)
{
  g_autofree char *lead = ck_words_for_lead (line->score);

  if (ABS (line->score) > CK_SCORE_PROVEN)
    return g_strdup (line->score > 0 ? _ ("proved won") : _ ("proved lost"));
  if (line->proof == CK_PROOF_DRAW)
    return g_strdup (_ ("proved drawn"));
  if (line->proof == CK_PROOF_DRAW_BY_RULE)
    return g_strdup (_ ("drawn only by the forty-move rule or a repetition"));

  /* Translators: %s is the score of a move, such as +0.35 */
  return g_strdup_printf (_ ("estimated at %s"), lead);
}

char *
ck_words_for_solving (CkEndingsProgress progress)
{
  int percent = (int) (100 * progress.fraction);
  int minutes = progress.seconds_left / 60 + 1;

  if (progress.seconds_left < 0)
    return g_strdup_printf (_ ("%d%% solved"), percent);

  return g_strdup_printf (
      ngettext ("%d%% solved, about %d minute left", "%d%% solved, about %d minutes left", minutes),
      percent, minutes);
}

const char *
ck_words_for_sign (const char *sign)
{
  static const char *const names[][2] = {
    { "!!", N_ ("Brilliant Move") }, { "!", N_ ("Good Move") }, { "!?", N_ ("Interesting Move") },
    { "?!", N_ ("Inaccuracy") },     { "?", N_ ("Mistake") },   { "??", N_ ("Blunder") },
    { "*", N_ ("Only Move") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (sign, names[i][0]))
      return _ (names[i][1]);

  return NULL;
}

char *
ck_words_name_node (const CkNode *node)
{
  g_autofree char *move = NULL;

  if (node->parent == NULL)
    return g_strdup (_ ("Start"));

  move = ck_move_to_string (node->move);

  return ck_words_name_move (ck_node_get_move_number (node), ck_node_get_mover (node), move);
}

char *
ck_words_for_line (const CkNode *node, guint max_plies)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; node != NULL && i < max_plies; i++, node = node->next)
    {
      if (i > 0)
        g_string_append_c (text, ' ');

      if (ck_node_get_mover (node) == ck_position_get_rules (&node->position)->first)
        g_string_append_printf (text, "%u.\u00A0", ck_node_get_move_number (node));
      else if (i == 0)
        g_string_append_printf (text, "%u…\u00A0", ck_node_get_move_number (node));

      ck_move_append (node->move, text);
      g_string_append (text, ck_node_get_sign (node));
    }

  return g_string_free (text, FALSE);
}
