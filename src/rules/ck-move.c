/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/ck-move.h"

#include <glib/gi18n-lib.h>

#include "rules/ck-movegen.h"

typedef struct
{
  int squares[CK_MAX_HOPS + 1];
  int length;
} Path;

static CkDirection
get_direction (CkMove move, int hop)
{
  return (move.route >> (2 * hop)) & 3;
}

int
ck_move_count_hops (CkMove move)
{
  return MAX (ck_squares_count (move.captured), 1);
}

int
ck_move_get_landing (CkMove move, int n_hops)
{
  static const int jump_offsets[CK_N_DIRECTIONS] = { 7, 9, -9, -7 };
  int square = move.from;

  if (n_hops >= ck_move_count_hops (move))
    return move.to;

  for (int hop = 0; hop < n_hops; hop++)
    square += jump_offsets[get_direction (move, hop)];

  return square;
}

int
ck_move_get_jumped (CkMove move, int hop)
{
  CkSquares start;

  if (hop >= ck_squares_count (move.captured))
    return CK_NO_SQUARE;

  start = ck_square_set (ck_move_get_landing (move, hop));

  return ck_squares_first (ck_squares_step (start, get_direction (move, hop)));
}

void
ck_move_append (CkMove move, GString *text)
{
  for (int n_hops = 0; n_hops <= ck_move_count_hops (move); n_hops++)
    {
      int square = ck_move_get_landing (move, n_hops);

      if (n_hops > 0)
        g_string_append_c (text, ck_move_is_capture (move) ? 'x' : '-');
      if (square >= 10)
        g_string_append_c (text, (char) ('0' + square / 10));
      g_string_append_c (text, (char) ('0' + square % 10));
    }
}

char *
ck_move_to_string (CkMove move)
{
  GString *text = g_string_new (NULL);

  ck_move_append (move, text);

  return g_string_free (text, FALSE);
}

static gboolean
parse_path (const char *text, Path *path)
{
  for (path->length = 0; path->length <= CK_MAX_HOPS; text++)
    {
      int square = 0;

      for (; g_ascii_isdigit (*text) && square <= CK_N_SQUARES; text++)
        square = square * 10 + g_ascii_digit_value (*text);

      if (square < 1 || square > CK_N_SQUARES)
        return FALSE;

      path->squares[path->length++] = square;

      if (*text != '-' && *text != 'x')
        return *text == '\0' && path->length >= 2;
    }

  return FALSE;
}

static gboolean
follows_path (CkMove move, const Path *path)
{
  if (ck_move_count_hops (move) != path->length - 1)
    return FALSE;

  for (int i = 0; i < path->length; i++)
    if (ck_move_get_landing (move, i) != path->squares[i])
      return FALSE;

  return TRUE;
}

gboolean
ck_move_parse (const CkPosition *position, const char *text, CkMove *move, GError **error)
{
  CkMoveList legal;
  Path path;
  int n_fitting = 0;

  if (!parse_path (text, &path))
    {
      g_autofree char *shown = g_utf8_make_valid (text, (gssize) MIN (strlen (text), 40));

      g_set_error (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_MOVE, _ ("“%s” is not a move"), shown);
      return FALSE;
    }

  ck_generate_moves (position, &legal);

  for (int i = 0; i < legal.length; i++)
    {
      CkMove candidate = legal.moves[i];

      if (follows_path (candidate, &path))
        {
          *move = candidate;
          return TRUE;
        }

      if (path.length == 2 && candidate.from == path.squares[0] && candidate.to == path.squares[1])
        {
          *move = candidate;
          n_fitting++;
        }
    }

  if (n_fitting > 1)
    g_set_error (error, CK_RULES_ERROR, CK_RULES_ERROR_AMBIGUOUS_MOVE,
                 _ ("%s could be more than one capture; give every landing square"), text);
  else if (n_fitting == 0)
    g_set_error (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_MOVE,
                 _ ("%s is not a legal move in this position"), text);

  return n_fitting == 1;
}
