/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/endings/ck-ending-table.h"

#include <string.h>

gsize
ck_ending_table_measure (guint n_pages)
{
  gsize starts_per_page = CK_ENDING_TABLE_PAGE_SIZE / sizeof (guint32);

  return sizeof (CkEndingTableHeader) +
         (n_pages + (n_pages + starts_per_page - 1) / starts_per_page) * CK_ENDING_TABLE_PAGE_SIZE;
}

/* GChecksum would take a tenth of a second over all the tables, each time that they are opened. */
guint64
ck_ending_table_compute_checksum (const CkEndingTableHeader *header)
{
  const char *bytes = (const char *) header;
  gsize size = ck_ending_table_measure (GUINT32_FROM_LE (header->n_pages));
  guint64 sum = size;

  for (gsize i = G_STRUCT_OFFSET (CkEndingTableHeader, material); i < size; i += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, bytes + i, sizeof word);
      sum = (sum ^ GUINT64_FROM_LE (word)) * 0x9E3779B97F4A7C15U;
      sum ^= sum >> 32;
    }

  return sum;
}

void
ck_ending_table_measure_symbols (const CkEndingTableHeader *header, guint *lengths)
{
  for (int symbol = 0; symbol < CK_ENDING_TABLE_N_SYMBOLS; symbol++)
    lengths[symbol] = symbol < CK_N_WORTHS
                          ? 1
                          : lengths[header->pairs[symbol][0]] + lengths[header->pairs[symbol][1]];
}

/* Whatever else a table holds, looking a position up then stays inside it. */
static gboolean
is_well_formed (const CkEndingTableHeader *header)
{
  for (CkGroup group = 0; group < CK_N_GROUPS; group++)
    if (header->material.counts[group] > CK_MATERIAL_MAX_PER_SIDE ||
        header->order[group] >= CK_N_GROUPS)
      return FALSE;

  for (int symbol = CK_N_WORTHS; symbol < CK_ENDING_TABLE_N_SYMBOLS; symbol++)
    if (header->pairs[symbol][0] >= symbol || header->pairs[symbol][1] >= symbol)
      return FALSE;

  return header->n_pages != 0;
}

static gboolean
is_intact (const CkEndingTableHeader *header, gsize room)
{
  return room >= sizeof *header &&
         memcmp (header->magic, CK_ENDING_TABLE_MAGIC, sizeof header->magic) == 0 &&
         GUINT32_FROM_LE (header->n_pages) <= room / CK_ENDING_TABLE_PAGE_SIZE &&
         ck_ending_table_measure (GUINT32_FROM_LE (header->n_pages)) <= room &&
         GUINT64_FROM_LE (header->checksum) == ck_ending_table_compute_checksum (header) &&
         is_well_formed (header);
}

CkEndingTable *
ck_ending_table_new (GBytes *bytes, gsize offset)
{
  const CkEndingTableHeader *header = g_bytes_get_region (bytes, sizeof *header, offset, 1);
  guint stride = 1;
  CkEndingTable *table;

  if (header == NULL || !is_intact (header, g_bytes_get_size (bytes) - offset))
    return NULL;

  table = g_new0 (CkEndingTable, 1);
  table->n_pages = GUINT32_FROM_LE (header->n_pages);
  table->bytes = g_bytes_new_from_bytes (bytes, offset, ck_ending_table_measure (table->n_pages));
  table->header = header;
  table->pages = (const guint8 *) (header + 1);
  table->starts =
      (gconstpointer) (table->pages + (gsize) table->n_pages * CK_ENDING_TABLE_PAGE_SIZE);
  ck_ending_table_measure_symbols (header, table->lengths);

  for (int symbol = 0; symbol < CK_ENDING_TABLE_N_SYMBOLS; symbol++)
    {
      const guint8 *pair = header->pairs[symbol];
      gboolean is_run = symbol >= CK_N_WORTHS && table->plain[pair[0]] < CK_N_WORTHS &&
                        table->plain[pair[0]] == table->plain[pair[1]];

      table->plain[symbol] = is_run ? table->plain[pair[0]] : symbol;
    }

  for (int digit = 0; digit < CK_N_GROUPS; digit++)
    {
      table->strides[header->order[digit]] = stride;
      stride *= ck_material_count_placings (header->material, header->order[digit]);
    }

  return table;
}

void
ck_ending_table_free (CkEndingTable *table)
{
  g_bytes_unref (table->bytes);
  g_free (table);
}

static inline gsize
find_page (const CkEndingTable *table, guint index)
{
  gsize page = 0;

  for (gsize length = table->n_pages; length > 1; length -= length / 2)
    page += GUINT32_FROM_LE (table->starts[page + length / 2]) <= index ? length / 2 : 0;

  return page;
}

CkWorth
ck_ending_table_look_up (const CkEndingTable *table, const CkAddress *address)
{
  const guint8 *next, *last;
  guint index = 0;
  gsize page;
  int symbol;

  for (CkGroup group = 0; group < CK_N_GROUPS; group++)
    index += address->ranks[group] * table->strides[group];

  page = find_page (table, index);
  index -= GUINT32_FROM_LE (table->starts[page]);
  next = table->pages + page * CK_ENDING_TABLE_PAGE_SIZE;
  last = next + CK_ENDING_TABLE_PAGE_SIZE - 1;

  for (; index >= table->lengths[*next] && next < last; next++)
    index -= table->lengths[*next];

  for (symbol = table->plain[*next]; symbol >= CK_N_WORTHS;)
    {
      const guint8 *pair = table->header->pairs[symbol];
      gboolean is_in_second = index >= table->lengths[pair[0]];

      index -= is_in_second ? table->lengths[pair[0]] : 0;
      symbol = table->plain[pair[is_in_second]];
    }

  return CK_WORTH_LOSS + symbol;
}
