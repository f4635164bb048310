/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-reader.h"

/* The most text that a decoder holds back, and that it makes of one byte. */
#define MAX_HELD_BYTES 16
#define MAX_GROWTH 4
/* So many blanks after the last byte bring out all that a decoder holds back. */
#define FLUSH_BYTES 8
#define BUFFER_BYTES 4096

static gboolean
start_decoder (const CkPdnText *self, CkPdnDecoder *decoder, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (self->bytes, &size);

  return (self->encoding == NULL || ck_pdn_decoder_set_encoding (decoder, self->encoding, error)) &&
         ck_pdn_decoder_start (decoder, data, size, error);
}

gboolean
ck_pdn_text_init (CkPdnText *self, GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (GByteArray) raw = g_bytes_unref_to_array (g_bytes_ref (bytes));

  *self = (CkPdnText){ g_bytes_ref (bytes), g_string_sized_new (raw->len), g_strdup (encoding) };

  return start_decoder (self, &self->decoder, error) &&
         ck_pdn_decoder_decode (&self->decoder, raw, TRUE, self->text, error);
}

void
ck_pdn_text_clear (CkPdnText *self)
{
  g_bytes_unref (self->bytes);
  g_string_free (self->text, TRUE);
  g_free (self->encoding);
  ck_pdn_decoder_clear (&self->decoder);
}

guint
ck_pdn_text_get_end (const CkPdnText *self)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (self->bytes, &size);
  guint end = self->text->len;

  /* Each was decoded as a blank. Among wide characters, only a last odd byte is padding. */
  if (self->decoder.detected != NULL)
    return end - size % 2;

  for (; end > 0 && self->text->str[end - 1] == ' ' && strchr ("\x1A", data[size - 1]); size--)
    end--;

  return end;
}

/* Decodes again, in steps that shrink to single bytes as an offset comes near. */
void
ck_pdn_text_locate (const CkPdnText *self, gsize *offsets, guint n_offsets)
{
  g_autoptr (GByteArray) held = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  CkPdnDecoder decoder = { 0 };
  gsize size;
  const guint8 *data = g_bytes_get_data (self->bytes, &size);
  gsize n_fed = 0;
  gsize n_decoded = 0;
  gsize found = 0;

  start_decoder (self, &decoder, NULL);

  for (guint i = 0; i < n_offsets; i++)
    {
      while (n_decoded <= offsets[i] && n_fed < size + FLUSH_BYTES)
        {
          gsize distance = MAX (offsets[i] - n_decoded, MAX_HELD_BYTES) - MAX_HELD_BYTES;
          gsize step = n_fed < size ? CLAMP (distance / MAX_GROWTH, 1, size - n_fed) : 1;

          found = MIN (n_fed - held->len, size);
          g_byte_array_append (held, n_fed < size ? data + n_fed : (const guint8 *) " ", step);
          n_fed += step;

          ck_pdn_decoder_decode (&decoder, held, FALSE, g_string_truncate (text, 0), NULL);
          n_decoded += text->len;
        }

      offsets[i] = offsets[i] < self->text->len ? found : size;
    }

  ck_pdn_decoder_clear (&decoder);
}

/* In a file that is partly UTF-8, a character that only that can spell is written as it was read.
 */
static GHashTable *
list_mixed_characters (const CkPdnText *self)
{
  GHashTable *characters = g_hash_table_new (NULL, NULL);

  for (const char *c = self->text->str; self->decoder.n_windows_1252 > 0 && *c != '\0';
       c = g_utf8_next_char (c))
    if ((guchar) *c > G_MAXINT8)
      g_hash_table_add (characters, GUINT_TO_POINTER (g_utf8_get_char (c)));

  return characters;
}

/* Returns where it stopped: at the end, or at a character that does not fit. */
static char *
convert_some (GIConv converter, char *in, const char *end, GByteArray *bytes)
{
  gsize n_in = end - in;
  gboolean goes_on;

  do
    {
      char buffer[BUFFER_BYTES];
      char *out = buffer;
      gsize n_free = sizeof buffer;
      gboolean is_flushing = n_in == 0;
      gsize n_inexact = g_iconv (converter, is_flushing ? NULL : &in, &n_in, &out, &n_free);

      goes_on = n_inexact == (gsize) -1 ? errno == E2BIG : !is_flushing;
      g_byte_array_append (bytes, (const guint8 *) buffer, sizeof buffer - n_free);
    }
  while (goes_on);

  return in;
}

static gboolean
convert (const CkPdnText *self, GIConv converter, GString *text, GByteArray *bytes, GError **error)
{
  g_autoptr (GHashTable) mixed = NULL;
  const char *end = text->str + text->len;

  for (char *at = text->str; (at = convert_some (converter, at, end, bytes)) < end;
       at = g_utf8_next_char (at))
    {
      g_autofree char *misfit = g_strndup (at, g_utf8_next_char (at) - at);

      if (mixed == NULL)
        mixed = list_mixed_characters (self);

      if (!g_hash_table_contains (mixed, GUINT_TO_POINTER (g_utf8_get_char (at))))
        {
          g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING,
                       /* Translators: a character, then an encoding, such as “Windows-1252” */
                       _ ("The character “%1$s” cannot be written in the file’s encoding, %2$s"),
                       misfit, ck_pdn_decoder_get_encoding (&self->decoder));
          return FALSE;
        }

      g_byte_array_append (bytes, (const guint8 *) misfit, strlen (misfit));
    }

  return TRUE;
}

GBytes *
ck_pdn_text_encode (const CkPdnText *self, const char *text, GError **error)
{
  const char *encoding = ck_pdn_decoder_get_encoding (&self->decoder);
  const char *line_end = ck_pdn_decoder_get_line_end (&self->decoder);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GIConv converter = g_iconv_open (encoding, "UTF-8");
  gboolean fits;

  if ((gintptr) converter == -1)
    {
      g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING, _ ("The encoding “%s” is not known"),
                   encoding);
      return NULL;
    }

  for (const char *c = text; *c != '\0'; c++)
    g_string_append_len (lines, *c == '\n' ? line_end : c, *c == '\n' ? -1 : 1);

  fits = convert (self, converter, lines, bytes, error);
  g_iconv_close (converter);

  return fits ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
