/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/ck-label.h"

#include "rules/ck-fen.h"
#include "rules/ck-movegen.h"

#define ENDING_PIECES 8

typedef struct
{
  int given;
  int taken;
  int free_moves;
  gboolean has_quiet_move;
  gboolean has_fork;
  gboolean has_breeches;
  gboolean has_in_and_out;
  gboolean has_crowning;
} Traits;

/* Notes whether the piece that just moved attacks two others, and if it stands between them. */
static void
note_double_attack (const CkPosition *after, int square, Traits *traits)
{
  CkPosition again = *after;
  CkSquares attacked = 0;
  CkMoveList moves;
  int first;
  int second;

  again.turn = ck_side_other (after->turn);
  ck_generate_moves (&again, &moves);

  for (int i = 0; i < moves.length; i++)
    if (moves.moves[i].from == square && ck_move_is_capture (moves.moves[i]))
      attacked |= ck_square_set (ck_move_get_jumped (moves.moves[i], 0));

  if (ck_squares_count (attacked) != 2)
    return;

  first = ck_squares_pop (&attacked);
  second = ck_squares_pop (&attacked);

  if (ck_square_row (CK_ENGLISH_GRID, first) != ck_square_row (CK_ENGLISH_GRID, second) &&
      ck_square_column (CK_ENGLISH_GRID, first) != ck_square_column (CK_ENGLISH_GRID, second))
    traits->has_breeches = TRUE;
  else
    traits->has_fork = TRUE;
}

static void
note_solver_move (const CkPosition *position, CkMove move, guint ply, Traits *traits)
{
  CkPosition after = ck_position_after (position, move);
  CkMoveList moves;

  ck_generate_moves (position, &moves);
  traits->taken += ck_squares_count (move.captured);
  traits->free_moves += moves.length > 1;
  traits->has_crowning |= ck_move_crowns (position, move);

  if (!ck_must_capture (&after) && ck_has_moves (&after))
    {
      traits->has_quiet_move |= ply > 0 && moves.length > 1 && !ck_move_is_capture (move);
      note_double_attack (&after, move.to, traits);
    }
}

static Traits
find_traits (const CkGame *solution)
{
  guint length = ck_game_get_length (solution);
  int new_king = CK_NO_SQUARE;
  Traits traits = { 0 };

  for (guint ply = 0; ply < length; ply++)
    {
      CkPosition position = ck_game_get_position_at (solution, ply);
      CkMove move = ck_game_get_move (solution, ply);

      if (ply % 2 == 0)
        {
          note_solver_move (&position, move, ply, &traits);
          continue;
        }

      traits.given += ck_squares_count (move.captured);
      traits.has_in_and_out |= ck_move_is_capture (move) && move.from == new_king;
      new_king =
          ck_move_is_capture (move) && ck_move_crowns (&position, move) ? move.to : CK_NO_SQUARE;
    }

  return traits;
}

int
ck_label_grade (const CkGame *solution)
{
  Traits traits = find_traits (solution);
  guint length = ck_game_get_length (solution);
  /* A move that forces nothing is harder to find than one that does. */
  int grade = (int) (length + 1) / 2 + (traits.has_quiet_move ? 1 : 0);

  if (length == 3 && traits.given == 1 && traits.taken == 2)
    return 1;

  /* A line that plays itself is not hard, however long it is. */
  return MIN (MIN (grade, 2 + traits.free_moves), CK_N_GRADES);
}

gboolean
ck_label_is_plain (const CkGame *solution)
{
  const CkPosition *start = ck_game_get_start (solution);

  return start->kings == 0 && ck_game_get_length (solution) <= 3 &&
         ck_squares_count (ck_position_occupied (start)) <= ENDING_PIECES;
}

gboolean
ck_label_is_forcing (const CkGame *solution)
{
  for (guint ply = 1; ply < ck_game_get_length (solution); ply += 2)
    if (!ck_move_is_capture (ck_game_get_move (solution, ply)))
      return FALSE;

  return TRUE;
}

static const char *
name_exchange (const Traits *traits)
{
  if (traits->given == 0)
    return traits->has_fork || traits->has_breeches || traits->taken == 0 ? NULL : "trap";
  if (traits->given == 1 && traits->taken == 2)
    return "two-for-one";
  if (traits->given == 1 && traits->taken == 3)
    return "three-for-one";
  if (traits->given == 2 && traits->taken == 3)
    return "three-for-two";

  return "shot";
}

char *
ck_label_themes (const CkGame *solution)
{
  Traits traits = find_traits (solution);
  const char *themes[] = {
    ck_game_get_outcome (solution).reason == CK_REASON_NO_MOVES ? "block" : NULL,
    traits.has_in_and_out ? "in-and-out" : NULL,
    traits.has_breeches ? "breeches" : NULL,
    traits.has_fork ? "fork" : NULL,
    name_exchange (&traits),
    traits.has_quiet_move ? "quiet-move" : NULL,
    traits.has_crowning ? "crowning" : NULL,
    ck_squares_count (ck_position_occupied (ck_game_get_start (solution))) <= ENDING_PIECES
        ? "ending"
        : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    if (themes[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", themes[i]);

  return g_string_free (text, FALSE);
}

/* A square as it is numbered when the solver has Dark. */
static int
as_for_dark (int square, CkSide solver)
{
  return solver == CK_SIDE_DARK ? square : CK_ENGLISH_SQUARES + 1 - square;
}

static char *
identify_position (const CkPosition *position)
{
  CkPosition turned = { .turn = CK_SIDE_DARK };

  for (CkSquares left = ck_position_occupied (position); left != 0;)
    {
      int square = ck_squares_pop (&left);
      CkPiece piece = ck_position_get_piece (position, square);
      CkSide side = ck_piece_side (piece) == position->turn ? CK_SIDE_DARK : CK_SIDE_LIGHT;

      ck_position_set_piece (&turned, as_for_dark (square, position->turn),
                             ck_piece_make (side, ck_piece_is_king (piece)));
    }

  return ck_fen_to_string (&turned);
}

GStrv
ck_label_identities (const CkGame *solution)
{
  CkSide solver = ck_game_get_start (solution)->turn;
  GPtrArray *identities = g_ptr_array_new ();
  GString *moves = g_string_new (NULL);

  for (guint ply = 0; ply < ck_game_get_length (solution); ply++)
    {
      CkPosition position = ck_game_get_position_at (solution, ply);
      CkMove move = ck_game_get_move (solution, ply);

      if (position.turn == solver)
        g_ptr_array_add (identities, identify_position (&position));

      g_string_append_printf (moves, "%d-%d ", as_for_dark (move.from, solver),
                              as_for_dark (move.to, solver));
    }

  g_ptr_array_add (identities, g_string_free (moves, FALSE));
  g_ptr_array_add (identities, NULL);

  return (GStrv) g_ptr_array_free (identities, FALSE);
}
