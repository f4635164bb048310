/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-miner.h"

#include "formats/pdn/ck-pdn-writer.h"
#include "rules/ck-ballot.h"
#include "rules/ck-movegen.h"
#include "tools/puzzles/ck-label.h"
#include "tools/puzzles/ck-shot.h"
#include "tools/puzzles/ck-solution.h"

/* The players pick freely among their better moves, so that the games differ. */
#define PLAYER_DEPTH 4
#define PLAYER_CHOICES 3
#define PLAYER_NOISE 20
/* A game in which a side stands this much better is given up. */
#define DECIDED_SCORE 100
#define MOST_PLIES 90
#define LEAST_PIECES 5
#define MOST_PER_GAME 2
#define PLIES_BETWEEN 12

#define LONGEST_SHOT ((CK_PUZZLE_MOST_PLIES + 1) / 2)
#define SIFT_NODES 6000
/* Of the slips that allow no shot, one in this many is searched for a quieter win. */
#define QUIET_ODDS 16
/* At most one puzzle in this many of a grade leaves the defender a free move. */
#define QUIET_SHARE 3
/* Plain puzzles have room of their own: this many for each main theme. */
#define PLAIN_PER_THEME 20

struct _CkMiner
{
  CkEngine *engine;
  GRand *rand;
  guint per_grade;
  guint64 nodes;

  GPtrArray *solutions[CK_N_GRADES];
  guint n_quiet[CK_N_GRADES];
  guint n_plain[CK_N_GRADES];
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
  return miner->solutions[grade - 1]->len - miner->n_plain[grade - 1];
}

static gboolean
is_full_up_to (CkMiner *miner, int last_grade)
{
  for (int grade = 1; grade <= last_grade; grade++)
    if (ck_miner_count (miner, grade) < miner->per_grade)
      return FALSE;

  return TRUE;
}

gboolean
ck_miner_is_full (CkMiner *miner)
{
  return is_full_up_to (miner, CK_N_GRADES);
}

static char *
dup_main_theme (const CkGame *solution)
{
  char *themes = ck_label_themes (solution);

  themes[strcspn (themes, " ")] = '\0';

  return themes;
}

static guint
count_plain_like (CkMiner *miner, const CkGame *solution)
{
  GPtrArray *others = miner->solutions[ck_label_grade (solution) - 1];
  g_autofree char *theme = dup_main_theme (solution);
  guint n_like = 0;

  for (guint i = 0; i < others->len; i++)
    if (ck_label_is_plain (others->pdata[i]))
      {
        g_autofree char *other = dup_main_theme (others->pdata[i]);

        n_like += g_str_equal (theme, other);
      }

  return n_like;
}

static gboolean
is_wanted (CkMiner *miner, const CkGame *solution)
{
  g_auto (GStrv) identities = ck_label_identities (solution);
  int grade = ck_label_grade (solution);

  for (char **identity = identities; *identity != NULL; identity++)
    if (g_hash_table_contains (miner->identities, *identity))
      return FALSE;

  if (ck_label_is_plain (solution))
    return count_plain_like (miner, solution) < PLAIN_PER_THEME;

  return ck_miner_count (miner, grade) < miner->per_grade &&
         (ck_label_is_forcing (solution) ||
          miner->n_quiet[grade - 1] * QUIET_SHARE < miner->per_grade);
}

static CkGame *
find_wanted (CkMiner *miner, const CkPosition *position, guint64 nodes)
{
  g_autoptr (CkGame) solution =
      ck_solution_find (miner->engine, position, &(CkRequest){ .nodes = nodes });

  return solution != NULL && is_wanted (miner, solution) ? g_steal_pointer (&solution) : NULL;
}

gboolean
ck_miner_verify (CkMiner *miner, const CkPosition *position)
{
  CkGame *solution = find_wanted (miner, position, miner->nodes);
  g_autofree char **identities = NULL;

  if (solution == NULL)
    return FALSE;

  identities = ck_label_identities (solution);
  for (char **identity = identities; *identity != NULL; identity++)
    g_hash_table_add (miner->identities, *identity);

  if (ck_label_is_plain (solution))
    miner->n_plain[ck_label_grade (solution) - 1]++;
  else
    miner->n_quiet[ck_label_grade (solution) - 1] += !ck_label_is_forcing (solution);

  g_ptr_array_add (miner->solutions[ck_label_grade (solution) - 1], solution);

  return TRUE;
}

static gboolean
try_position (CkMiner *miner, const CkPosition *position)
{
  g_autoptr (CkGame) likely = find_wanted (miner, position, SIFT_NODES);

  return likely != NULL && ck_miner_verify (miner, position);
}

/* Short shots are many times as common as long ones, and would crowd them out. */
static gboolean
is_worth_trying (CkMiner *miner, const CkPosition *position)
{
  static const int odds[] = { QUIET_ODDS, 0, 12, 4 };
  int n_moves;

  if (!ck_solution_may_start (position))
    return FALSE;

  n_moves = ck_shot_measure (position, LONGEST_SHOT);

  /* A shot's grade is at most its number of moves. */
  if (n_moves > 0 && is_full_up_to (miner, MIN (n_moves, CK_N_GRADES)))
    return FALSE;
  if (n_moves >= (int) G_N_ELEMENTS (odds))
    return TRUE;

  return odds[n_moves] > 0 && g_rand_int_range (miner->rand, 0, odds[n_moves]) == 0;
}

/* Tries the slips that a player could make here: the moves that give nothing away at once. */
static gboolean
try_slips (CkMiner *miner, const CkPosition *position)
{
  CkMoveList moves;

  ck_generate_moves (position, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      CkPosition after = ck_position_after (position, moves.moves[i]);

      if (is_worth_trying (miner, &after) && try_position (miner, &after))
        return TRUE;
    }

  return FALSE;
}

/* FALSE if the game has gone on long enough. */
static gboolean
play_move (CkMiner *miner, CkGame *game)
{
  CkLine lines[PLAYER_CHOICES];
  int n_lines = ck_engine_analyse (miner->engine, game, &(CkRequest){ .depth = PLAYER_DEPTH },
                                   lines, PLAYER_CHOICES);

  while (n_lines > 1 && lines[0].score - lines[n_lines - 1].score > PLAYER_NOISE)
    n_lines--;

  ck_game_push (game, lines[g_rand_int_range (miner->rand, 0, n_lines)].moves[0]);

  return ABS (lines[0].score) < DECIDED_SCORE && ck_game_get_length (game) < MOST_PLIES &&
         ck_game_get_outcome (game).result == CK_RESULT_NONE &&
         ck_squares_count (ck_position_occupied (ck_game_get_position (game))) >= LEAST_PIECES;
}

void
ck_miner_play_game (CkMiner *miner)
{
  g_autoptr (CkGame) game = ck_ballot_to_game (ck_ballot_draw (miner->rand));
  /* Else most puzzles would come from the openings. */
  guint first_ply = (guint) g_rand_int_range (miner->rand, 0, MOST_PLIES / 3);
  int n_found = 0;

  while (n_found < MOST_PER_GAME && play_move (miner, game))
    if (ck_game_get_length (game) >= first_ply && try_slips (miner, ck_game_get_position (game)))
      {
        n_found++;
        /* The next few positions are too much like this one. */
        first_ply = ck_game_get_length (game) + PLIES_BETWEEN;
      }
}

/* On a side's first six rows, so that no man is about to be crowned. */
static void
deal_men (CkMiner *miner, CkPosition *position, CkSide side, int n_men)
{
  while (ck_squares_count (position->pieces[side]) < n_men)
    {
      int square = g_rand_int_range (miner->rand, 1, CK_ENGLISH_SQUARES * 3 / 4 + 1);

      square = side == CK_SIDE_DARK ? square : CK_ENGLISH_SQUARES + 1 - square;

      if ((ck_position_occupied (position) & ck_square_set (square)) == 0)
        ck_position_set_piece (position, square, ck_piece_make (side, FALSE));
    }
}

void
ck_miner_deal (CkMiner *miner)
{
  CkPosition position = { .turn = g_rand_boolean (miner->rand) ? CK_SIDE_DARK : CK_SIDE_LIGHT };
  int n_men = g_rand_int_range (miner->rand, 2, 5);
  g_autoptr (CkGame) likely = NULL;

  deal_men (miner, &position, CK_SIDE_DARK, n_men);
  deal_men (miner, &position, CK_SIDE_LIGHT, n_men);

  if (!ck_solution_may_start (&position) ||
      (ck_shot_measure (&position, 2) == 0 && g_rand_int_range (miner->rand, 0, QUIET_ODDS) > 0))
    return;

  likely = find_wanted (miner, &position, SIFT_NODES);

  if (likely != NULL && ck_label_is_plain (likely))
    ck_miner_verify (miner, &position);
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
  g_autoptr (CkDocument) document = ck_document_new (solution);
  g_autofree char *event = g_strdup_printf ("Puzzle %u", number);
  g_autofree char *grade = g_strdup_printf ("%d", ck_label_grade (solution));
  g_autofree char *themes = ck_label_themes (solution);

  ck_document_set_tag (document, "Event", event);
  ck_document_set_tag (document, "Grade", grade);
  ck_document_set_tag (document, "Theme", themes);
  ck_pdn_append (document, text);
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
