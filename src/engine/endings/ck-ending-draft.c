/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compression: the order of the digits that gives the longest runs, then the runs as symbols, then
 * a new symbol for the commonest pair of neighbours, again and again. */

#include "engine/endings/ck-ending-draft.h"

#include <string.h>

#define CHUNK_LENGTH 2048
/* An order is judged by one chunk in so many. */
#define SAMPLE_SHARE 256
#define MIN_SAMPLES 16
#define N_POWERS 17

/* The symbols so far, and the text that is written in them. */
typedef struct
{
  CkEndingTableHeader header;
  int n_symbols;
  guint8 runs[CK_N_WORTHS][N_POWERS]; /* by the power of two that is their length; 0 until needed */
  GString *text;
} Packer;

typedef struct
{
  guint8 groups[CK_N_GROUPS];
} Order;

/* Copies up to a chunk of values from an index on, in some order, and returns how many. */
static guint
read_chunk (const CkEndingDraft *draft, Order order, guint index, guint8 *chunk)
{
  guint length = MIN (CHUNK_LENGTH, ck_material_count_indices (draft->material) - index);
  guint sizes[CK_N_GROUPS], strides[CK_N_GROUPS], digits[CK_N_GROUPS];
  guint offset = 0;

  for (int i = 0; i < CK_N_GROUPS; i++)
    {
      sizes[i] = ck_material_count_placings (draft->material, order.groups[i]);
      strides[i] = 1;
      for (CkGroup later = order.groups[i] + 1; later < CK_N_GROUPS; later++)
        strides[i] *= ck_material_count_placings (draft->material, later);

      digits[i] = index % sizes[i];
      index /= sizes[i];
      offset += digits[i] * strides[i];
    }

  for (guint done = 0; done < length;)
    {
      guint stretch = MIN (length - done, sizes[0] - digits[0]);

      for (guint i = 0; i < stretch; i++, offset += strides[0])
        chunk[done++] = draft->values[offset];

      digits[0] += stretch;
      for (int i = 0; i + 1 < CK_N_GROUPS && digits[i] == sizes[i]; i++)
        {
          digits[i] = 0;
          digits[i + 1]++;
          offset += strides[i + 1] - sizes[i] * strides[i];
        }
    }

  return length;
}

static guint
sample_runs (const CkEndingDraft *draft, Order order)
{
  guint n_indices = ck_material_count_indices (draft->material);
  guint n_chunks = n_indices / CHUNK_LENGTH + 1;
  guint n_samples = MIN (n_chunks, MAX (MIN_SAMPLES, n_chunks / SAMPLE_SHARE));
  guint n_runs = 0;

  for (guint sample = 0; sample < n_samples; sample++)
    {
      /* By the golden ratio, so as not to fall into step with a digit. */
      guint index = (guint64) (sample * 0x9E3779B9U) * n_indices >> 32;
      guint8 chunk[CHUNK_LENGTH];
      guint length = read_chunk (draft, order, index, chunk);
      guint8 current = 0;

      for (guint i = 0; i < length; i++)
        {
          guint8 value = chunk[i] & CK_ENDING_DRAFT_IS_KEPT ? chunk[i] : current;

          n_runs += value != current;
          current = value;
        }
    }

  return n_runs;
}

/* Whether each group comes once, with the empty ones last and in their own order. */
static gboolean
is_worth_trying (CkMaterial material, Order order)
{
  guint seen = 1U << order.groups[0];

  for (int i = 1; i < CK_N_GROUPS; i++)
    {
      seen |= 1U << order.groups[i];
      if (material.counts[order.groups[i - 1]] == 0 &&
          (material.counts[order.groups[i]] != 0 || order.groups[i] < order.groups[i - 1]))
        return FALSE;
    }

  return seen == (1U << CK_N_GROUPS) - 1;
}

static Order
choose_order (const CkEndingDraft *draft)
{
  guint fewest_runs = G_MAXUINT;
  Order best = { 0 };

  for (int code = 0; code <= G_MAXUINT8; code++)
    {
      Order order = { { code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6 } };
      guint n_runs =
          is_worth_trying (draft->material, order) ? sample_runs (draft, order) : G_MAXUINT;

      if (n_runs < fewest_runs)
        {
          fewest_runs = n_runs;
          best = order;
        }
    }

  return best;
}

static guint8
get_run_symbol (Packer *packer, guint8 worth_symbol, int power)
{
  guint8 *symbol = &packer->runs[worth_symbol][power];

  if (power == 0)
    return worth_symbol;

  if (*symbol == 0)
    {
      guint8 half = get_run_symbol (packer, worth_symbol, power - 1);

      *symbol = packer->n_symbols++;
      packer->header.pairs[*symbol][0] = packer->header.pairs[*symbol][1] = half;
    }

  return *symbol;
}

/* A run may end anywhere among the indices that are not kept, so it takes the roundest length,
 * which needs the fewest symbols. Returns that length. */
static guint
append_run (Packer *packer, guint8 value, guint shortest, guint longest)
{
  guint length = longest;

  while (length != 0 && (length & (length - 1)) >= shortest)
    length &= length - 1;

  for (guint left = length; left > 0;)
    {
      int power = MIN (g_bit_storage (left), N_POWERS) - 1;

      g_string_append_c (packer->text,
                         get_run_symbol (packer, value & CK_ENDING_DRAFT_WORTH_MASK, power));
      left -= 1U << power;
    }

  return length;
}

static void
append_runs (Packer *packer, const CkEndingDraft *draft, Order order)
{
  guint n_indices = ck_material_count_indices (draft->material);
  guint8 current = CK_ENDING_DRAFT_IS_KEPT;
  guint start = 0, end = 0;

  for (guint index = 0; index < n_indices;)
    {
      guint8 chunk[CHUNK_LENGTH];
      guint length = read_chunk (draft, order, index, chunk);

      for (guint i = 0; i < length; i++, index++)
        {
          /* Kept and different, in a single test that seldom holds. */
          if ((guint8) ((chunk[i] ^ current) - 1) < CK_ENDING_DRAFT_WORTH_MASK)
            {
              start += append_run (packer, current, end - start, index - start);
              current = chunk[i];
            }

          end = chunk[i] == current ? index + 1 : end;
        }
    }

  append_run (packer, current, n_indices - start, n_indices - start);
}

typedef guint PairCounts[CK_ENDING_TABLE_N_SYMBOLS][CK_ENDING_TABLE_N_SYMBOLS];

static void
find_commonest_pair (PairCounts counts, int n_symbols, guint8 *pair)
{
  guint most = 0;

  for (int first = 0; first < n_symbols; first++)
    for (int second = 0; second < n_symbols; second++)
      if (counts[first][second] > most)
        {
          most = counts[first][second];
          pair[0] = first;
          pair[1] = second;
        }
}

static void
replace_pair (GString *symbols, PairCounts counts, const guint8 *pair, guint8 symbol)
{
  guint8 *text = (guint8 *) symbols->str;
  gsize length = symbols->len, written = 0;
  guint8 first = pair[0], second = pair[1];

  for (gsize i = 0; i < length; i++)
    {
      if (((text[i] ^ first) | (text[i + 1] ^ second)) != 0 || i + 1 == length)
        {
          text[written++] = text[i];
          continue;
        }

      counts[first][second]--;
      if (written > 0)
        {
          counts[text[written - 1]][first]--;
          counts[text[written - 1]][symbol]++;
        }
      if (++i + 1 < length)
        {
          counts[second][text[i + 1]]--;
          counts[symbol][text[i + 1]]++;
        }
      text[written++] = symbol;
    }

  g_string_truncate (symbols, written);
}

static void
join_pairs (Packer *packer)
{
  GString *symbols = packer->text;
  g_autofree PairCounts *counts = g_new0 (PairCounts, 1);

  for (gsize i = 1; i < symbols->len; i++)
    (*counts)[(guint8) symbols->str[i - 1]][(guint8) symbols->str[i]]++;

  for (int symbol = packer->n_symbols; symbol < CK_ENDING_TABLE_N_SYMBOLS; symbol++)
    {
      find_commonest_pair (*counts, symbol, packer->header.pairs[symbol]);
      replace_pair (symbols, *counts, packer->header.pairs[symbol], symbol);
    }
}

static GBytes *
write_table (const CkEndingTableHeader *header, const GString *symbols)
{
  guint n_pages = (symbols->len + CK_ENDING_TABLE_PAGE_SIZE - 1) / CK_ENDING_TABLE_PAGE_SIZE;
  CkEndingTableHeader *table = g_malloc0 (ck_ending_table_measure (n_pages));
  guint8 *pages = (guint8 *) (table + 1);
  guint32 *starts = (gpointer) (pages + (gsize) n_pages * CK_ENDING_TABLE_PAGE_SIZE);
  guint lengths[CK_ENDING_TABLE_N_SYMBOLS];
  guint index = 0;

  *table = *header;
  table->n_pages = GUINT32_TO_LE (n_pages);
  memcpy (pages, symbols->str, symbols->len);
  ck_ending_table_measure_symbols (header, lengths);

  for (gsize i = 0; i < symbols->len; index += lengths[pages[i++]])
    if (i % CK_ENDING_TABLE_PAGE_SIZE == 0)
      starts[i / CK_ENDING_TABLE_PAGE_SIZE] = GUINT32_TO_LE (index);

  table->checksum = GUINT64_TO_LE (ck_ending_table_compute_checksum (table));

  return g_bytes_new_take (table, ck_ending_table_measure (n_pages));
}

GBytes *
ck_ending_draft_pack (const CkEndingDraft *draft)
{
  Order order = choose_order (draft);
  g_autoptr (GString) text = g_string_new (NULL);
  Packer packer = { .n_symbols = CK_N_WORTHS, .text = text };
  CkEndingTableHeader *header = &packer.header;

  memcpy (header->magic, CK_ENDING_TABLE_MAGIC, sizeof header->magic);
  memcpy (header->order, order.groups, sizeof header->order);
  header->material = draft->material;
  header->longest_wait = GUINT32_TO_LE (draft->longest_wait);
  for (int i = 0; i < CK_N_WORTHS; i++)
    header->totals[i] = GUINT32_TO_LE (draft->totals[i]);

  append_runs (&packer, draft, order);
  join_pairs (&packer);

  return write_table (header, text);
}
