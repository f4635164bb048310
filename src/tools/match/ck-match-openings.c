/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/match/ck-match-openings.h"

#include "engine/ck-plain-search.h"
#include "rules/ck-ballot.h"
#include "rules/ck-movegen.h"

#define RANDOM_PLIES 6
#define MAX_LEAD 40
/* There are only so many such openings: stop looking after this many misses in a row. */
#define MAX_MISSES 500

GPtrArray *
ck_list_usual_opening (CkVariant variant)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_game_free);

  g_ptr_array_add (openings, ck_game_new_initial (variant));

  return openings;
}

GPtrArray *
ck_list_deck_openings (GRand *rand)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_game_free);

  for (guint i = 0; i < ck_ballot_count (); i++)
    if (ck_ballot_get (i)->is_in_deck)
      g_ptr_array_insert (openings, g_rand_int_range (rand, 0, (int) openings->len + 1),
                          ck_ballot_to_game (ck_ballot_get (i)));

  return openings;
}

static CkGame *
play_at_random (CkVariant variant, GRand *rand)
{
  CkGame *game = ck_game_new_initial (variant);

  for (int ply = 0; ply < RANDOM_PLIES; ply++)
    {
      CkMoveList legal;

      ck_generate_moves (ck_game_get_position (game), &legal);
      ck_game_push (game, legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }

  return game;
}

static gboolean
end_alike (gconstpointer a, gconstpointer b)
{
  return ck_position_equal (ck_game_get_position (a), ck_game_get_position (b));
}

static gboolean
is_even (const CkGame *game, GRand *rand)
{
  const CkStyle judge = { .depth = 8, .follows_captures = TRUE, .evaluate = ck_evaluate_simply };
  const CkRequest request = { .depth = judge.depth };
  CkLine line;

  return ck_plain_choose (&judge, game, &request, rand, &line) && ABS (line.score) <= MAX_LEAD;
}

GPtrArray *
ck_list_random_openings (CkVariant variant, GRand *rand, guint n_openings)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_game_free);

  for (int misses = 0; openings->len < n_openings && misses < MAX_MISSES; misses++)
    {
      g_autoptr (CkGame) game = play_at_random (variant, rand);

      if (!g_ptr_array_find_with_equal_func (openings, game, end_alike, NULL) &&
          is_even (game, rand))
        {
          g_ptr_array_add (openings, g_steal_pointer (&game));
          misses = 0;
        }
    }

  return openings;
}
