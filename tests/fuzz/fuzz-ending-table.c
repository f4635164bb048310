/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-fuzz.h"
#include "engine/endings/ck-ending-table.h"

#define N_LOOK_UPS 64

const char ck_fuzz_name[] = "ending-table";

/* The checksum is put right, or nothing would get past it. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  CkEndingTableHeader *header = g_memdup2 (data, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (header, size);
  g_autoptr (CkEndingTable) table = NULL;

  if (size >= sizeof *header && ck_ending_table_measure (GUINT32_FROM_LE (header->n_pages)) <= size)
    header->checksum = GUINT64_TO_LE (ck_ending_table_compute_checksum (header));

  table = ck_ending_table_new (bytes, 0);

  for (guint i = 0; table != NULL && i < N_LOOK_UPS; i++)
    {
      CkAddress address = { header->material };
      CkWorth worth;

      for (CkGroup group = 0; group < CK_N_GROUPS; group++)
        address.ranks[group] = i * 7919 % ck_material_count_placings (header->material, group);

      worth = ck_ending_table_look_up (table, &address);
      g_assert_true (worth >= CK_WORTH_LOSS && worth <= CK_WORTH_WIN);
    }

  return 0;
}
