/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-replay.h"

#include "rules/ck-movegen.h"

/* Past this many open readings a game counts as ambiguous. Real ones have two. */
#define MAX_READINGS 64

/* The tokens, and how to take them. */
typedef struct
{
  CkPdnRun run;
  const CkPdnStart *start;
  gboolean skips_sentences;
} Script;

/* One way to understand the moves so far. */
typedef struct
{
  CkPosition position;
  GArray *plies;
} Reading;

typedef struct
{
  Reading items[MAX_READINGS];
  guint length;
} Readings;

/* The ways to go on: each a move, and the reading that it continues. */
typedef struct
{
  CkMove moves[MAX_READINGS];
  guint readings[MAX_READINGS];
  guint length;
  gboolean is_overfull;
} Choices;

/* The squares that a path may start on. */
static CkSquares
find_origins (const CkPdnPath *path, const CkPdnNumbering *numbering)
{
  CkSquares origins = 0;

  if (path->origin_file == '\0')
    return path->squares[0] >= 1 && path->squares[0] <= CK_MAX_SQUARES
               ? ck_square_set (path->squares[0])
               : 0;

  for (const char *rank = "12345678"; *rank != '\0'; rank++)
    {
      int square = ck_pdn_square_from_algebraic (path->origin_file, *rank);

      square = ck_pdn_numbering_apply (numbering, square, TRUE);
      origins |= square >= 1 && square <= CK_PDN_SMALL_BOARD ? ck_square_set (square) : 0;
    }

  return origins;
}

/* Whether the move has the path's ends, and lands on its other squares in their order. */
static gboolean
fits (const CkMove *move, CkSquares origins, const CkPdnPath *path)
{
  int n_matched = 1;

  if (move->to != path->squares[path->length - 1] || !ck_squares_contain (origins, move->from))
    return FALSE;

  for (int hop = 1; n_matched < path->length - 1 && hop < ck_move_count_hops (*move); hop++)
    if (ck_move_get_landing (*move, hop) == path->squares[n_matched])
      n_matched++;

  return n_matched == path->length - 1;
}

static gboolean
has_choice (const Choices *choices, guint first, const CkMove *move)
{
  for (guint i = first; i < choices->length; i++)
    if (ck_move_equal (choices->moves[i], *move))
      return TRUE;

  return FALSE;
}

static void
choose_among (const CkMove *moves,
              guint n_moves,
              CkSquares origins,
              const CkPdnPath *path,
              guint reading,
              Choices *choices)
{
  guint first = choices->length;

  for (const CkMove *move = moves; move < moves + n_moves; move++)
    {
      gboolean is_exact;

      if (!fits (move, origins, path))
        continue;

      is_exact = path->origin_file == '\0' && ck_move_count_hops (*move) == path->length - 1;
      if (is_exact)
        choices->length = first;
      else if (has_choice (choices, first, move))
        continue;

      if (choices->length == MAX_READINGS)
        {
          choices->is_overfull = TRUE;
          return;
        }

      choices->moves[choices->length] = *move;
      choices->readings[choices->length++] = reading;

      if (is_exact)
        return;
    }
}

static void
add_choices (const Readings *readings,
             guint index,
             CkSquares origins,
             const CkPdnPath *path,
             Choices *choices)
{
  const CkPosition *position = &readings->items[index].position;
  CkMoveList legal;

  /* The list of moves has only one of the routes to each result. */
  if (path->length > 2 && !ck_position_get_rules (position)->tells_routes_apart)
    {
      g_autoptr (GArray) routes = ck_list_routes (position);

      if (routes->len > 0)
        choose_among (&g_array_index (routes, CkMove, 0), routes->len, origins, path, index,
                      choices);
      return;
    }

  ck_generate_moves (position, &legal);
  choose_among (legal.moves, legal.length, origins, path, index, choices);
}

static guint
find_move (const Script *script, guint index)
{
  const CkPdnToken *tokens = script->run.tokens;

  while (index < script->run.length && (tokens[index].kind != CK_PDN_TOKEN_MOVE ||
                                        (tokens[index].is_in_sentence && script->skips_sentences)))
    index++;

  return index;
}

/* With the numbers of ck-square.h. */
static CkPdnPath
get_path (const Script *script, guint index)
{
  CkPdnPath path = script->run.tokens[index].path;

  for (int i = 0; i < path.length; i++)
    path.squares[i] =
        ck_pdn_numbering_apply (&script->start->numbering, path.squares[i], path.is_algebraic);

  return path;
}

/* Whether a token starts where a path ends, and would not make it too long. */
static gboolean
goes_on_from (const Script *script, guint index, const CkPdnPath *path)
{
  const CkPdnPath *hop = index < script->run.length ? &script->run.tokens[index].path : NULL;

  return hop != NULL && hop->length > 0 && path->length + hop->length - 1 <= CK_MAX_HOPS + 1 &&
         ck_pdn_numbering_apply (&script->start->numbering, hop->squares[0], hop->is_algebraic) ==
             path->squares[path->length - 1];
}

/* Finds the moves that fit the path, and returns the token after those used. No reply can start
 * where a move has just landed, so what does is tried as a further hop of the same capture. */
static guint
find_choices (const Readings *readings,
              const Script *script,
              guint index,
              const CkPdnPath *path,
              Choices *choices)
{
  guint next = find_move (script, index + 1);

  if (path->length == 0)
    return next;

  if (goes_on_from (script, next, path))
    {
      CkPdnPath hop = get_path (script, next);
      CkPdnPath longer = *path;
      guint after_hops;

      for (int i = 1; i < hop.length; i++)
        longer.squares[longer.length++] = hop.squares[i];

      after_hops = find_choices (readings, script, next, &longer, choices);
      if (choices->length > 0)
        return after_hops;
    }

  for (guint i = 0; i < readings->length; i++)
    add_choices (readings, i, find_origins (path, &script->start->numbering), path, choices);

  return next;
}

static void
play (Reading *reading, CkMove move, guint token)
{
  CkPdnPly ply = { move, token };

  reading->position = ck_position_after (&reading->position, move);
  g_array_append_val (reading->plies, ply);
}

static void
advance (Readings *readings, const Choices *choices, guint token)
{
  Reading next[MAX_READINGS];

  if (readings->length == 1 && choices->length == 1)
    {
      play (&readings->items[0], choices->moves[0], token);
      return;
    }

  for (guint i = 0; i < choices->length; i++)
    {
      Reading *reading = &readings->items[choices->readings[i]];
      gboolean forks = i + 1 < choices->length && choices->readings[i + 1] == choices->readings[i];

      next[i].position = reading->position;
      next[i].plies = forks ? g_array_copy (reading->plies) : g_steal_pointer (&reading->plies);
      play (&next[i], choices->moves[i], token);
    }

  for (guint i = 0; i < readings->length; i++)
    g_clear_pointer (&readings->items[i].plies, g_array_unref);

  for (readings->length = 0; readings->length < choices->length; readings->length++)
    readings->items[readings->length] = next[readings->length];
}

static guint
count_common_plies (const GArray *a, const GArray *b)
{
  guint n = 0;

  while (n < a->len && n < b->len &&
         ck_move_equal (g_array_index (a, CkPdnPly, n).move, g_array_index (b, CkPdnPly, n).move))
    n++;

  return n;
}

/* Cuts the first reading back to what all agree on. */
static void
settle (Readings *readings, CkPdnReplay *replay)
{
  for (guint i = 1; i < readings->length; i++)
    {
      g_autoptr (GArray) other = readings->items[i].plies;
      guint n_common = count_common_plies (replay->plies, other);

      replay->n_good_tokens = g_array_index (other, CkPdnPly, n_common).token;
      g_array_set_size (replay->plies, n_common);
    }

  if (replay->status == CK_PDN_AMBIGUOUS)
    {
      replay->fault_token = replay->n_good_tokens;
      replay->fault_ply = replay->plies->len;
    }
}

static void
play_script (const Script *script, CkPdnReplay *replay)
{
  CkPdnStatus status = CK_PDN_OK;
  guint index = find_move (script, 0);
  Readings readings;

  readings.length = 1;
  readings.items[0] =
      (Reading){ script->start->position,
                 g_array_sized_new (FALSE, FALSE, sizeof (CkPdnPly), script->run.length) };

  while (index < script->run.length && status == CK_PDN_OK)
    {
      CkPdnPath path = get_path (script, index);
      Choices choices;
      guint next;

      choices.length = 0;
      choices.is_overfull = FALSE;
      next = find_choices (&readings, script, index, &path, &choices);

      if (choices.length == 0 || choices.is_overfull)
        status = choices.is_overfull ? CK_PDN_AMBIGUOUS : CK_PDN_ILLEGAL;
      else
        {
          advance (&readings, &choices, index);
          index = next;
        }
    }

  *replay = (CkPdnReplay){
    .start = *script->start,
    .status = status == CK_PDN_OK && readings.length > 1 ? CK_PDN_AMBIGUOUS : status,
    .plies = readings.items[0].plies,
    .n_good_tokens = index,
    .fault_token = index,
    .fault_ply = readings.items[0].plies->len,
    .fault_position = readings.items[0].position,
  };
  settle (&readings, replay);
}

/* Clears the other one. */
static void
keep_better (CkPdnReplay *best, CkPdnReplay *other)
{
  gboolean is_better = best->status != CK_PDN_OK &&
                       (other->status == CK_PDN_OK || other->fault_token > best->fault_token);

  ck_pdn_replay_clear (is_better ? best : other);
  if (is_better)
    *best = *other;
}

/* Cuts a good replay back to a move that may not belong to the game. */
static void
doubt_from (CkPdnReplay *replay, guint token)
{
  guint n_plies = 0;

  while (n_plies < replay->plies->len &&
         g_array_index (replay->plies, CkPdnPly, n_plies).token < token)
    n_plies++;

  g_array_set_size (replay->plies, n_plies);
  replay->status = CK_PDN_AMBIGUOUS;
  replay->n_good_tokens = replay->fault_token = token;
  replay->fault_ply = n_plies;
  replay->is_fault_a_sentence = TRUE;
}

static void
play_from (const CkPdnStart *start, CkPdnRun run, CkPdnReplay *replay)
{
  CkPdnReplay without;
  guint first = 0;

  play_script (&(Script){ run, start, FALSE }, replay);

  while (first < run.length &&
         !(run.tokens[first].kind == CK_PDN_TOKEN_MOVE && run.tokens[first].is_in_sentence))
    first++;

  if (first == run.length)
    return;

  play_script (&(Script){ run, start, TRUE }, &without);

  if (replay->status == CK_PDN_OK && without.status == CK_PDN_OK)
    {
      doubt_from (replay, first);
      ck_pdn_replay_clear (&without);
    }
  else
    keep_better (replay, &without);
}

void
ck_pdn_replay (const CkPdnStarts *starts, CkPdnRun run, CkPdnReplay *replay)
{
  play_from (&starts->items[0], run, replay);

  for (guint i = 1; i < starts->length && replay->status != CK_PDN_OK; i++)
    {
      CkPdnReplay other;

      play_from (&starts->items[i], run, &other);
      keep_better (replay, &other);
    }
}

void
ck_pdn_replay_clear (CkPdnReplay *replay)
{
  g_clear_pointer (&replay->plies, g_array_unref);
}
