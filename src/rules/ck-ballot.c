/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ck-ballot.h"

#include "rules/ck-opening-tables.h"

static CkBallot
parse_ballot (const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);
  g_autoptr (CkGame) game = ck_game_new (NULL);
  CkBallot ballot = {
    .number = (guint) g_ascii_strtoull (fields[0], NULL, 10),
    .text = g_intern_string (fields[1]),
    .is_in_deck = g_str_equal (fields[2], "deck"),
  };

  if (!ck_game_push_line (game, ballot.text, NULL))
    g_error ("Ballot %u cannot be played", ballot.number);

  for (guint ply = 0; ply < CK_BALLOT_PLIES; ply++)
    ballot.moves[ply] = ck_game_get_move (game, ply);
  ballot.position = *ck_game_get_position (game);

  return ballot;
}

static gpointer
load_ballots (gpointer unused)
{
  g_auto (GStrv) rows = g_strsplit (BALLOTS_TSV, "\n", -1);
  GArray *ballots = g_array_new (FALSE, FALSE, sizeof (CkBallot));

  for (char **row = rows; *row != NULL; row++)
    {
      CkBallot ballot = parse_ballot (*row);

      g_array_append_val (ballots, ballot);
    }

  return ballots;
}

static const GArray *
get_ballots (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_ballots, NULL);
}

guint
ck_ballot_count (void)
{
  return get_ballots ()->len;
}

const CkBallot *
ck_ballot_get (guint index)
{
  g_return_val_if_fail (index < ck_ballot_count (), NULL);

  return &g_array_index (get_ballots (), CkBallot, index);
}

const CkBallot *
ck_ballot_draw (GRand *rand)
{
  const CkBallot *ballot;

  do
    ballot = ck_ballot_get (g_rand_int_range (rand, 0, (int) ck_ballot_count ()));
  while (!ballot->is_in_deck);

  return ballot;
}

CkGame *
ck_ballot_to_game (const CkBallot *ballot)
{
  CkGame *game = ck_game_new (NULL);

  for (guint ply = 0; ply < CK_BALLOT_PLIES; ply++)
    ck_game_push (game, ballot->moves[ply]);

  return game;
}
