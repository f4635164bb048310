/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-square.h"

G_BEGIN_DECLS

#define CK_RULES_ERROR (ck_rules_error_quark ())

typedef enum
{
  CK_RULES_ERROR_BAD_POSITION,
  CK_RULES_ERROR_BAD_MOVE,
  CK_RULES_ERROR_AMBIGUOUS_MOVE,
} CkRulesError;

#define CK_PIECES_PER_SIDE 12

typedef enum
{
  CK_SIDE_DARK,
  CK_SIDE_LIGHT,
  CK_N_SIDES
} CkSide;

typedef enum
{
  CK_PIECE_NONE,
  CK_PIECE_DARK_MAN,
  CK_PIECE_DARK_KING,
  CK_PIECE_LIGHT_MAN,
  CK_PIECE_LIGHT_KING,
  CK_N_PIECES
} CkPiece;

/* A value: a move makes a new one. */
typedef struct
{
  CkSquares pieces[CK_N_SIDES];
  CkSquares kings;
  CkSide turn;
} CkPosition;

GQuark ck_rules_error_quark (void);

CkPosition ck_position_initial (void);
gboolean ck_position_is_initial (const CkPosition *position);
CkPiece ck_position_get_piece (const CkPosition *position, int square);
void ck_position_set_piece (CkPosition *position, int square, CkPiece piece);

static inline CkSide
ck_side_other (CkSide side)
{
  return side ^ 1;
}

/* Of the move that a side makes after so many plies. Dark's move opens each number, so a game that
 * Light begins has only Light's move as its first. */
static inline guint
ck_side_move_number (CkSide side, guint ply)
{
  return (ply + (side == CK_SIDE_DARK ? 1 : 0)) / 2 + 1;
}

static inline CkSquares
ck_side_crowning_row (CkSide side)
{
  return side == CK_SIDE_DARK ? 0xF0000000 : 0x0000000F;
}

static inline CkPiece
ck_piece_make (CkSide side, gboolean is_king)
{
  return (side == CK_SIDE_DARK ? CK_PIECE_DARK_MAN : CK_PIECE_LIGHT_MAN) + (is_king ? 1 : 0);
}

static inline CkSide
ck_piece_side (CkPiece piece)
{
  return piece >= CK_PIECE_LIGHT_MAN ? CK_SIDE_LIGHT : CK_SIDE_DARK;
}

static inline gboolean
ck_piece_is_king (CkPiece piece)
{
  return piece == CK_PIECE_DARK_KING || piece == CK_PIECE_LIGHT_KING;
}

static inline CkSquares
ck_position_occupied (const CkPosition *position)
{
  return position->pieces[CK_SIDE_DARK] | position->pieces[CK_SIDE_LIGHT];
}

static inline gboolean
ck_position_equal (const CkPosition *a, const CkPosition *b)
{
  return a->pieces[CK_SIDE_DARK] == b->pieces[CK_SIDE_DARK] &&
         a->pieces[CK_SIDE_LIGHT] == b->pieces[CK_SIDE_LIGHT] && a->kings == b->kings &&
         a->turn == b->turn;
}

G_END_DECLS
