/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-decoder.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-reader.h"

#define SAMPLE_BYTES 512
#define BUFFER_BYTES 4096
#define MAX_CHARACTER_BYTES 4
#define BYTE_ORDER_MARK 0xFEFF
#define REPLACEMENT_CHARACTER 0xFFFD

static gboolean
open_converter (CkPdnDecoder *decoder, const char *encoding, GError **error)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding);

  if ((gintptr) converter != -1)
    decoder->converter = converter;

  /* To iconv an empty name is the locale's encoding. */
  if (decoder->converter != NULL && *encoding != '\0')
    return TRUE;

  g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING, _ ("The encoding “%s” is not known"),
               encoding);

  return FALSE;
}

gboolean
ck_pdn_decoder_set_encoding (CkPdnDecoder *decoder, const char *encoding, GError **error)
{
  g_return_val_if_fail (decoder->encoding == NULL && !decoder->has_started, FALSE);

  decoder->encoding = g_strdup (encoding);

  return open_converter (decoder, encoding, error);
}

void
ck_pdn_decoder_clear (CkPdnDecoder *decoder)
{
  g_free (decoder->encoding);
  if (decoder->converter != NULL)
    g_iconv_close (decoder->converter);
}

static gboolean
starts_with (const guint8 *bytes, guint length, const char *signature)
{
  return length >= strlen (signature) && memcmp (bytes, signature, strlen (signature)) == 0;
}

static gboolean
check_not_compressed (const guint8 *bytes, guint length, GError **error)
{
  static const char *const formats[][2] = {
    { "PK\x03\x04", "ZIP" },
    { "PK\x05\x06", "ZIP" },
    { "\x1F\x8B", "gzip" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (starts_with (bytes, length, formats[i][0]))
      {
        g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN,
                     /* Translators: %s is “ZIP” or “gzip” */
                     _ ("This is a %s file: unpack it first"), formats[i][1]);
        return FALSE;
      }

  return TRUE;
}

/* A name such as “UTF-16” leaves the order of the bytes to the mark. */
static const char *
read_byte_order_mark (const guint8 *bytes, gsize length)
{
  if (length >= 4 && memcmp (bytes, "\xFF\xFE\0\0", 4) == 0)
    return "UTF-32LE";
  if (length >= 4 && memcmp (bytes, "\0\0\xFE\xFF", 4) == 0)
    return "UTF-32BE";
  if (starts_with (bytes, length, "\xFF\xFE"))
    return "UTF-16LE";

  return starts_with (bytes, length, "\xFE\xFF") ? "UTF-16BE" : NULL;
}

/* Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII characters. */
static gboolean
detect_encoding (CkPdnDecoder *decoder, const guint8 *bytes, guint length, GError **error)
{
  guint n_zeros[2] = { 0, 0 };
  guint n_controls = 0;

  if (decoder->detected != NULL)
    return open_converter (decoder, decoder->detected, error);

  /* Old systems pad a file to the end of its last block. */
  while (length > 2 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1A'))
    length--;

  for (guint i = 0; i < length; i++)
    {
      n_zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
      n_controls += bytes[i] < ' ' && !g_ascii_isspace (bytes[i]) ? 1 : 0;
    }

  if (n_zeros[1] > length / 4 && n_zeros[0] <= length / 32)
    decoder->detected = "UTF-16LE";
  if (n_zeros[0] > length / 4 && n_zeros[1] <= length / 32)
    decoder->detected = "UTF-16BE";
  if (decoder->detected != NULL)
    return open_converter (decoder, decoder->detected, error);
  if (n_controls <= 1 + length / 32)
    return TRUE;

  g_set_error_literal (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN,
                       _ ("This is not PDN: it is not text"));

  return FALSE;
}

static void
append_character (CkPdnDecoder *decoder, gunichar c, GString *text)
{
  if (c == '\r' || c == '\n')
    g_string_append (text, c == '\n' && decoder->is_after_return ? "" : "\n");
  else if (c != BYTE_ORDER_MARK)
    g_string_append_unichar (text, g_unichar_iscntrl (c) ? ' ' : c);

  decoder->is_after_return = c == '\r';
  decoder->n_returns += c == '\r' ? 1 : 0;
  decoder->n_feeds += c == '\n' ? 1 : 0;
}

/* Reads one character as UTF-8 if that is valid, and otherwise as Windows-1252. */
static guint
read_character (CkPdnDecoder *decoder, const guint8 *bytes, gsize length, gunichar *c)
{
  /* Files that pass for Latin-1 use these codes as Windows does. */
  static const char windows_1252[] = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

  *c = bytes[0];
  if (*c < 0x80)
    return 1;

  *c = g_utf8_get_char_validated ((const char *) bytes, (gssize) length);
  if (g_unichar_validate (*c))
    {
      decoder->n_utf8++;
      return g_utf8_skip[bytes[0]];
    }

  decoder->n_windows_1252 += decoder->converter == NULL ? 1 : 0;
  *c = bytes[0];
  if (*c < 0xA0)
    *c = g_utf8_get_char (g_utf8_offset_to_pointer (windows_1252, *c - 0x80));

  return 1;
}

/* Returns the number of bytes used. The last few wait, unless they end with a whole character. */
static gsize
append_bytes (CkPdnDecoder *decoder,
              const guint8 *bytes,
              gsize length,
              gboolean is_whole,
              GString *text)
{
  gsize n_needed = is_whole ? 1 : MAX_CHARACTER_BYTES;
  gsize at = 0;

  while (at + n_needed <= length)
    {
      gsize start = at;
      gunichar c;

      while (at + n_needed < length && g_ascii_isprint (bytes[at]))
        at++;
      g_string_append_len (text, (const char *) bytes + start, (gssize) (at - start));
      decoder->is_after_return = decoder->is_after_return && at == start;

      at += read_character (decoder, bytes + at, length - at, &c);
      append_character (decoder, c, text);
    }

  return at;
}

/* Without input, it takes the character that the converter may be holding back. Returns errno. */
static int
convert_some (CkPdnDecoder *decoder, char **in, gsize *n_in, GString *text)
{
  guint8 buffer[BUFFER_BYTES];
  char *out = (char *) buffer;
  gsize n_free = sizeof buffer;
  int code = g_iconv (decoder->converter, in, n_in, &out, &n_free) == (gsize) -1 ? errno : 0;

  append_bytes (decoder, buffer, sizeof buffer - n_free, TRUE, text);

  return code;
}

static gboolean
convert (CkPdnDecoder *decoder, GByteArray *bytes, gboolean are_last, GString *text, GError **error)
{
  char *in = (char *) bytes->data;
  gsize n_in = bytes->len;

  while (n_in > 0)
    {
      int code = convert_some (decoder, &in, &n_in, text);
      gsize n_damaged = MIN (n_in, sizeof (gunichar2));

      if (code == EINVAL && !are_last)
        break;
      if (code == 0 || code == E2BIG)
        continue;

      if (decoder->encoding != NULL)
        {
          g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING,
                       /* Translators: %s is the name of an encoding, such as “UTF-8” */
                       _ ("The text is not valid %s"), decoder->encoding);
          return FALSE;
        }

      /* Half a character of UTF-16 shows as damaged; a last odd byte is padding. */
      append_character (decoder, n_in > 1 ? REPLACEMENT_CHARACTER : ' ', text);
      in += n_damaged;
      n_in -= n_damaged;
    }

  if (are_last)
    convert_some (decoder, NULL, NULL, text);
  g_byte_array_remove_range (bytes, 0, bytes->len - n_in);

  return TRUE;
}

gboolean
ck_pdn_decoder_start (CkPdnDecoder *decoder, const guint8 *bytes, gsize length, GError **error)
{
  guint n_sampled = MIN (length, SAMPLE_BYTES);

  decoder->has_started = TRUE;
  decoder->detected = read_byte_order_mark (bytes, n_sampled);

  return check_not_compressed (bytes, n_sampled, error) &&
         (decoder->encoding != NULL || detect_encoding (decoder, bytes, n_sampled, error));
}

gboolean
ck_pdn_decoder_decode (CkPdnDecoder *decoder,
                       GByteArray *bytes,
                       gboolean are_last,
                       GString *text,
                       GError **error)
{
  if (!decoder->has_started)
    {
      if (bytes->len < SAMPLE_BYTES && !are_last)
        return TRUE;

      if (!ck_pdn_decoder_start (decoder, bytes->data, bytes->len, error))
        return FALSE;
    }

  if (decoder->converter != NULL)
    return convert (decoder, bytes, are_last, text, error);

  g_byte_array_remove_range (bytes, 0,
                             append_bytes (decoder, bytes->data, bytes->len, are_last, text));

  return TRUE;
}

const char *
ck_pdn_decoder_get_encoding (const CkPdnDecoder *decoder)
{
  if (decoder->detected != NULL)
    return decoder->detected;
  if (decoder->encoding != NULL)
    return decoder->encoding;

  return decoder->n_windows_1252 > decoder->n_utf8 ? "Windows-1252" : "UTF-8";
}

const char *
ck_pdn_decoder_get_line_end (const CkPdnDecoder *decoder)
{
  if (decoder->n_returns <= decoder->n_feeds / 2)
    return "\n";

  return decoder->n_feeds <= decoder->n_returns / 2 ? "\r" : "\r\n";
}
