/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ck-test.h"
#include "model/play/ck-play.h"

G_BEGIN_DECLS

typedef struct
{
  CkThinker *thinker;
  CkPlay *play;
  CkTable *table;
  GPtrArray *concluded; /* of CkDocument */
} PlayFixture;

typedef void (*PlayTestFunc) (PlayFixture *fixture, gconstpointer data);

void play_test_add (const char *path, PlayTestFunc test);

/* Jobs hold the thinker until their answers have been delivered or dropped. */
void play_wait_for_jobs (CkThinker *thinker, guint n_other_references);

/* Against Easy with that colour, or between two people. */
void play_start (PlayFixture *fixture, CkSide colour, const char *fen, const char *moves);
void play_start_two_players (PlayFixture *fixture, const char *fen, const char *moves);

/* Picks every square of moves such as "11-15 22x15x8". */
void play_pick (CkPlay *play, const char *moves);
guint play_get_length (CkPlay *play);

G_END_DECLS
