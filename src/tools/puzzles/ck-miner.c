/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-miner.h"

#include "rules/pdn/ck-ballot.h"
#include "rules/pdn/ck-pdn-writer.h"
#include "tools/puzzles/ck-label.h"
#include "tools/puzzles/ck-solution.h"

/* The players look only this far, so that they walk into combinations as people do. */
#define LEAST_PLAYER_DEPTH 1
#define MOST_PLAYER_DEPTH 5
#define PLAYER_CHOICES 3
#define PLAYER_NOISE 25

#define WATCH_NODES 4000
#define SIFT_NODES 15000
/* A move that hands over this much is looked into, and then taken back to keep the game close. */
#define SLIP_SCORE 70

#define MOST_PLIES 110
#define LEAST_PIECES 5
#define MOST_PER_GAME 2

struct _CkMiner
{
  CkEngine *engine;
  GRand *rand;
  guint per_grade;
  guint64 nodes;

  GPtrArray *solutions[CK_N_GRADES];
  GHashTable *identities;
};

CkMiner *
ck_miner_new (CkEndings *endings, guint32 seed, guint per_grade, guint64 nodes)
{
  CkMiner *miner = g_new0 (CkMiner, 1);

  miner->engine = ck_engine_new (endings, seed);
  miner->rand = g_rand_new_with_seed (seed);
  miner->per_grade = per_grade;
  miner->nodes = nodes;
  miner->identities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < CK_N_GRADES; i++)
    miner->solutions[i] = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_game_free);

  return miner;
}

void
ck_miner_free (CkMiner *miner)
{
  for (int i = 0; i < CK_N_GRADES; i++)
    g_ptr_array_unref (miner->solutions[i]);

  g_hash_table_unref (miner->identities);
  g_rand_free (miner->rand);
  ck_engine_free (miner->engine);
  g_free (miner);
}

guint
ck_miner_count (CkMiner *miner, int grade)
{
  return miner->solutions[grade - 1]->len;
}

gboolean
ck_miner_is_full (CkMiner *miner)
{
  for (int grade = 1; grade <= CK_N_GRADES; grade++)
    if (ck_miner_count (miner, grade) < miner->per_grade)
      return FALSE;

  return TRUE;
}

static gboolean
is_wanted (CkMiner *miner, const CkGame *solution)
{
  g_auto (GStrv) identities = ck_label_identities (solution);

  for (char **identity = identities; *identity != NULL; identity++)
    if (g_hash_table_contains (miner->identities, *identity))
      return FALSE;

  return ck_miner_count (miner, ck_label_grade (solution)) < miner->per_grade;
}

static CkGame *
find_wanted (CkMiner *miner, const CkPosition *position, guint64 nodes)
{
  g_autoptr (CkGame) solution =
      ck_solution_find (miner->engine, position, &(CkRequest){ .nodes = nodes });

  return solution != NULL && is_wanted (miner, solution) ? g_steal_pointer (&solution) : NULL;
}

static gboolean
try_position (CkMiner *miner, const CkPosition *position)
{
  g_autoptr (CkGame) likely = find_wanted (miner, position, SIFT_NODES);
  CkGame *solution = likely != NULL ? find_wanted (miner, position, miner->nodes) : NULL;
  g_autofree char **identities = NULL;

  if (solution == NULL)
    return FALSE;

  identities = ck_label_identities (solution);
  for (char **identity = identities; *identity != NULL; identity++)
    g_hash_table_add (miner->identities, *identity);

  g_ptr_array_add (miner->solutions[ck_label_grade (solution) - 1], solution);

  return TRUE;
}

/* One of the moves that look best to a short-sighted player. */
static CkMove
choose_plausible (CkMiner *miner, const CkGame *game, int depth)
{
  CkLine lines[PLAYER_CHOICES];
  int n_lines = ck_engine_analyse (miner->engine, game, &(CkRequest){ .depth = depth }, lines,
                                   PLAYER_CHOICES);

  while (n_lines > 1 && lines[0].score - lines[n_lines - 1].score > PLAYER_NOISE)
    n_lines--;

  return lines[g_rand_int_range (miner->rand, 0, n_lines)].moves[0];
}

static gboolean
watch (CkMiner *miner, const CkGame *game, CkLine *line)
{
  return ck_game_get_length (game) < MOST_PLIES &&
         ck_game_get_outcome (game).result == CK_RESULT_NONE &&
         ck_squares_count (ck_position_occupied (ck_game_get_position (game))) >= LEAST_PIECES &&
         ck_engine_analyse (miner->engine, game, &(CkRequest){ .nodes = WATCH_NODES }, line, 1) > 0;
}

void
ck_miner_play_game (CkMiner *miner)
{
  g_autoptr (CkGame) game = ck_ballot_to_game (ck_ballot_draw (miner->rand));
  int depth = g_rand_int_range (miner->rand, LEAST_PLAYER_DEPTH, MOST_PLAYER_DEPTH + 1);
  gboolean goes_on;
  int n_found = 0;
  CkLine best;

  goes_on = watch (miner, game, &best);

  while (goes_on && n_found < MOST_PER_GAME && ABS (best.score) < 2 * SLIP_SCORE)
    {
      CkMove sound = best.moves[0];
      CkMove played = choose_plausible (miner, game, depth);

      ck_game_push (game, played);
      goes_on = watch (miner, game, &best);

      if (!goes_on || best.score < SLIP_SCORE)
        continue;

      n_found += try_position (miner, ck_game_get_position (game));

      if (!ck_move_equal (played, sound))
        {
          ck_game_truncate (game, ck_game_get_length (game) - 1);
          ck_game_push (game, sound);
          goes_on = watch (miner, game, &best);
        }
    }
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) ck_game_get_length (*(CkGame *const *) a) -
         (int) ck_game_get_length (*(CkGame *const *) b);
}

static void
append_puzzle (const CkGame *solution, guint number, GString *text)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new (solution);
  g_autofree char *event = g_strdup_printf ("Puzzle %u", number);
  g_autofree char *grade = g_strdup_printf ("%d", ck_label_grade (solution));
  g_autofree char *themes = ck_label_themes (solution);

  ck_pdn_entry_set_tag (entry, "Event", event);
  ck_pdn_entry_set_tag (entry, "Grade", grade);
  ck_pdn_entry_set_tag (entry, "Theme", themes);
  ck_pdn_entry_append (entry, text);
}

char *
ck_miner_to_pdn (CkMiner *miner)
{
  GString *text = g_string_new (NULL);
  guint number = 0;

  for (int i = 0; i < CK_N_GRADES; i++)
    {
      g_ptr_array_sort (miner->solutions[i], compare_lengths);

      for (guint j = 0; j < miner->solutions[i]->len; j++)
        append_puzzle (g_ptr_array_index (miner->solutions[i], j), ++number, text);
    }

  return g_string_free (text, FALSE);
}
