/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-reader.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-build.h"
#include "formats/pdn/ck-pdn-census.h"
#include "formats/pdn/ck-pdn-glyph.h"
#include "formats/pdn/ck-pdn-tag.h"

/* Input is not PDN if this much of it holds no entry. */
#define MAX_PREAMBLE_BYTES ((gsize) 1024 * 1024)
/* The words that may stand beside the moves of a first game without tags, as its title. */
#define MAX_TITLE_WORDS 12

struct _CkPdnReader
{
  CkPdnSource source;
  CkPdnPolicy policy;
  CkPdnCensus census;
  guint n_entries;
  gsize n_skipped_bytes;
  gboolean is_finished;
  gboolean has_text;
  gboolean has_sections;
  gboolean is_empty;

  GBytes *bytes; /* NULL with a read function */
  gsize n_bytes_given;
};

G_DEFINE_QUARK (ck_pdn_error_quark, ck_pdn_error)

gboolean
ck_pdn_check_file_size (guint64 n_bytes, GError **error)
{
  g_autofree char *limit = NULL;

  if (n_bytes <= CK_PDN_MAX_FILE_BYTES)
    return TRUE;

  limit = g_format_size_full (CK_PDN_MAX_FILE_BYTES, G_FORMAT_SIZE_IEC_UNITS);
  g_set_error (error, CK_PDN_ERROR, CK_PDN_ERROR_LIMIT,
               /* Translators: %s is a size, such as “1.0 GiB” */
               _ ("The file is larger than the limit of %s"), limit);

  return FALSE;
}

static gssize
read_bytes (gpointer user_data, void *buffer, gsize size, GError **error)
{
  CkPdnReader *reader = user_data;
  gsize length;
  const guint8 *data = g_bytes_get_data (reader->bytes, &length);

  size = MIN (size, length - reader->n_bytes_given);
  if (size > 0)
    memcpy (buffer, data + reader->n_bytes_given, size);
  reader->n_bytes_given += size;

  return (gssize) size;
}

CkPdnReader *
ck_pdn_reader_new (CkPdnReadFunc read, gpointer user_data)
{
  CkPdnReader *reader = g_new0 (CkPdnReader, 1);

  ck_pdn_source_init (&reader->source, read, user_data);

  return reader;
}

CkPdnReader *
ck_pdn_reader_new_for_bytes (GBytes *bytes)
{
  CkPdnReader *reader = g_new0 (CkPdnReader, 1);

  reader->bytes = g_bytes_ref (bytes);
  ck_pdn_source_init (&reader->source, read_bytes, reader);

  return reader;
}

CkPdnReader *
ck_pdn_reader_new_for_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ck_pdn_reader_new_for_bytes (bytes);
}

void
ck_pdn_reader_free (CkPdnReader *reader)
{
  ck_pdn_source_clear (&reader->source);
  g_clear_pointer (&reader->bytes, g_bytes_unref);
  g_free (reader);
}

gboolean
ck_pdn_reader_set_encoding (CkPdnReader *reader, const char *encoding, GError **error)
{
  return ck_pdn_decoder_set_encoding (&reader->source.decoder, encoding, error);
}

void
ck_pdn_reader_set_policy (CkPdnReader *reader, const CkPdnPolicy *policy)
{
  reader->policy = *policy;
  reader->source.is_classic = policy->scope == CK_PDN_SCOPE_CLASSIC;
}

gboolean
ck_pdn_reader_revise_policy (const CkPdnReader *reader, CkPdnPolicy *policy)
{
  *policy = reader->policy;

  return ck_pdn_census_revise (&reader->census, policy);
}

gboolean
ck_pdn_reader_has_guessed_encoding (const CkPdnReader *reader)
{
  return reader->source.decoder.n_windows_1252 > 0;
}

gboolean
ck_pdn_reader_is_empty (const CkPdnReader *reader)
{
  return reader->is_empty;
}

static guint
find_beginning (const CkPdnStretch *stretch)
{
  const CkPdnToken *first = ck_pdn_stretch_get_opening_setup (stretch);

  if (stretch->tags->len > 0)
    return g_array_index (stretch->tags, CkPdnToken, 0).start;

  return (first != NULL ? first : ck_pdn_line_find (&stretch->line, CK_PDN_TOKEN_MOVE))->start;
}

/* Without tags, an entry begins with the paragraph of its first move. */
static guint
find_first_paragraph (CkPdnSource *source, const CkPdnStretch *stretch)
{
  const CkPdnToken *tokens = &g_array_index (stretch->line.tokens, CkPdnToken, 0);
  guint first = find_beginning (stretch);
  guint begin = ck_pdn_skip_blanks (source, 0);

  for (guint i = 0; tokens[i].start < first; i++)
    {
      guint next = ck_pdn_skip_blanks (source, tokens[i].end);

      if (ck_pdn_source_count_breaks (source, tokens[i].end, next) > 1)
        begin = next;
    }

  return begin;
}

static guint
trim (const CkPdnSource *source, guint end)
{
  while (end > 0 && g_ascii_isspace (source->text[end - 1]))
    end--;

  return end;
}

static gboolean
has_only_asides (const CkPdnSource *source, guint at, guint end)
{
  for (gboolean is_aside = FALSE; at < end; at++)
    {
      is_aside = source->text[at] == '%' || (is_aside && source->text[at] != '\n');
      if (!is_aside && !g_ascii_isspace (source->text[at]))
        return FALSE;
    }

  return TRUE;
}

static CkPdnSpan
find_span (CkPdnSource *source, const CkPdnStretch *stretch)
{
  guint begin =
      stretch->tags->len > 0 ? find_beginning (stretch) : find_first_paragraph (source, stretch);
  guint end = stretch->footer != 0 ? stretch->footer : stretch->end;

  if (stretch->has_result && has_only_asides (source, stretch->result_end, end))
    end = stretch->result_end;

  return (CkPdnSpan){
    .lead = source->place,
    .begin = source->place + begin,
    .end = source->place + trim (source, end),
    .tail = source->place + trim (source, stretch->end),
    .has_terminator = stretch->has_result,
  };
}

/* Other text has things that look like a move or a tag too: “pages 11-15”, [remote "origin"]. */
static gboolean
is_convincing (const CkPdnReader *reader, const CkPdnStretch *stretch, const CkPdnEntry *entry)
{
  const CkPdnLine *line = &stretch->line;
  guint n_plies = ck_document_count_plies (entry->document);

  for (guint i = 0; i < stretch->tags->len; i++)
    {
      const char *name = g_array_index (entry->document->tags, CkTag, i).name;

      if (reader->n_entries > 0 || stretch->has_result || line->n_words == 0 ||
          ck_pdn_tag_is_common (name))
        return TRUE;
    }

  if (stretch->n_setups > 0)
    return TRUE;

  /* Any table of numbers could be moves without their dashes. */
  if (!line->has_plain_move && n_plies < 2 && !(line->n_moves > 1 && stretch->has_result))
    return FALSE;

  if (line->n_moves > line->n_words)
    return TRUE;

  if (reader->n_entries > 0 &&
      (n_plies > 0 || (line->n_moves > 1 && (line->has_numbered_move || stretch->has_result))))
    return TRUE;

  return n_plies > 1 && line->n_words <= MAX_TITLE_WORDS + 2 * n_plies;
}

static gboolean
holds_text (const CkPdnSource *source, const CkPdnStretch *stretch)
{
  const GArray *tokens = stretch->line.tokens;

  for (guint i = 0; i < tokens->len; i++)
    if (source->text[g_array_index (tokens, CkPdnToken, i).start] != '%')
      return TRUE;

  return stretch->tags->len > 0 || stretch->has_result || (tokens->len == 0 && stretch->end > 0);
}

/* Returns NULL for a stretch that is no entry. */
static CkPdnEntry *
read_stretch (CkPdnReader *reader)
{
  CkPdnSource *source = &reader->source;
  g_auto (CkPdnStretch) stretch = { 0 };
  g_autoptr (CkPdnEntry) entry = NULL;
  CkPdnGuess guess = { 0 };

  ck_pdn_stretch_read (&stretch, source);
  reader->is_finished = stretch.is_last;
  reader->has_text = reader->has_text || holds_text (source, &stretch);

  if (source->error == NULL &&
      (stretch.tags->len > 0 || stretch.line.n_moves > 0 || stretch.n_setups > 0))
    {
      entry = ck_pdn_build_entry (source, &stretch, &reader->policy, &guess);
      entry->line = ck_pdn_source_get_line (source, find_beginning (&stretch));
      entry->span = find_span (source, &stretch);
    }

  /* Endless prose is better called what it is than an entry that is too long. */
  if (reader->n_entries == 0 && stretch.tags->len == 0 &&
      stretch.line.n_words > stretch.line.n_moves &&
      g_error_matches (source->error, CK_PDN_ERROR, CK_PDN_ERROR_LIMIT))
    {
      g_clear_error (&source->error);
      reader->is_finished = TRUE;
      return NULL;
    }

  ck_pdn_source_drop (source, stretch.end);

  if (stretch.is_last && ck_pdn_source_cross_break (source))
    {
      reader->is_finished = FALSE;
      reader->has_sections = TRUE;
    }

  if (source->error == NULL && entry != NULL && is_convincing (reader, &stretch, entry))
    {
      ck_pdn_census_add (&reader->census, &guess);
      return g_steal_pointer (&entry);
    }

  reader->n_skipped_bytes += stretch.end;
  if (reader->n_entries == 0 && reader->n_skipped_bytes > MAX_PREAMBLE_BYTES)
    reader->is_finished = TRUE;

  return NULL;
}

CkPdnEntry *
ck_pdn_reader_next (CkPdnReader *reader, GError **error)
{
  if (reader->is_finished)
    return NULL;

  while (!reader->is_finished && reader->source.error == NULL)
    {
      CkPdnEntry *entry = read_stretch (reader);

      if (entry != NULL)
        {
          entry->number = ++reader->n_entries;
          return entry;
        }
    }

  reader->is_finished = TRUE;
  reader->is_empty = reader->n_entries == 0 && reader->source.error == NULL &&
                     reader->n_skipped_bytes <= MAX_PREAMBLE_BYTES &&
                     (reader->has_sections || !reader->has_text);

  if (reader->source.error != NULL)
    g_propagate_error (error, g_steal_pointer (&reader->source.error));
  else if (reader->n_entries == 0)
    g_set_error_literal (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN,
                         _ ("This is not PDN: it holds no game and no position"));

  return NULL;
}

CkDocument *
ck_pdn_read_document (const char *text, GError **error)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
  g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, error);

  if (entry != NULL && entry->status == CK_PDN_OK)
    return ck_document_ref (entry->document);

  if (entry != NULL)
    g_set_error_literal (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN, entry->cause);

  return NULL;
}
