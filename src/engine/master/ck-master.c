/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-master.h"

#include <string.h>

#include "engine/master/ck-root.h"
#include "rules/ck-ballot.h"

/* In the first plies of a game, any move this close to the best may be played. */
#define OPENING_PLIES 6
#define OPENING_FAVOUR 6

/* What only a search needs. */
typedef struct
{
  CkSearch search;
  CkRoot root;
} Workspace;

struct _CkMaster
{
  CkEndings *endings;
  const CkNetwork *network; /* NULL for that of each game's rules */
  CkVariant variant;        /* of the last search */
  gboolean has_book;
  GRand *rand;
  Workspace *workspace;
};

CkMaster *
ck_master_new (CkEndings *endings, guint32 seed)
{
  CkMaster *self = g_new0 (CkMaster, 1);

  ck_master_set_endings (self, endings);
  self->rand = g_rand_new_with_seed (seed);

  return self;
}

void
ck_master_free (CkMaster *self)
{
  if (self->workspace != NULL)
    ck_transpositions_clear (&self->workspace->search.transpositions);

  g_clear_pointer (&self->workspace, g_aligned_free);
  g_clear_pointer (&self->endings, ck_endings_unref);
  g_rand_free (self->rand);
  g_free (self);
}

CkEndings *
ck_master_get_endings (const CkMaster *self)
{
  return self->endings;
}

void
ck_master_set_endings (CkMaster *self, CkEndings *endings)
{
  g_clear_pointer (&self->endings, ck_endings_unref);
  self->endings = endings != NULL ? ck_endings_ref (endings) : NULL;
}

void
ck_master_forget (CkMaster *self)
{
  if (self->workspace == NULL)
    return;

  ck_transpositions_forget (&self->workspace->search.transpositions);
  memset (&self->workspace->search.history, 0, sizeof (CkHistory));
}

void
ck_master_set_has_book (CkMaster *self, gboolean has_book)
{
  self->has_book = has_book;
}

void
ck_master_set_network (CkMaster *self, const CkNetwork *network)
{
  self->network = network;
  ck_master_forget (self);
}

static Workspace *
prepare (CkMaster *self, const CkGame *game, int n_lines)
{
  CkVariant variant = ck_game_get_variant (game);

  if (variant != self->variant)
    ck_master_forget (self);
  self->variant = variant;

  if (self->workspace == NULL)
    self->workspace = g_aligned_alloc0 (1, sizeof (Workspace), G_ALIGNOF (Workspace));

  self->workspace->search.endings = variant == CK_VARIANT_ENGLISH ? self->endings : NULL;
  ck_evaluator_init (&self->workspace->search.evaluator,
                     self->network != NULL ? self->network : ck_network_get (variant));
  ck_search_set_root (&self->workspace->search, game);
  ck_root_init (&self->workspace->root, ck_game_get_position (game), n_lines);

  return self->workspace;
}

static gboolean
is_cancelled (const CkRequest *request)
{
  return request->cancelled != NULL && g_atomic_int_get (request->cancelled);
}

/* Shuffling chooses between equal moves, and in the opening favour chooses between near equals. */
static void
vary (CkMaster *self, CkRoot *root, const CkGame *game)
{
  gboolean has_book = self->has_book && ck_game_get_variant (game) == CK_VARIANT_ENGLISH;
  gboolean is_opening = ck_game_get_length (game) < (has_book ? CK_BALLOT_PLIES : OPENING_PLIES) &&
                        ck_position_is_initial (ck_game_get_start (game));

  for (int i = 0; i < root->length; i++)
    {
      CkMove *other = root->candidates[g_rand_int_range (self->rand, 0, i + 1)].line.moves;
      CkMove move = root->candidates[i].line.moves[0];

      root->candidates[i].line.moves[0] = *other;
      *other = move;

      if (is_opening)
        root->candidates[i].favour = g_rand_int_range (self->rand, 0, OPENING_FAVOUR + 1);
    }
}

/* To the tables, giving a piece away is as good as any other draw. So a search without them
 * chooses the most testing of the moves that hold it. */
static void
choose_among_draws (Workspace *workspace, const CkRequest *request)
{
  CkRoot *root = &workspace->root;
  CkRequest limits = *request;

  while (root->candidates[root->length - 1].line.score < 0)
    root->length--;

  limits.depth = root->length == 1 ? 1 : request->depth;
  limits.progress = NULL;
  workspace->search.endings = NULL;
  ck_root_deepen (root, &workspace->search, &limits);
  root->candidates[0].line.score = 0;

  /* Its scores must not mislead a search that has the tables. */
  ck_transpositions_forget (&workspace->search.transpositions);
}

/* The move of a won or lost ending that keeps to its distance. */
static gboolean
find_solved_move (const CkEndings *endings, const CkPosition *position, CkMove *move)
{
  CkSolved now, then;
  CkMoveList list;

  if (!ck_endings_probe (endings, position, &now))
    return FALSE;

  ck_generate_moves (position, &list);

  for (int i = 0; i < list.length; i++)
    {
      CkPosition next = ck_position_after (position, list.moves[i]);

      *move = list.moves[i];
      if (!ck_has_moves (&next) || (ck_endings_probe (endings, &next, &then) &&
                                    then.result == -now.result && then.plies == now.plies - 1))
        return TRUE;
    }

  return FALSE;
}

/* The search stops where the tables begin, so they supply the rest of a winning line. */
static void
finish_line (CkMaster *self, const CkGame *game, CkLine *line)
{
  CkPosition position = *ck_game_get_position (game);

  if (self->endings == NULL || ABS (line->score) <= CK_SCORE_PROVEN)
    return;

  for (int i = 0; i < CK_MAX_LINE; i++)
    {
      if (i == line->length && find_solved_move (self->endings, &position, &line->moves[i]))
        line->length++;
      if (i == line->length)
        break;

      position = ck_position_after (&position, line->moves[i]);
    }
}

/* Returns how many lines it wrote. */
static int
hand_over (CkMaster *self, const CkGame *game, const CkRequest *request, CkLine *lines)
{
  const CkRoot *root = &self->workspace->root;

  if (is_cancelled (request))
    return 0;

  for (int i = 0; i < root->n_lines; i++)
    {
      lines[i] = root->candidates[i].line;
      finish_line (self, game, &lines[i]);
    }

  /* A search reports each depth as it goes; the tables have only this one answer. */
  if (root->is_solved && request->progress != NULL)
    request->progress (lines, request->progress_data);

  return root->n_lines;
}

gboolean
ck_master_choose (CkMaster *self, const CkGame *game, const CkRequest *request, CkLine *line)
{
  Workspace *workspace = prepare (self, game, 1);
  CkRoot *root = &workspace->root;
  CkRequest limits = *request;

  if (root->length == 0)
    return FALSE;

  if (root->length == 1)
    limits.depth = 1;

  vary (self, root, game);

  if (!ck_root_solve (root, self->endings, game))
    ck_root_deepen (root, &workspace->search, &limits);
  else if (root->candidates[0].line.score == 0)
    choose_among_draws (workspace, request);

  return hand_over (self, game, request, line) > 0;
}

int
ck_master_analyse (CkMaster *self,
                   const CkGame *game,
                   const CkRequest *request,
                   CkLine *lines,
                   int n_lines)
{
  Workspace *workspace = prepare (self, game, n_lines);

  if (workspace->root.n_lines <= 0)
    return 0;

  if (!ck_root_solve (&workspace->root, self->endings, game))
    ck_root_deepen (&workspace->root, &workspace->search, request);

  return hand_over (self, game, request, lines);
}
