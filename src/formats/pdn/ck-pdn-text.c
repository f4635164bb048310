/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-text.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-reader.h"

/* The most text that a decoder holds back, and that it makes of one byte. */
#define MAX_HELD_BYTES 16
#define MAX_GROWTH 4
/* So many blanks after the last byte bring out all that a decoder holds back. */
#define FLUSH_BYTES 8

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

GBytes *
ck_pdn_text_encode (const CkPdnText *self, const char *text, GError **error)
{
  const char *encoding = ck_pdn_decoder_get_encoding (&self->decoder);
  g_auto (GStrv) lines = g_strsplit_set (text, "\n", -1);
  g_autofree char *joined = g_strjoinv (ck_pdn_decoder_get_line_end (&self->decoder), lines);
  g_autofree char *misfit = NULL;
  gsize n_read = 0;
  gsize size;
  char *data = g_convert (joined, -1, encoding, "UTF-8", &n_read, &size, NULL);

  if (data != NULL)
    return g_bytes_new_take (data, size);

  misfit = g_utf8_substring (joined + n_read, 0, joined[n_read] != '\0' ? 1 : 0);
  g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING,
               /* Translators: a character, then the name of an encoding, such as “Windows-1252” */
               _ ("The character “%1$s” cannot be written in the file’s encoding, %2$s"), misfit,
               encoding);

  return NULL;
}
