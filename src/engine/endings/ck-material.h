/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the positions of an ending are counted and numbered. Each side's pieces are seen from its own
 * end of the board, so that one table serves both colours. */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_MATERIAL_MAX_PER_SIDE 4
#define CK_N_MATERIALS 625

/* "Own" is the side to move. */
typedef enum
{
  CK_GROUP_OWN_MEN,
  CK_GROUP_OTHER_MEN,
  CK_GROUP_OWN_KINGS,
  CK_GROUP_OTHER_KINGS,
  CK_N_GROUPS
} CkGroup;

typedef struct
{
  guint8 counts[CK_N_GROUPS];
} CkMaterial;

/* Every material of up to so many pieces that has a table, each after all that it can turn into. */
GArray *ck_material_list (int n_pieces);
int ck_material_count_pieces (CkMaterial material);
/* The same with the other side to move. */
CkMaterial ck_material_swap (CkMaterial material);
/* The ways to place a group, heedless of the other groups. */
guint ck_material_count_placings (CkMaterial material, CkGroup group);
/* Their product, which also counts the positions with two pieces on one square. */
guint ck_material_count_indices (CkMaterial material);
/* The placings of a group, by rank. A man's step forwards always raises the rank. */
guint32 *ck_material_list_placings (CkMaterial material, CkGroup group);

/* Below CK_N_MATERIALS. */
static inline int
ck_material_get_id (CkMaterial material)
{
  int id = 0;

  for (CkGroup group = 0; group < CK_N_GROUPS; group++)
    id = id * (CK_MATERIAL_MAX_PER_SIDE + 1) + material.counts[group];

  return id;
}

/* Squares of the board as a side sees them, and back again. */
static inline guint32
ck_placing_view (guint32 squares, CkSide side)
{
  if (side == CK_SIDE_DARK)
    return squares;

  squares = (squares & 0x55555555) << 1 | (squares >> 1 & 0x55555555);
  squares = (squares & 0x33333333) << 2 | (squares >> 2 & 0x33333333);
  squares = (squares & 0x0F0F0F0F) << 4 | (squares >> 4 & 0x0F0F0F0F);

  return GUINT32_SWAP_LE_BE (squares);
}

/* The ways to choose i + 1 of n squares are at [n][i]. */
extern const guint16 ck_binomials[33][CK_MATERIAL_MAX_PER_SIDE];

static inline guint
ck_placing_get_rank (guint32 placing)
{
  guint rank = 0;

  for (int i = 0; placing != 0; i++, placing &= placing - 1)
    rank += ck_binomials[__builtin_ctz (placing)][i];

  return rank;
}

/* Where a position of at most CK_MATERIAL_MAX_PER_SIDE pieces a side is found. */
typedef struct
{
  CkMaterial material;
  guint ranks[CK_N_GROUPS];
} CkAddress;

static inline CkAddress
ck_address_of (const CkPosition *position)
{
  CkAddress address = { 0 };

#pragma GCC unroll 4
  for (CkGroup group = 0; group < CK_N_GROUPS; group++)
    {
      CkSide side = position->turn ^ (group & 1);
      CkSquares kind = group < CK_GROUP_OWN_KINGS ? ~position->kings : position->kings;
      guint32 placing = ck_placing_view (position->pieces[side] & kind, side);
      int count = 0;

      for (; placing != 0; placing &= placing - 1)
        address.ranks[group] += ck_binomials[__builtin_ctz (placing)][count++];

      address.material.counts[group] = count;
    }

  return address;
}

G_END_DECLS
