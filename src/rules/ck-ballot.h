/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

#define CK_BALLOT_PLIES 3

/* A three-move opening of the American Checker Federation. */
typedef struct
{
  guint number;
  const char *text; /* "9-13 21-17 5-9" */
  CkMove moves[CK_BALLOT_PLIES];
  CkPosition position;
  gboolean is_in_deck; /* the others are barred from tournaments, as lost for one side */
} CkBallot;

/* Ballots are static. Any thread may call these. */
guint ck_ballot_count (void);
const CkBallot *ck_ballot_get (guint index);
/* One from the deck, each as likely as another. */
const CkBallot *ck_ballot_draw (GRand *rand);

CkGame *ck_ballot_to_game (const CkBallot *ballot);

G_END_DECLS
