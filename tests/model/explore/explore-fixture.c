/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "explore-fixture.h"

#include "rules/ck-movegen.h"
#include "rules/ck-position-hash.h"

#define OPENING_PLIES 16

/* Each position has a favourite move, which half of the players choose, and so on down. */
static int
choose_like_others (GRand *rand, const CkPosition *position, int n_moves)
{
  guint choice = (guint) (ck_position_hash (position) % (guint) n_moves);

  while (g_rand_boolean (rand))
    choice++;

  return (int) (choice % (guint) n_moves);
}

CkGame *
play_likely_game (GRand *rand, guint n_plies)
{
  CkGame *game = ck_game_new (NULL);

  while (ck_game_get_length (game) < n_plies && ck_game_get_outcome (game).result == CK_RESULT_NONE)
    {
      const CkPosition *position = ck_game_get_position (game);
      CkMoveList legal;

      ck_generate_moves (position, &legal);
      ck_game_push (game, legal.moves[ck_game_get_length (game) < OPENING_PLIES
                                          ? choose_like_others (rand, position, legal.length)
                                          : g_rand_int_range (rand, 0, legal.length)]);
    }

  return game;
}

static void
on_loaded (GObject *collection, GAsyncResult *result, gpointer is_loaded)
{
  g_autoptr (GError) error = NULL;

  ck_collection_load_finish (CK_COLLECTION (collection), result, &error);
  g_assert_no_error (error);
  *(gboolean *) is_loaded = TRUE;
}

void
load_collection (CkCollection *collection)
{
  gboolean is_loaded = FALSE;

  ck_collection_load_async (collection, NULL, on_loaded, &is_loaded);
  ck_test_wait_until (is_loaded);
}

CkCollection *
open_text (const char *pdn)
{
  CkCollection *collection = ck_collection_new_for_text (pdn);

  load_collection (collection);

  return collection;
}
