/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/pdn/ck-pdn-source.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES (32 * 1024)
#define SAMPLE_BYTES 512
#define MAX_CHARACTER_BYTES 4
#define BYTE_ORDER_MARK 0xFEFF
#define REPLACEMENT_CHARACTER 0xFFFD

void
ck_pdn_source_init (CkPdnSource *source, CkPdnReadFunc read, gpointer user_data)
{
  *source = (CkPdnSource){
    .text = "",
    .line = 1,
    .read = read,
    .user_data = user_data,
    .raw = g_byte_array_new (),
    .decoded = g_string_new (NULL),
  };
}

void
ck_pdn_source_clear (CkPdnSource *source)
{
  g_clear_error (&source->error);
  g_byte_array_unref (source->raw);
  g_string_free (source->decoded, TRUE);
}

static void
read_chunk (CkPdnSource *source)
{
  guint n_kept = source->raw->len;
  gssize n_read;

  g_byte_array_set_size (source->raw, n_kept + CHUNK_BYTES);
  n_read =
      source->read (source->user_data, source->raw->data + n_kept, CHUNK_BYTES, &source->error);
  source->is_exhausted = n_read <= 0;

  n_read = MAX (n_read, 0);
  g_byte_array_set_size (source->raw, n_kept + (guint) n_read);
  source->n_bytes_read += n_read;

  if (source->error == NULL)
    ck_pdn_check_file_size (source->n_bytes_read, &source->error);
}

/* Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII characters. */
static CkPdnEncoding
detect_encoding (const guint8 *bytes, guint length)
{
  guint n_zeros[2] = { 0, 0 };
  guint n_controls = 0;

  if (length >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE)
    return CK_PDN_ENCODING_UTF16_LE;
  if (length >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF)
    return CK_PDN_ENCODING_UTF16_BE;

  /* Old systems pad a file to the end of its last block. */
  while (length > 2 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1A'))
    length--;

  for (guint i = 0; i < length; i++)
    {
      n_zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
      n_controls += bytes[i] < ' ' && !g_ascii_isspace (bytes[i]) ? 1 : 0;
    }

  if (n_zeros[1] > length / 4 && n_zeros[0] <= length / 32)
    return CK_PDN_ENCODING_UTF16_LE;
  if (n_zeros[0] > length / 4 && n_zeros[1] <= length / 32)
    return CK_PDN_ENCODING_UTF16_BE;

  return n_controls <= 1 + length / 32 ? CK_PDN_ENCODING_BYTES : CK_PDN_ENCODING_UNKNOWN;
}

static guint
decode_byte_sequence (const guint8 *bytes, guint length, gunichar *c)
{
  /* Files that pass for Latin-1 use these codes as Windows does. */
  static const char windows_1252[] = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

  *c = bytes[0];
  if (*c < 0x80)
    return 1;

  *c = g_utf8_get_char_validated ((const char *) bytes, length);
  if (g_unichar_validate (*c))
    return g_utf8_skip[bytes[0]];

  *c = bytes[0];
  if (*c < 0xA0)
    *c = g_utf8_get_char (g_utf8_offset_to_pointer (windows_1252, *c - 0x80));

  return 1;
}

static guint
decode_utf16 (const guint8 *bytes, guint length, gboolean is_big_endian, gunichar *c)
{
  guint high = is_big_endian ? 0 : 1;
  gunichar first = length >= 2 ? bytes[high] << 8 | bytes[1 - high] : ' ';
  gunichar second = length >= 4 ? bytes[2 + high] << 8 | bytes[3 - high] : 0;

  if ((first & 0xFC00) == 0xD800 && (second & 0xFC00) == 0xDC00)
    {
      *c = 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
      return 4;
    }

  *c = g_unichar_validate (first) ? first : REPLACEMENT_CHARACTER;

  return MIN (length, 2);
}

static void
append_character (CkPdnSource *source, gunichar c)
{
  if (c >= ' ' && c <= '~')
    g_string_append_c (source->decoded, (char) c);
  else if (c == '\r' || c == '\n')
    g_string_append (source->decoded, c == '\n' && source->is_after_return ? "" : "\n");
  else if (c != BYTE_ORDER_MARK)
    g_string_append_unichar (source->decoded, g_unichar_iscntrl (c) ? ' ' : c);

  source->is_after_return = c == '\r';
}

static void
decode_chunk (CkPdnSource *source)
{
  const GByteArray *raw = source->raw;
  guint n_needed = source->is_exhausted ? 1 : MAX_CHARACTER_BYTES;
  guint at = 0;

  while (at + n_needed <= raw->len)
    {
      gunichar c;

      if (source->encoding == CK_PDN_ENCODING_BYTES)
        at += decode_byte_sequence (raw->data + at, raw->len - at, &c);
      else
        at += decode_utf16 (raw->data + at, raw->len - at,
                            source->encoding == CK_PDN_ENCODING_UTF16_BE, &c);

      append_character (source, c);
    }

  g_byte_array_remove_range (source->raw, 0, at);
}

static void
extend (CkPdnSource *source)
{
  g_string_erase (source->decoded, 0, (gssize) (source->decoded->len - source->length));
  read_chunk (source);

  if (source->error == NULL && source->encoding == CK_PDN_ENCODING_UNKNOWN &&
      (source->raw->len >= SAMPLE_BYTES || source->is_exhausted))
    {
      source->encoding = detect_encoding (source->raw->data, MIN (source->raw->len, SAMPLE_BYTES));

      if (source->encoding == CK_PDN_ENCODING_UNKNOWN)
        g_set_error_literal (&source->error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN,
                             _ ("This is not PDN: it is not text"));
    }

  if (source->encoding != CK_PDN_ENCODING_UNKNOWN)
    decode_chunk (source);

  source->text = source->decoded->str;
  source->length = source->decoded->len;
}

gboolean
ck_pdn_source_reach (CkPdnSource *source, guint offset)
{
  while (offset >= source->length && !source->is_exhausted && source->error == NULL)
    if (offset <= CK_PDN_MAX_ENTRY_BYTES)
      extend (source);
    else
      ck_pdn_source_refuse (source, 0, _ ("An entry has too many bytes"), CK_PDN_MAX_ENTRY_BYTES);

  return offset < source->length;
}

void
ck_pdn_source_drop (CkPdnSource *source, guint offset)
{
  source->line = ck_pdn_source_get_line (source, offset);
  source->text += offset;
  source->length -= offset;
}

guint
ck_pdn_source_get_line (const CkPdnSource *source, guint offset)
{
  guint line = source->line;

  for (guint i = 0; i < offset; i++)
    line += source->text[i] == '\n' ? 1 : 0;

  return line;
}

void
ck_pdn_source_refuse (CkPdnSource *source, guint offset, const char *cause, gsize limit)
{
  if (source->error == NULL)
    g_set_error (&source->error, CK_PDN_ERROR, CK_PDN_ERROR_LIMIT,
                 /* Translators: %s is a sentence such as “A game has too many moves” */
                 _ ("Line %u: %s (the limit is %u)"), ck_pdn_source_get_line (source, offset),
                 cause, (guint) limit);
}
