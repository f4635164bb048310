/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ck-rules-article.h"

#include <glib/gi18n.h>

#include "rules/ck-notation.h"

static void
say (GString *text, const char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}

static void
take_sentence (GString *text, char *sentence)
{
  say (text, sentence);
  g_free (sentence);
}

static void
describe_board (GString *text, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (variant == CK_VARIANT_ENGLISH)
    {
      say (
          text,
          _ ("Checkers, or English draughts, is played on the 32 dark squares of the board. Each side starts with twelve men. Dark moves first, and then the sides take turns."));
      return;
    }

  /* Translators: the numbers are 32 and 12, or 50 and 20. */
  take_sentence (
      text, g_strdup_printf (_ ("The game is played on %1$d dark squares, with %2$d men a side."),
                             rules->grid.n_squares, rules->n_men));
  say (text, rules->first == CK_SIDE_DARK ? _ ("Dark moves first.") : _ ("Light moves first."));

  if (ck_variant_is_mirrored (variant))
    say (text, _ ("The long diagonal starts at each player’s right hand."));
}

static void
describe_men (GString *text, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (rules->men_capture_backwards)
    say (
        text,
        _ ("A man steps one square diagonally forwards, to an empty square. It captures forwards or backwards, by jumping a neighbouring enemy piece onto the empty square behind it."));
  else
    say (
        text,
        _ ("A man steps one square diagonally forwards, to an empty square. It captures forwards only, by jumping a neighbouring enemy piece onto the empty square behind it."));

  if (rules->men_spare_kings)
    say (text, _ ("Only a king can capture a king."));
}

static void
describe_kings (GString *text, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (!rules->kings_fly)
    {
      say (
          text,
          _ ("A man that reaches the far row becomes a king, and its move ends there. A king steps and captures in all four diagonal directions, but never from a distance."));
      return;
    }

  if (rules->crowns_in_passing)
    say (text, _ ("A man that reaches the far row is a king at once, and jumps on as one."));
  else
    say (text, _ ("A man is crowned only if its move ends on the far row."));

  say (text, _ ("A king moves any distance along a diagonal, and captures from afar."));
  say (
      text,
      _ ("A king may land on any free square behind its prey, but must jump on if it can. Taken pieces stay in the way until the move ends."));
}

static void
describe_capturing (GString *text, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (rules->may_decline_capture)
    say (
        text,
        _ ("Nobody has to capture, but a piece that begins to jump goes on for as long as it can. No piece is jumped twice."));
  else if (rules->priorities == CK_PRIORITY_NONE)
    say (
        text,
        _ ("Whoever can capture must. You may choose any capture, but the piece that you choose jumps on for as long as it can. No piece is jumped twice."));
  else
    say (text,
         _ ("Whoever can capture must, and must take the most pieces. No piece is jumped twice."));

  /* Translators: these three follow each other, and break a tie between captures. */
  if (rules->priorities & CK_PRIORITY_WITH_KING)
    say (text, _ ("If captures tie, you must capture with a king."));
  if (rules->priorities & CK_PRIORITY_MOST_KINGS)
    say (text, _ ("After that, you must take the most kings."));
  if (rules->priorities & CK_PRIORITY_EARLIEST_KING)
    say (text, _ ("Last, you must take a king as early as you can."));
}

static void
describe_winning (GString *text, CkVariant variant)
{
  say (text, _ ("You win when it is your opponent’s turn and they have no piece, or no move."));
}

static char *
describe_limit (const CkEndingLimit *limit)
{
  /* Translators: in this and the next four, a number of moves is from 5 to 60. */
  if (!limit->has_lone_king)
    return g_strdup_printf (
        _ ("With %1$d or %2$d pieces on the board and kings on both sides, it is drawn after %3$d moves with no capture and no crowning."),
        limit->pieces.least, limit->pieces.most, limit->moves);
  if (limit->needs_long_diagonal)
    return g_strdup_printf (
        _ ("Three kings have %d moves to beat a lone king, once one of them is on the long diagonal."),
        limit->moves);
  if (limit->least_kings == 0)
    return g_strdup_printf (
        _ ("Up to %1$d pieces with a king among them have %2$d moves to beat a lone king."),
        limit->pieces.most - 1, limit->moves);
  if (limit->pieces.most > limit->pieces.least)
    return g_strdup_printf (_ ("Three or more kings have %d moves to beat a lone king."),
                            limit->moves);

  return g_strdup_printf (_ ("Three kings have %d moves to beat a lone king."), limit->moves);
}

static void
describe_draws (GString *text, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (rules->quiet_moves == 40)
    say (
        text,
        _ ("The game is drawn after forty moves by each side with no capture and no man moved, or when a position stands for the third time with the same side to move."));
  else
    /* Translators: the number is from 15 to 30. */
    take_sentence (
        text,
        g_strdup_printf (
            _ ("The game is drawn after %d moves by each side with no capture and no man moved, or when a position stands for the third time with the same side to move."),
            rules->quiet_moves));

  for (int i = 0; i < CK_MAX_ENDING_LIMITS && rules->ending_limits[i].moves > 0; i++)
    take_sentence (text, describe_limit (&rules->ending_limits[i]));
}

static const struct
{
  const char *name;
  void (*describe) (GString *text, CkVariant variant);
} parts[] = {
  { NULL, describe_board },
  { N_ ("Men"), describe_men },
  { N_ ("Kings"), describe_kings },
  { N_ ("Capturing"), describe_capturing },
  { N_ ("Winning"), describe_winning },
  { N_ ("Draws"), describe_draws },
};

static CkLesson *
make_article (CkVariant variant)
{
  CkLesson *article = ck_lesson_new (NULL);

  article->id = g_strdup ("rules");
  article->variant = variant;
  article->summary = g_strdup (_ ("The whole game on one page"));

  if (variant == CK_VARIANT_ENGLISH)
    article->title = g_strdup (_ ("Rules"));
  else
    /* Translators: %s is the name of a rule set, such as “Russian”. “Rules: %s” would do as well.
     */
    article->title = g_strdup_printf (_ ("%s Rules"), ck_variant_get_name (variant));

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *name = parts[i].name;
      CkBlock *block =
          ck_lesson_add_block (article, name != NULL ? CK_BLOCK_ENTRY : CK_BLOCK_PARAGRAPH);
      GString *text = g_string_new (NULL);

      parts[i].describe (text, variant);
      block->name = name != NULL ? g_strdup (_ (name)) : NULL;
      block->text = g_string_free (text, FALSE);
    }

  return article;
}

const CkLesson *
ck_rules_article_get (CkVariant variant)
{
  static CkLesson *articles[CK_N_VARIANTS];

  if (articles[variant] == NULL)
    articles[variant] = make_article (variant);

  return articles[variant];
}
