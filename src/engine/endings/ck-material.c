/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/endings/ck-material.h"

#define N_KINGS_SQUARES 32
#define N_MENS_SQUARES 28

#define CHOOSE(n)                                                                                  \
  {                                                                                                \
    (n), (n) * ((n) -1) / 2, (n) * ((n) -1) * ((n) -2) / 6,                                        \
        (n) * ((n) -1) * ((n) -2) * ((n) -3) / 24                                                  \
  }
#define ROW(n) CHOOSE (n), CHOOSE ((n) + 1), CHOOSE ((n) + 2), CHOOSE ((n) + 3)

const guint16 ck_binomials[33][CK_MATERIAL_MAX_PER_SIDE] = {
  ROW (0), ROW (4), ROW (8), ROW (12), ROW (16), ROW (20), ROW (24), ROW (28), CHOOSE (32),
};

static void
add_materials (GArray *materials, int n_pieces, int n_men)
{
  for (int own = MAX (1, n_pieces - CK_MATERIAL_MAX_PER_SIDE);
       own <= MIN (n_pieces - 1, CK_MATERIAL_MAX_PER_SIDE); own++)
    for (int own_men = MAX (0, n_men - (n_pieces - own)); own_men <= MIN (own, n_men); own_men++)
      {
        int other_men = n_men - own_men;
        CkMaterial material = { { own_men, other_men, own - own_men, n_pieces - own - other_men } };

        g_array_append_val (materials, material);
      }
}

GArray *
ck_material_list (int n_pieces)
{
  GArray *materials = g_array_new (FALSE, FALSE, sizeof (CkMaterial));

  for (int pieces = 2; pieces <= n_pieces; pieces++)
    for (int men = 0; men <= pieces; men++)
      add_materials (materials, pieces, men);

  return materials;
}

int
ck_material_count_pieces (CkMaterial material)
{
  return material.counts[0] + material.counts[1] + material.counts[2] + material.counts[3];
}

CkMaterial
ck_material_swap (CkMaterial material)
{
  const guint8 *counts = material.counts;

  return (CkMaterial){ { counts[CK_GROUP_OTHER_MEN], counts[CK_GROUP_OWN_MEN],
                         counts[CK_GROUP_OTHER_KINGS], counts[CK_GROUP_OWN_KINGS] } };
}

guint
ck_material_count_placings (CkMaterial material, CkGroup group)
{
  int n_squares = group < CK_GROUP_OWN_KINGS ? N_MENS_SQUARES : N_KINGS_SQUARES;

  return material.counts[group] == 0 ? 1 : ck_binomials[n_squares][material.counts[group] - 1];
}

guint
ck_material_count_indices (CkMaterial material)
{
  guint count = 1;

  for (CkGroup group = 0; group < CK_N_GROUPS; group++)
    count *= ck_material_count_placings (material, group);

  return count;
}

/* The next greater number with as many bits set. */
static guint32
get_next_placing (guint32 placing)
{
  guint32 carried = placing + (placing & -placing);

  return carried | (placing ^ carried) >> 2 >> __builtin_ctz (placing);
}

guint32 *
ck_material_list_placings (CkMaterial material, CkGroup group)
{
  guint length = ck_material_count_placings (material, group);
  guint32 *placings = g_new (guint32, length);

  placings[0] = (1U << material.counts[group]) - 1;
  for (guint i = 1; i < length; i++)
    placings[i] = get_next_placing (placings[i - 1]);

  return placings;
}
