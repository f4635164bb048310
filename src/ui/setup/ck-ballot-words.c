/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/setup/ck-ballot-words.h"

#include <glib/gi18n.h>

#include "engine/book/ck-book.h"
#include "rules/ck-opening.h"

/* With these leads the other side expects 45%, 40% and a third of the points. */
#define SLIGHT_LEAD 8
#define CLEAR_LEAD 16
#define GREAT_LEAD 28

const char *
ck_ballot_get_name (const CkBallot *ballot)
{
  g_autoptr (CkGame) game = ck_ballot_to_game (ballot);

  return ck_opening_get_name (game);
}

int
ck_ballot_get_dark_score (const CkBallot *ballot)
{
  CkBookEntry entry;

  if (!ck_book_look_up (ck_book_get_default (), &ballot->position, &entry))
    return 0;

  return ballot->position.turn == CK_SIDE_DARK ? entry.moves[0].score : -entry.moves[0].score;
}

const char *
ck_words_for_difficulty (int dark_score, gboolean is_in_deck)
{
  gboolean dark_suffers = dark_score < 0;

  if (!is_in_deck)
    /* Translators: said of an opening that tournaments do not allow */
    return dark_suffers ? _ ("Barred as too hard for Dark") : _ ("Barred as too hard for Light");
  if (ABS (dark_score) >= GREAT_LEAD)
    return dark_suffers ? _ ("Very hard for Dark") : _ ("Very hard for Light");
  if (ABS (dark_score) >= CLEAR_LEAD)
    return dark_suffers ? _ ("Hard for Dark") : _ ("Hard for Light");
  if (ABS (dark_score) >= SLIGHT_LEAD)
    return dark_suffers ? _ ("A little harder for Dark") : _ ("A little harder for Light");

  /* Translators: said of an opening that favours neither */
  return _ ("Even for both sides");
}

char *
ck_ballot_describe (const CkBallot *ballot)
{
  const char *difficulty =
      ck_words_for_difficulty (ck_ballot_get_dark_score (ballot), ballot->is_in_deck);

  return g_strjoin (", ", ballot->text, ck_ballot_get_name (ballot), difficulty, NULL);
}
