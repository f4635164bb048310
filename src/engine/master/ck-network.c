/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/master/ck-network.h"

/* Each is named after a rule set. */
static const struct
{
  const char *name;
  gsize length;
  const char *bytes;
} files[] = {
#include "engine/master/ck-network-files.h"
};

/* A file holds the members in this order, as little-endian numbers: the first layer's weights for
 * as many inputs as the board has, its biases, and then each head. */
typedef struct
{
  gsize offset;
  gsize length;
  gsize number_size;
} Member;

#define HEAD_MEMBER(name, type)                                                                    \
  {                                                                                                \
    offsetof (CkNetworkHead, name), sizeof ((CkNetworkHead *) NULL)->name, sizeof (type)           \
  }

static const Member head_members[] = {
  HEAD_MEMBER (second_weights, gint8),  HEAD_MEMBER (second_biases, gint32),
  HEAD_MEMBER (third_weights, gint16),  HEAD_MEMBER (third_biases, gint32),
  HEAD_MEMBER (output_weights, gint32), HEAD_MEMBER (output_bias, gint32),
};

#define N_MEMBERS (2 + CK_NETWORK_PHASES * G_N_ELEMENTS (head_members))

/* Returns the length of the file. */
static gsize
list_members (CkVariant variant, Member *members)
{
  gsize n_inputs = (gsize) CK_N_PLANES * ck_variant_get_grid (variant)->n_squares;
  gsize row = CK_NETWORK_FIRST * sizeof (gint16);
  gsize total = (n_inputs + 1) * row;

  *members++ = (Member){ offsetof (CkNetwork, first_weights), n_inputs * row, sizeof (gint16) };
  *members++ = (Member){ offsetof (CkNetwork, first_biases), row, sizeof (gint16) };

  for (int phase = 0; phase < CK_NETWORK_PHASES; phase++)
    for (gsize i = 0; i < G_N_ELEMENTS (head_members); i++, members++)
      {
        *members = head_members[i];
        members->offset += offsetof (CkNetwork, heads) + phase * sizeof (CkNetworkHead);
        total += members->length;
      }

  return total;
}

static void
copy_little_endian (guint8 *to, const guint8 *from, const Member *member)
{
  gsize reversal = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 0 : member->number_size - 1;

  for (gsize i = 0; i < member->length; i++)
    to[i] = from[i ^ reversal];
}

gboolean
ck_network_read (CkNetwork *self, CkVariant variant, GBytes *bytes)
{
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  Member members[N_MEMBERS];

  if (list_members (variant, members) != g_bytes_get_size (bytes))
    return FALSE;

  for (gsize i = 0; i < N_MEMBERS; data += members[i++].length)
    copy_little_endian ((guint8 *) self + members[i].offset, data, &members[i]);

  return TRUE;
}

GBytes *
ck_network_write (const CkNetwork *self, CkVariant variant)
{
  Member members[N_MEMBERS];
  gsize length = list_members (variant, members);
  guint8 *data = g_malloc (length);

  for (gsize i = 0, done = 0; i < N_MEMBERS; done += members[i++].length)
    copy_little_endian (data + done, (const guint8 *) self + members[i].offset, &members[i]);

  return g_bytes_new_take (data, length);
}

/* Pool, Russian and Brazilian differ only in which captures are legal, and share what they learnt.
 */
static CkVariant
get_owner (CkVariant variant)
{
  return variant == CK_VARIANT_POOL || variant == CK_VARIANT_BRAZILIAN ? CK_VARIANT_RUSSIAN
                                                                       : variant;
}

static GBytes *
find_file (CkVariant owner)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    if (g_str_equal (files[i].name, ck_variant_to_nick (owner)))
      return g_bytes_new_static (files[i].bytes, files[i].length);

  return g_bytes_new (NULL, 0);
}

const CkNetwork *
ck_network_get (CkVariant variant)
{
  /* Untouched, these take no memory. */
  static CkNetwork networks[CK_N_VARIANTS];
  static gsize are_read[CK_N_VARIANTS];
  CkVariant owner = get_owner (variant);

  if (g_once_init_enter (&are_read[owner]))
    {
      g_autoptr (GBytes) bytes = find_file (owner);

      if (!ck_network_read (&networks[owner], owner, bytes))
        g_error ("The %s network was not built into the program", ck_variant_to_nick (owner));

      g_once_init_leave (&are_read[owner], TRUE);
    }

  return &networks[owner];
}
