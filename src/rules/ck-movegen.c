/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One generator for all rules. It is compiled for the two rule sets whose speed matters most with
 * their rules as constants, and once more for the rest. */

#include "rules/ck-movegen.h"

static const CkRules constant_rules[CK_N_VARIANTS] = {
#include "rules/ck-variants.inc"
};

#define ENGLISH (&constant_rules[CK_VARIANT_ENGLISH])
#define INTERNATIONAL (&constant_rules[CK_VARIANT_INTERNATIONAL])

#define WITH_RULES(function, position, ...)                                                        \
  ((position)->variant == CK_VARIANT_ENGLISH ? function (ENGLISH, position, __VA_ARGS__)           \
   : (position)->variant == CK_VARIANT_INTERNATIONAL                                               \
       ? function (INTERNATIONAL, position, __VA_ARGS__)                                           \
       : function (ck_position_get_rules (position), position, __VA_ARGS__))

#define FOR_EACH_DIRECTION(direction)                                                              \
  _Pragma ("GCC unroll 4") for (CkDirection direction = 0; (direction) < CK_N_DIRECTIONS;          \
                                (direction)++)

/* The search for captures. A jumped piece stays on the board until the move ends, so the empty
 * squares hold for a whole chain. */
typedef struct
{
  const CkPosition *position;
  CkSquares empty;
  CkSquares springboards; /* from which a man could jump before the move */
  CkMove move;            /* as far as it has come */
  CkMove *moves;
  int length;
  guint64 best_rank;
  GArray *routes; /* without moves, this gets every capture */
} Hunt;

CK_SPECIALISED gboolean
is_forwards (CkSide side, CkDirection direction)
{
  return (direction <= CK_SOUTH_EAST) == (side == CK_SIDE_DARK);
}

CK_SPECIALISED CkSquares
get_empty (const CkRules *rules, const CkPosition *position)
{
  return rules->grid.all & ~ck_position_occupied (position);
}

/* Moves every square two steps; those that would leave the board drop out. */
CK_SPECIALISED CkSquares
leap (const CkGrid *grid, CkSquares squares, CkDirection direction)
{
  int two_rows = 2 * grid->row_length;
  CkSquares west = grid->west_edge | grid->west_edge >> grid->row_length;
  CkSquares east = grid->east_edge | grid->east_edge << grid->row_length;

  switch (direction)
    {
    case CK_SOUTH_WEST:
      return (squares & ~west) << (two_rows - 1) & grid->all;
    case CK_SOUTH_EAST:
      return (squares & ~east) << (two_rows + 1) & grid->all;
    case CK_NORTH_WEST:
      return (squares & ~west) >> (two_rows + 1);
    default:
      return (squares & ~east) >> (two_rows - 1);
    }
}

/* The squares from which an enemy next to them can be jumped in a direction. */
CK_SPECIALISED CkSquares
find_springboards (const CkGrid *grid, CkSquares enemies, CkSquares empty, CkDirection direction)
{
  CkDirection back = ck_direction_opposite (direction);

  return ck_squares_step (grid, enemies, back) & leap (grid, empty, back);
}

CK_SPECIALISED CkSquares
find_springboards_of_men (const CkRules *rules, const CkPosition *position, CkSide side)
{
  CkSquares enemies = position->pieces[ck_side_other (side)];
  CkSquares prey = rules->men_spare_kings ? enemies & ~position->kings : enemies;
  CkSquares springboards = 0;

  FOR_EACH_DIRECTION (direction)
    if (rules->men_capture_backwards || is_forwards (side, direction))
      springboards |=
          find_springboards (&rules->grid, prey, get_empty (rules, position), direction);

  return springboards;
}

CK_SPECIALISED CkSquares
find_capturers_of_side (const CkRules *rules, const CkPosition *position, CkSide side)
{
  const CkGrid *grid = &rules->grid;
  CkSquares enemies = position->pieces[ck_side_other (side)];
  CkSquares kings = position->pieces[side] & position->kings;
  CkSquares empty = get_empty (rules, position);
  CkSquares springboards = find_springboards_of_men (rules, position, side);
  CkSquares kings_springboards = 0;

  if (kings == 0)
    return position->pieces[side] & springboards;

  FOR_EACH_DIRECTION (direction)
    {
      CkSquares near = find_springboards (grid, enemies, empty, direction);
      CkDirection back = ck_direction_opposite (direction);

      kings_springboards |= near;
      if (rules->kings_fly)
        kings_springboards |=
            ck_squares_step (grid, ck_squares_slide (grid, near & empty, empty, back), back);
    }

  return (position->pieces[side] & springboards) | (kings & kings_springboards);
}

CK_SPECIALISED CkSquares
find_capturers (const CkRules *rules, const CkPosition *position, CkSide side)
{
  return side == CK_SIDE_DARK ? find_capturers_of_side (rules, position, CK_SIDE_DARK)
                              : find_capturers_of_side (rules, position, CK_SIDE_LIGHT);
}

CkSquares
ck_find_capturers (const CkPosition *position, CkSide side)
{
  return WITH_RULES (find_capturers, position, side);
}

/* A capture's standing under some rules of priority: the highest must be played. */
CK_SPECIALISED guint64
rank_capture (CkPriority priorities, const CkPosition *position, const CkMove *move)
{
  CkSquares kings = move->captured & position->kings;
  guint64 rank = 0;

  if (priorities & CK_PRIORITY_MOST_PIECES)
    rank |= (guint64) ck_squares_count (move->captured) << 48;
  if (priorities & CK_PRIORITY_WITH_KING)
    rank |= (guint64) ck_squares_contain (position->kings, move->from) << 40;
  if (priorities & CK_PRIORITY_MOST_KINGS)
    rank |= (guint64) ck_squares_count (kings) << 32;
  if (priorities & CK_PRIORITY_EARLIEST_KING && kings != 0)
    for (int hop = 0; hop < ck_move_count_hops (*move); hop++)
      rank |= (guint64) ck_squares_contain (kings, ck_move_get_jumped (*move, hop))
              << (CK_MAX_HOPS - hop);

  return rank;
}

CK_SPECIALISED void
keep_capture (const CkRules *rules, Hunt *hunt, CkSquares end, gboolean is_king)
{
  const CkPosition *position = hunt->position;
  CkMove *move = &hunt->move;
  guint64 rank;

  move->to = ck_squares_first (end);
  if (rules->crowns_in_passing)
    move->is_crowned_in_passing = is_king && !ck_squares_contain (position->kings, move->from) &&
                                  (end & rules->grid.crowning_rows[position->turn]) == 0;

  rank = rank_capture (rules->priorities, position, move);
  if (rank > hunt->best_rank)
    {
      hunt->best_rank = rank;
      hunt->length = 0;
    }

  if (hunt->moves == NULL)
    {
      g_array_append_val (hunt->routes, *move);
      return;
    }

  if (rank < hunt->best_rank || hunt->length == CK_MAX_MOVES)
    return;

  for (int i = 0; i < hunt->length && !rules->tells_routes_apart; i++)
    if (ck_move_has_same_result (hunt->moves[i], *move))
      return;

  hunt->moves[hunt->length++] = *move;
}

/* Follows every jump from a square, and returns whether there is one. */
typedef gboolean (*JumpFunc) (Hunt *hunt, CkSquares here, int n_hops, gboolean is_king);

CK_SPECIALISED gboolean
jump_heading (const CkRules *rules,
              JumpFunc jump_on,
              Hunt *hunt,
              CkSquares here,
              int n_hops,
              gboolean is_king,
              CkDirection direction)
{
  const CkGrid *grid = &rules->grid;
  const CkPosition *position = hunt->position;
  CkSquares runway = rules->kings_fly && is_king ? hunt->empty : 0;
  CkSquares run_up = runway != 0 ? ck_squares_slide (grid, here, runway, direction) : here;
  CkSquares jumped = ck_squares_step (grid, run_up, direction) &
                     position->pieces[ck_side_other (position->turn)] & ~hunt->move.captured;
  CkSquares behind = ck_squares_step (grid, jumped, direction) & hunt->empty;
  gboolean goes_on = FALSE;

  if (behind == 0 || (rules->men_spare_kings && !is_king && (jumped & position->kings) != 0))
    return FALSE;

  if (rules->crowns_in_passing && (behind & grid->crowning_rows[position->turn]) != 0)
    is_king = TRUE;

  hunt->move.captured |= jumped;

  for (CkSquares end = behind; end != 0; end = ck_squares_step (grid, end, direction) & runway)
    {
      hunt->move.landings[n_hops] = ck_squares_first (end);

      /* Most captures are a man's single jump, which a glance can tell. */
      if (n_hops > 0 || is_king || (end & hunt->springboards) != 0)
        goes_on |= n_hops + 1 < CK_MAX_HOPS && jump_on (hunt, end, n_hops + 1, is_king);
    }

  /* A flying king may stop only if there is no square from which it can jump on. */
  for (CkSquares end = goes_on ? 0 : behind; end != 0;
       end = ck_squares_step (grid, end, direction) & runway)
    keep_capture (rules, hunt, end, is_king);

  hunt->move.captured ^= jumped;

  return TRUE;
}

/* A man that captures only forwards ends its move on the crowning row by itself. */
CK_SPECIALISED gboolean
jump (const CkRules *rules, JumpFunc self, Hunt *hunt, CkSquares here, int n_hops, gboolean is_king)
{
  /* Masks, since no processor can foresee these. */
  gboolean goes_back = is_king | rules->men_capture_backwards;
  CkSquares southbound = here & -(CkSquares) (goes_back | (hunt->position->turn == CK_SIDE_DARK));
  CkSquares northbound = here & -(CkSquares) (goes_back | (hunt->position->turn == CK_SIDE_LIGHT));
  gboolean has_jumped = FALSE;

  FOR_EACH_DIRECTION (direction)
    has_jumped |= jump_heading (rules, self, hunt,
                                is_forwards (CK_SIDE_DARK, direction) ? southbound : northbound,
                                n_hops, is_king, direction);

  return has_jumped;
}

/* Inlined into themselves, these three would grow without measure. */

G_NO_INLINE static gboolean
jump_english (Hunt *hunt, CkSquares here, int n_hops, gboolean is_king)
{
  return jump (ENGLISH, jump_english, hunt, here, n_hops, is_king);
}

G_NO_INLINE static gboolean
jump_international (Hunt *hunt, CkSquares here, int n_hops, gboolean is_king)
{
  return jump (INTERNATIONAL, jump_international, hunt, here, n_hops, is_king);
}

G_NO_INLINE static gboolean
jump_any (Hunt *hunt, CkSquares here, int n_hops, gboolean is_king)
{
  return jump (ck_position_get_rules (hunt->position), jump_any, hunt, here, n_hops, is_king);
}

CK_SPECIALISED void
hunt_with (const CkRules *rules, Hunt *hunt, CkSide side, CkSquares capturers)
{
  const CkPosition *position = hunt->position;
  JumpFunc start = rules == ENGLISH         ? jump_english
                   : rules == INTERNATIONAL ? jump_international
                                            : jump_any;

  hunt->springboards = find_springboards_of_men (rules, position, side);

  while (capturers != 0)
    {
      int from = ck_squares_pop (&capturers);

      hunt->move.from = from;
      hunt->move.variant = position->variant;
      hunt->empty = get_empty (rules, position) | ck_square_set (from);
      start (hunt, ck_square_set (from), 0, ck_squares_contain (position->kings, from));
    }
}

/* Like the function below, this returns the end of the moves that it has added. */
CK_SPECIALISED CkMove *
add_steps (const CkRules *rules, const CkPosition *position, CkSide side, CkMove *moves)
{
  const CkGrid *grid = &rules->grid;
  CkSquares empty = get_empty (rules, position);
  CkSquares kings = position->pieces[side] & position->kings;
  CkVariant variant = position->variant;

  FOR_EACH_DIRECTION (direction)
    {
      CkSquares movers = is_forwards (side, direction) ? position->pieces[side] : kings;
      CkSquares targets, origins;

      if (movers == 0)
        continue;

      targets = ck_squares_step (grid, movers, direction) & empty;
      origins = ck_squares_step (grid, targets, ck_direction_opposite (direction));

      while (targets != 0)
        {
          int from = ck_squares_pop (&origins);
          CkSquares runway = rules->kings_fly && (kings & ck_square_set (from)) != 0 ? empty : 0;
          CkSquares to = ck_square_set (ck_squares_pop (&targets));

          do
            *moves++ = (CkMove){ .from = from, .to = ck_squares_first (to), .variant = variant };
          while (runway != 0 && (to = ck_squares_step (grid, to, direction) & runway) != 0);
        }
    }

  return moves;
}

CK_SPECIALISED CkMove *
add_moves_of_side (const CkRules *rules, const CkPosition *position, CkSide side, CkMove *moves)
{
  CkSquares capturers = find_capturers_of_side (rules, position, side);

  if (capturers != 0)
    {
      Hunt hunt = { position, .moves = moves };

      hunt_with (rules, &hunt, side, capturers);
      moves += hunt.length;

      if (!rules->may_decline_capture)
        return moves;
    }

  return add_steps (rules, position, side, moves);
}

CK_SPECIALISED CkMove *
add_moves (const CkRules *rules, const CkPosition *position, CkMove *moves)
{
  return position->turn == CK_SIDE_DARK ? add_moves_of_side (rules, position, CK_SIDE_DARK, moves)
                                        : add_moves_of_side (rules, position, CK_SIDE_LIGHT, moves);
}

void
ck_generate_moves (const CkPosition *position, CkMoveList *list)
{
  list->length = (int) (WITH_RULES (add_moves, position, list->moves) - list->moves);
}

CK_SPECIALISED gboolean
can_step (const CkRules *rules, const CkPosition *position, CkSide side)
{
  CkSquares kings = position->pieces[side] & position->kings;
  CkSquares targets = 0;

  FOR_EACH_DIRECTION (direction)
    targets |= ck_squares_step (
        &rules->grid, is_forwards (side, direction) ? position->pieces[side] : kings, direction);

  return (targets & ~ck_position_occupied (position)) != 0;
}

gboolean
ck_has_moves (const CkPosition *position)
{
  return WITH_RULES (can_step, position, position->turn) || ck_can_capture (position);
}

static GArray *
list_captures (const CkPosition *position, gboolean are_legal)
{
  const CkRules *rules = ck_position_get_rules (position);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (CkMove));
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (CkMove));
  Hunt hunt = { position, .routes = all };

  hunt_with (rules, &hunt, position->turn, ck_find_capturers (position, position->turn));

  for (guint i = 0; i < all->len; i++)
    {
      const CkMove *route = &g_array_index (all, CkMove, i);

      if ((rank_capture (rules->priorities, position, route) == hunt.best_rank) == are_legal)
        g_array_append_vals (routes, route, 1);
    }

  return routes;
}

GArray *
ck_list_routes (const CkPosition *position)
{
  GArray *routes = list_captures (position, TRUE);
  CkMoveList list;

  ck_generate_moves (position, &list);

  for (int i = 0; i < list.length; i++)
    if (!ck_move_is_capture (list.moves[i]))
      g_array_append_val (routes, list.moves[i]);

  return routes;
}

GArray *
ck_list_outranked_routes (const CkPosition *position)
{
  return list_captures (position, FALSE);
}

CkPriority
ck_find_priority (const CkPosition *position, CkMove one, CkMove other)
{
  CkPriority priorities = ck_position_get_rules (position)->priorities;

  for (CkPriority rule = CK_PRIORITY_MOST_PIECES; rule <= CK_PRIORITY_EARLIEST_KING; rule <<= 1)
    if (rank_capture (priorities & rule, position, &one) !=
        rank_capture (priorities & rule, position, &other))
      return rule;

  return CK_PRIORITY_NONE;
}

/* The English moves of a side that has only men, unless one can jump twice: then -1. Steps and
 * single jumps can be counted from their sets of squares, without writing each one down. */
CK_SPECIALISED int
count_simple_moves (const CkPosition *position, CkSide side)
{
  const CkGrid *grid = &ENGLISH->grid;
  CkDirection west = side == CK_SIDE_DARK ? CK_SOUTH_WEST : CK_NORTH_WEST;
  CkDirection east = side == CK_SIDE_DARK ? CK_SOUTH_EAST : CK_NORTH_EAST;
  CkSquares men = position->pieces[side];
  CkSquares enemies = position->pieces[ck_side_other (side)];
  CkSquares empty = get_empty (ENGLISH, position);
  CkSquares west_boards = find_springboards (grid, enemies, empty, west);
  CkSquares east_boards = find_springboards (grid, enemies, empty, east);
  CkSquares west_landings = leap (grid, men & west_boards, west);
  CkSquares east_landings = leap (grid, men & east_boards, east);
  /* A mask, since no processor can foresee whether there is a capture. */
  CkSquares step_room = empty & -(CkSquares) ((west_landings | east_landings) == 0);

  if (((west_landings | east_landings) & (west_boards | east_boards)) != 0 ||
      (men & position->kings) != 0)
    return -1;

  return ck_squares_count ((west_landings | (ck_squares_step (grid, men, west) & step_room))
                               << grid->n_squares |
                           east_landings | (ck_squares_step (grid, men, east) & step_room));
}

CK_SPECIALISED guint64
count_sequences_of_side (const CkRules *rules, const CkPosition *start, CkSide side, int depth)
{
  /* This tells the compiler what it cannot know. */
  const CkPosition position = { { start->pieces[0], start->pieces[1] },
                                start->kings,
                                side,
                                rules == ENGLISH ? CK_VARIANT_ENGLISH : start->variant };
  CkMove moves[CK_MAX_MOVES];
  const CkMove *end = add_moves_of_side (rules, start, side, moves);
  guint64 leaves = 0;

  if (depth == 1)
    return end - moves;

  for (const CkMove *move = moves; move < end; move++)
    {
      CkPosition next = ck_position_after (&position, *move);
      int count =
          depth == 2 && rules == ENGLISH ? count_simple_moves (&next, ck_side_other (side)) : -1;

      if (count >= 0)
        leaves += count;
      else
        {
          /* A copy, so that the position itself can stay in registers. */
          CkPosition deeper = next;

          leaves += ck_perft (&deeper, depth - 1);
        }
    }

  return leaves;
}

CK_SPECIALISED guint64
count_sequences (const CkRules *rules, const CkPosition *position, int depth)
{
  return position->turn == CK_SIDE_DARK
             ? count_sequences_of_side (rules, position, CK_SIDE_DARK, depth)
             : count_sequences_of_side (rules, position, CK_SIDE_LIGHT, depth);
}

guint64
ck_perft (const CkPosition *position, int depth)
{
  return depth == 0 ? 1 : WITH_RULES (count_sequences, position, depth);
}
