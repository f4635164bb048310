/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/book/ck-book.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/ck-movegen.h"

#define MAGIC "CkBook1"

/* Support is stored in steps of half a doubling. The first step stands for anything less. */
#define SUPPORT_UNIT 4096
#define MAX_SUPPORT_STEP 31

/* A file is a header, the positions in the order of their keys, and then the moves of each in
 * turn. Numbers are big-endian. */
typedef struct
{
  char magic[sizeof MAGIC];
  guint8 n_positions[4];
  guint8 n_moves[4];
} Header;

typedef struct
{
  guint8 men[CK_N_SIDES][4];
  guint8 turn;
} Key;

typedef struct
{
  Key key;
  guint8 first_move[3];
} StoredPosition;

/* From the highest: five bits each for the two squares and the support, and nine for the score. */
typedef struct
{
  guint8 bits[3];
} StoredMove;

G_STATIC_ASSERT (sizeof (Header) == 16 && sizeof (StoredPosition) == 12 &&
                 sizeof (StoredMove) == 3);

struct _CkBook
{
  GBytes *bytes;
  const StoredPosition *positions;
  const StoredMove *moves;
  guint n_positions;
  guint n_moves;
};

static const struct
{
  const char *name;
  gsize length;
  const char *bytes;
} files[] = {
#include "engine/book/ck-book-file.h"
};

#define READ(field) read_number (field, sizeof (field))
#define WRITE(field, number) write_number (field, sizeof (field), number)

static guint32
read_number (const guint8 *bytes, gsize length)
{
  guint32 number = 0;

  for (gsize i = 0; i < length; i++)
    number = number << 8 | bytes[i];

  return number;
}

static void
write_number (guint8 *bytes, gsize length, guint32 number)
{
  for (gsize i = length; i-- > 0; number >>= 8)
    bytes[i] = number & 0xFF;
}

static Key
make_key (const CkPosition *position)
{
  Key key = { .turn = position->turn };

  for (int side = 0; side < CK_N_SIDES; side++)
    WRITE (key.men[side], position->pieces[side]);

  return key;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key));
}

static guint32
pack_ends (CkMove move)
{
  return (move.from - 1) << 5 | (move.to - 1);
}

static StoredMove
pack_move (const CkBookMove *move)
{
  double doublings = log2 ((double) MAX (move->support, SUPPORT_UNIT) / SUPPORT_UNIT);
  guint32 step = MIN ((guint32) (2 * doublings), MAX_SUPPORT_STEP);
  guint32 score = CLAMP (move->score, -CK_BOOK_MAX_SCORE, CK_BOOK_MAX_SCORE) + CK_BOOK_MAX_SCORE;
  StoredMove stored;

  WRITE (stored.bits, pack_ends (move->move) << 14 | step << 9 | score);

  return stored;
}

/* FALSE unless the squares are the ends of exactly one legal move. */
static gboolean
unpack_move (const StoredMove *stored, const CkMoveList *legal, CkBookMove *move)
{
  guint32 bits = READ (stored->bits);
  guint32 step = bits >> 9 & 0x1F;
  int n_matches = 0;

  move->score = (int) (bits & 0x1FF) - CK_BOOK_MAX_SCORE;
  move->support = step > 0 ? (guint64) (SUPPORT_UNIT * exp2 (step / 2.0)) : 0;

  for (int i = 0; i < legal->length; i++)
    if (pack_ends (legal->moves[i]) == bits >> 14)
      {
        move->move = legal->moves[i];
        n_matches++;
      }

  return n_matches == 1;
}

gboolean
ck_book_can_hold (const CkPosition *position)
{
  return position->variant == CK_VARIANT_ENGLISH && position->kings == 0;
}

static gpointer
open_default (gpointer unused)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (files[0].bytes, files[0].length);

  return ck_book_new (bytes);
}

const CkBook *
ck_book_get_default (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_default, NULL);
}

static gboolean
is_whole (const Header *header, gsize length)
{
  return length >= sizeof (Header) && memcmp (header->magic, MAGIC, sizeof MAGIC) == 0 &&
         length == sizeof (Header) +
                       (guint64) READ (header->n_positions) * sizeof (StoredPosition) +
                       (guint64) READ (header->n_moves) * sizeof (StoredMove);
}

CkBook *
ck_book_new (GBytes *bytes)
{
  CkBook *self = g_new0 (CkBook, 1);
  gsize length;
  const Header *header = g_bytes_get_data (bytes, &length);

  self->bytes = g_bytes_ref (bytes);

  if (is_whole (header, length))
    {
      self->n_positions = READ (header->n_positions);
      self->n_moves = READ (header->n_moves);
      self->positions = (const StoredPosition *) (header + 1);
      self->moves = (const StoredMove *) (self->positions + self->n_positions);
    }

  return self;
}

void
ck_book_free (CkBook *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

guint
ck_book_count_positions (const CkBook *self)
{
  return self->n_positions;
}

static const StoredPosition *
find_position (const CkBook *self, const CkPosition *position)
{
  Key key = make_key (position);

  if (self->n_positions == 0 || !ck_book_can_hold (position))
    return NULL;

  return bsearch (&key, self->positions, self->n_positions, sizeof (StoredPosition), compare_keys);
}

gboolean
ck_book_look_up (const CkBook *self, const CkPosition *position, CkBookEntry *entry)
{
  const StoredPosition *stored = find_position (self, position);
  CkMoveList legal;
  guint first, end;

  if (stored == NULL)
    return FALSE;

  first = READ (stored->first_move);
  end = stored + 1 < self->positions + self->n_positions ? READ (stored[1].first_move)
                                                         : self->n_moves;
  if (first >= end || end > self->n_moves || end - first > CK_BOOK_MAX_MOVES)
    return FALSE;

  ck_generate_moves (position, &legal);
  entry->position = *position;
  entry->length = (int) (end - first);

  for (int i = 0; i < entry->length; i++)
    if (!unpack_move (&self->moves[first + i], &legal, &entry->moves[i]) ||
        (i > 0 && entry->moves[i].score > entry->moves[i - 1].score))
      return FALSE;

  return TRUE;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  Key one = make_key (&((const CkBookEntry *) a)->position);
  Key other = make_key (&((const CkBookEntry *) b)->position);

  return compare_keys (&one, &other);
}

GBytes *
ck_book_write (GArray *entries)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();
  Header header = { MAGIC };

  g_array_sort (entries, compare_entries);

  for (guint i = 0; i < entries->len; i++)
    {
      const CkBookEntry *entry = &g_array_index (entries, CkBookEntry, i);
      StoredPosition stored = { make_key (&entry->position) };

      WRITE (stored.first_move, moves->len / sizeof (StoredMove));
      g_byte_array_append (file, (const guint8 *) &stored, sizeof stored);

      for (int j = 0; j < entry->length; j++)
        {
          StoredMove move = pack_move (&entry->moves[j]);

          g_byte_array_append (moves, move.bits, sizeof move);
        }
    }

  WRITE (header.n_positions, entries->len);
  WRITE (header.n_moves, moves->len / sizeof (StoredMove));
  g_byte_array_prepend (file, (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, moves->data, moves->len);

  return g_byte_array_free_to_bytes (file);
}
