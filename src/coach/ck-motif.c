/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/ck-motif.h"

#include "rules/ck-movegen.h"

/* A gain must outlast this many further plies of the line, or it was only an exchange. */
#define PLIES_TO_HOLD 6

typedef struct
{
  CkSide winner;
  CkSide loser;
  const CkMove *moves;
  int length;
  int head_start; /* the winner's, in an exchange that began before the line */
  CkPosition positions[CK_MAX_LINE + 1]; /* before each move, and after the last */
} Walk;

static int
count_lost (const Walk *walk, CkSide side, int from_ply, int to_ply)
{
  return ck_squares_count (walk->positions[from_ply].pieces[side]) -
         ck_squares_count (walk->positions[to_ply].pieces[side]);
}

static int
count_gain (const Walk *walk, int ply)
{
  return walk->head_start + count_lost (walk, walk->loser, 0, ply) -
         count_lost (walk, walk->winner, 0, ply);
}

/* Where captures may be declined, the line tells whether one is meant. */
static gboolean
is_capture_pending (const Walk *walk, int ply)
{
  return ply < walk->length ? ck_move_is_capture (walk->moves[ply])
                            : ck_can_capture (&walk->positions[ply]);
}

/* As of the last position between two plies in which no capture is pending. */
static gboolean
is_ahead_by (const Walk *walk, int from_ply, int to_ply)
{
  int ply = MIN (walk->length, to_ply);

  while (ply > from_ply && is_capture_pending (walk, ply))
    ply--;

  return count_gain (walk, ply) > 0;
}

/* Either test alone may fall in the middle of a later, slow exchange. */
static gboolean
gain_holds (const Walk *walk, int ply)
{
  return is_ahead_by (walk, ply, ply + PLIES_TO_HOLD) || is_ahead_by (walk, ply, walk->length);
}

static gboolean
can_be_captured (const CkPosition *position, int square)
{
  CkMoveList moves;

  ck_generate_moves (position, &moves);

  for (int i = 0; i < moves.length; i++)
    if (ck_squares_contain (moves.moves[i].captured, square))
      return TRUE;

  return FALSE;
}

static gboolean
can_be_saved (const CkPosition *position, int square)
{
  CkMoveList moves;

  ck_generate_moves (position, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      CkPosition after = ck_position_after (position, moves.moves[i]);

      if (!can_be_captured (&after, moves.moves[i].from == square ? moves.moves[i].to : square))
        return TRUE;
    }

  return FALSE;
}

/* The square on which the victim of the motif's last move stood with no way out, if it did. A piece
 * that the line's first move gives away was not hunted down, and so was not trapped. */
static int
find_trap (const Walk *walk, const CkMotif *motif)
{
  int last_chance = motif->length - 2;
  int square = ck_squares_first (walk->moves[motif->length - 1].captured);

  if (last_chance < 1)
    return CK_NO_SQUARE;

  if (walk->moves[last_chance].to == square)
    square = walk->moves[last_chance].from;

  return can_be_saved (&walk->positions[last_chance], square) ? CK_NO_SQUARE : square;
}

static gboolean
starts_with_sacrifice (const Walk *walk, int start)
{
  int ply = start;

  while (ply < walk->length && !ck_move_is_capture (walk->moves[ply]))
    ply++;

  return walk->positions[ply].turn == walk->loser;
}

static CkMotif
describe_gain (const Walk *walk, int start, int length)
{
  CkMotif motif = {
    .kind = CK_MOTIF_PIECE,
    .start = start,
    .length = length,
    .given = count_lost (walk, walk->winner, start, length),
    .taken = count_lost (walk, walk->loser, start, length),
  };

  if (start == 0 && walk->head_start != 0)
    {
      /* The line shows only part of the exchange, so only its balance can be told. */
      motif.given = 0;
      motif.taken = count_gain (walk, length);
    }
  else if (starts_with_sacrifice (walk, start) &&
           ck_position_get_rules (walk->positions)->may_decline_capture)
    {
      /* A piece that need not be taken is no bait, so this is no shot. */
      motif.taken -= motif.given;
      motif.given = 0;
    }
  else if (starts_with_sacrifice (walk, start))
    {
      motif.kind = motif.given == 1 && motif.taken == 2 ? CK_MOTIF_TWO_FOR_ONE : CK_MOTIF_SHOT;
    }
  else if (motif.taken == 1)
    {
      int jumped = ck_squares_first (walk->moves[length - 1].captured);

      motif.victim = ck_position_get_piece (&walk->positions[length - 1], jumped);
      motif.square = find_trap (walk, &motif);
      if (motif.square != CK_NO_SQUARE)
        motif.kind = CK_MOTIF_TRAP;
    }

  return motif;
}

static CkMotif
find_gain (const Walk *walk)
{
  int start = 0;

  for (int ply = 0; ply < MIN (walk->length, CK_MOTIF_HORIZON); ply++)
    {
      if (!ck_move_is_capture (walk->moves[ply]))
        {
          /* An even exchange that is over is no part of what follows it. */
          if (count_gain (walk, ply) != 0)
            continue;

          if (walk->positions[ply].turn == walk->loser)
            start = ply + 1;
          else if (start == 0 && walk->head_start != 0)
            start = ply;
        }
      else if (!is_capture_pending (walk, ply + 1) && count_gain (walk, ply + 1) > 0 &&
               gain_holds (walk, ply + 1))
        {
          return describe_gain (walk, start, ply + 1);
        }
    }

  return (CkMotif){ CK_MOTIF_NONE };
}

static CkMotif
find_win (const Walk *walk)
{
  const CkPosition *end = &walk->positions[walk->length];

  if (walk->length > CK_MOTIF_HORIZON || end->turn != walk->loser || ck_has_moves (end))
    return (CkMotif){ CK_MOTIF_NONE };

  return (CkMotif){ .kind = CK_MOTIF_WIN, .length = walk->length };
}

static gboolean
survives (const Walk *walk, int ply)
{
  int square = walk->moves[ply].to;

  for (int later = ply + 1; later < MIN (walk->length, ply + PLIES_TO_HOLD); later++)
    if (ck_squares_contain (walk->moves[later].captured, square))
      return FALSE;
    else if (walk->moves[later].from == square)
      square = walk->moves[later].to;

  return TRUE;
}

/* A man that is crowned in passing ends its move elsewhere. */
static int
find_crowning_square (const CkPosition *position, CkMove move)
{
  int n_hops = 1;

  if (!move.is_crowned_in_passing)
    return move.to;

  while (!ck_squares_contain (ck_side_crowning_row (position->variant, position->turn),
                              ck_move_get_landing (move, n_hops)))
    n_hops++;

  return ck_move_get_landing (move, n_hops);
}

static CkMotif
find_king (const Walk *walk)
{
  for (int ply = 0; ply < MIN (walk->length, CK_MOTIF_HORIZON); ply++)
    if (walk->positions[ply].turn == walk->winner &&
        ck_move_crowns (&walk->positions[ply], walk->moves[ply]) && survives (walk, ply))
      return (CkMotif){
        .kind = CK_MOTIF_KING,
        .start = ply,
        .length = ply + 1,
        .square = find_crowning_square (&walk->positions[ply], walk->moves[ply]),
      };

  return (CkMotif){ CK_MOTIF_NONE };
}

int
ck_motif_count_owed (const CkGame *game)
{
  guint ply = ck_game_get_length (game);
  int owed = 0;

  for (int sign = 1; ply > 0 && ck_move_is_capture (ck_game_get_move (game, ply - 1)); sign = -sign)
    owed += sign * ck_squares_count (ck_game_get_move (game, --ply).captured);

  return MAX (owed, 0);
}

CkMotif
ck_motif_find (const CkPosition *position, int owed, const CkLine *line, CkSide winner)
{
  int repaid = line->length > 0 ? MIN (owed, ck_squares_count (line->moves[0].captured)) : 0;
  Walk walk = {
    .winner = winner,
    .loser = ck_side_other (winner),
    .moves = line->moves,
    .length = line->length,
    .head_start = winner == position->turn ? -repaid : repaid,
    .positions = { *position },
  };
  CkMotif motif;
  CkMotif king;

  for (int ply = 0; ply < line->length; ply++)
    walk.positions[ply + 1] = ck_position_after (&walk.positions[ply], line->moves[ply]);

  motif = find_gain (&walk);
  if (motif.kind == CK_MOTIF_NONE)
    motif = find_win (&walk);

  /* The far end of a line is the least sure, and must not hide a king that comes before it. */
  king = find_king (&walk);
  if (motif.kind == CK_MOTIF_NONE || (motif.start > CK_MOTIF_LATEST_START &&
                                      king.kind != CK_MOTIF_NONE && king.start < motif.start))
    return king;

  return motif;
}
