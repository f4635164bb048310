/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-source.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES (32 * 1024)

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
  g_clear_error (&source->error_ahead);
  ck_pdn_decoder_clear (&source->decoder);
  g_byte_array_unref (source->raw);
  g_string_free (source->decoded, TRUE);
}

static void
read_chunk (CkPdnSource *source)
{
  guint n_kept = source->raw->len;
  gssize n_read;

  g_byte_array_set_size (source->raw, n_kept + CHUNK_BYTES);
  n_read = source->read (source->user_data, source->raw->data + n_kept, CHUNK_BYTES,
                         &source->error_ahead);
  source->is_exhausted = n_read <= 0;

  n_read = MAX (n_read, 0);
  g_byte_array_set_size (source->raw, n_kept + (guint) n_read);
  source->n_bytes_read += n_read;

  if (source->error_ahead == NULL)
    ck_pdn_check_file_size (source->n_bytes_read, &source->error_ahead);
}

/* Widens the window over what is decoded, as far as the section goes. */
static void
reveal (CkPdnSource *source)
{
  const char *hidden = source->text + source->length;
  const char *end = source->decoded->str + source->decoded->len;
  const char *stop = strstr (hidden, CK_PDN_SECTION_BREAK);

  source->is_at_break = stop != NULL;

  if (stop == NULL && !source->is_exhausted && source->error_ahead == NULL)
    {
      stop = strrchr (hidden, '\n');
      if (stop != NULL && !g_str_has_prefix (CK_PDN_SECTION_BREAK, stop))
        stop = NULL;
    }

  source->n_hidden = stop != NULL ? end - stop : 0;
  source->length = end - source->text - source->n_hidden;
}

static void
extend (CkPdnSource *source)
{
  g_string_erase (source->decoded, 0,
                  (gssize) (source->decoded->len - source->n_hidden - source->length));
  read_chunk (source);

  if (source->error_ahead == NULL)
    ck_pdn_decoder_decode (&source->decoder, source->raw, source->is_exhausted, source->decoded,
                           &source->error_ahead);

  source->text = source->decoded->str;
  reveal (source);
}

/* The entries before text that cannot be read stand, so its error waits until it is reached. */
static void
raise_error_ahead (CkPdnSource *source)
{
  const GError *error = source->error_ahead;

  if (g_error_matches (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING))
    /* Translators: %s is a sentence such as “The text is not valid UTF-8” */
    g_set_error (&source->error, error->domain, error->code, _ ("Line %u: %s"),
                 ck_pdn_source_get_line (source, source->length), error->message);
  else
    source->error = g_error_copy (error);
}

gboolean
ck_pdn_source_reach (CkPdnSource *source, guint offset)
{
  while (offset >= source->length && source->error == NULL && !source->is_at_break)
    if (source->error_ahead != NULL)
      raise_error_ahead (source);
    else if (source->is_exhausted)
      break;
    else if (offset <= CK_PDN_MAX_ENTRY_BYTES)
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
  source->place += offset;
}

gboolean
ck_pdn_source_cross_break (CkPdnSource *source)
{
  if (!source->is_at_break)
    return FALSE;

  source->length += strlen (CK_PDN_SECTION_BREAK);
  ck_pdn_source_drop (source, source->length);
  reveal (source);

  return TRUE;
}

guint
ck_pdn_source_count_breaks (const CkPdnSource *source, guint start, guint end)
{
  guint n_breaks = 0;

  for (guint at = start; at < end; at++)
    n_breaks += source->text[at] == '\n' ? 1 : 0;

  return n_breaks;
}

guint
ck_pdn_source_get_line (const CkPdnSource *source, guint offset)
{
  return source->line + ck_pdn_source_count_breaks (source, 0, offset);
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
