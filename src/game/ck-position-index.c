/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hashes of all positions lie in one array, in the order of play. A search runs through it and
 * replays only the lines that have the hash, so a collision costs time and never gives a hit. With
 * no table to grow or to miss in the cache, every cost is in proportion to the games. A move takes
 * two bytes: the ends of a step, or the place of a capture among the legal moves. */

#include "game/ck-position-index.h"

#include "rules/ck-movegen.h"
#include "rules/ck-notation.h"
#include "rules/ck-position-hash.h"

G_STATIC_ASSERT (CK_MAX_MOVES <= G_MAXUINT8);

/* A main line, or as much of it as lies between two setups. */
typedef struct
{
  CkPosition start;
  guint game;
  CkResult result;
  guint first_ply;
  guint first_move;
  guint first_hash;
  guint n_moves; /* it has one position more */
} Line;

struct _CkPositionIndex
{
  GArray *lines;
  GArray *moves;
  GArray *hashes;
};

CkPositionIndex *
ck_position_index_new (void)
{
  CkPositionIndex *self = g_new (CkPositionIndex, 1);

  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  self->moves = g_array_new (FALSE, FALSE, sizeof (guint16));
  self->hashes = g_array_new (FALSE, FALSE, sizeof (guint32));

  return self;
}

void
ck_position_index_free (CkPositionIndex *self)
{
  g_array_unref (self->lines);
  g_array_unref (self->moves);
  g_array_unref (self->hashes);
  g_free (self);
}

static void
add_hash (CkPositionIndex *self, const CkPosition *position)
{
  guint32 hash = (guint32) ck_position_hash (position);

  g_array_append_val (self->hashes, hash);
}

static guint16
pack_move (const CkPosition *position, CkMove move)
{
  CkMoveList legal;
  guint16 place = 0;

  if (!ck_move_is_capture (move))
    return move.from << 8 | move.to;

  ck_generate_moves (position, &legal);
  while (place + 1 < legal.length && !ck_move_equal (legal.moves[place], move))
    place++;

  return place;
}

static CkMove
unpack_move (const CkPosition *position, guint16 packed)
{
  CkMoveList legal;

  if (packed > G_MAXUINT8)
    return (CkMove){ .from = packed >> 8, .to = packed & G_MAXUINT8, .variant = position->variant };

  ck_generate_moves (position, &legal);

  return legal.moves[packed];
}

static Line *
begin_line (CkPositionIndex *self, Line line)
{
  line.first_move = self->moves->len;
  line.first_hash = self->hashes->len;
  g_array_append_val (self->lines, line);
  add_hash (self, &line.start);

  return &g_array_index (self->lines, Line, self->lines->len - 1);
}

void
ck_position_index_add (CkPositionIndex *self, guint game, const CkDocument *document)
{
  const CkNode *last = NULL;
  Line *line = NULL;
  guint ply = 0;

  for (const CkDocument *part = document; part != NULL && part->root != NULL; part = part->sequel)
    {
      /* A setup that only repeats the position does not break the line. */
      if (line == NULL || !ck_position_equal (&last->position, &part->root->position))
        line =
            begin_line (self, (Line){ part->root->position, game, document->outcome.result, ply });

      for (last = part->root; last->next != NULL; last = last->next)
        {
          guint16 packed = pack_move (&last->position, last->next->move);

          g_array_append_val (self->moves, packed);
          add_hash (self, &last->next->position);
          line->n_moves++;
          ply++;
        }
    }
}

static CkMove
get_move (const CkPositionIndex *self, const Line *line, guint offset, const CkPosition *position)
{
  return unpack_move (position, g_array_index (self->moves, guint16, line->first_move + offset));
}

static gboolean
has_hash (const CkPositionIndex *self, const Line *line, guint32 hash)
{
  const guint32 *hashes = &g_array_index (self->hashes, guint32, line->first_hash);

  for (guint offset = 0; offset <= line->n_moves; offset++)
    if (hashes[offset] == hash)
      return TRUE;

  return FALSE;
}

static gboolean
replay_until (const CkPositionIndex *self, const Line *line, const CkPosition *goal, guint *offset)
{
  CkPosition position = line->start;

  for (*offset = 0; !ck_position_equal (&position, goal); (*offset)++)
    {
      if (*offset == line->n_moves)
        return FALSE;

      position = ck_position_after (&position, get_move (self, line, *offset, &position));
    }

  return TRUE;
}

static void
count_move (GArray *continuations, CkMove move, CkResult result)
{
  CkResults *results;
  guint i = 0;

  while (i < continuations->len &&
         !ck_move_equal (g_array_index (continuations, CkContinuation, i).move, move))
    i++;

  if (i == continuations->len)
    g_array_append_vals (continuations, &(CkContinuation){ move }, 1);

  results = &g_array_index (continuations, CkContinuation, i).results;
  results->n_games++;
  results->n_won[CK_SIDE_DARK] += result == CK_RESULT_DARK;
  results->n_won[CK_SIDE_LIGHT] += result == CK_RESULT_LIGHT;
  results->n_drawn += result == CK_RESULT_DRAW;
}

static int
compare_squares (CkMove a, CkMove b)
{
  if (a.variant != b.variant)
    return a.variant - b.variant;

  for (int hop = 0; hop <= MIN (ck_move_count_hops (a), ck_move_count_hops (b)); hop++)
    if (ck_move_get_landing (a, hop) != ck_move_get_landing (b, hop))
      return ck_square_renumber (a.variant, ck_move_get_landing (a, hop)) -
             ck_square_renumber (b.variant, ck_move_get_landing (b, hop));

  return ck_move_count_hops (a) - ck_move_count_hops (b);
}

static int
compare_continuations (gconstpointer first, gconstpointer second)
{
  const CkContinuation *a = first;
  const CkContinuation *b = second;

  if (a->results.n_games != b->results.n_games)
    return a->results.n_games > b->results.n_games ? -1 : 1;

  return compare_squares (a->move, b->move);
}

void
ck_position_index_search (const CkPositionIndex *self,
                          const CkPosition *position,
                          GArray *continuations,
                          GArray *visits)
{
  guint32 hash = (guint32) ck_position_hash (position);
  const Line *counted = NULL;

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);
      guint offset;

      if (line->start.variant != position->variant ||
          (counted != NULL && counted->game == line->game) || !has_hash (self, line, hash) ||
          !replay_until (self, line, position, &offset))
        continue;

      counted = line;

      if (offset < line->n_moves)
        count_move (continuations, get_move (self, line, offset, position), line->result);
      if (visits != NULL)
        g_array_append_vals (visits, &(CkVisit){ line->game, line->first_ply + offset }, 1);
    }

  g_array_sort (continuations, compare_continuations);
}
