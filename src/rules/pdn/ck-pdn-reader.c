/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/pdn/ck-pdn-reader.h"

#include <glib/gi18n-lib.h>

#include "rules/pdn/ck-pdn-start.h"
#include "rules/pdn/ck-pdn-tag.h"
#include "rules/pdn/ck-pdn-tree.h"

/* Input is not PDN if this much of it holds no entry. */
#define MAX_PREAMBLE_BYTES ((gsize) 1024 * 1024)
/* The words that may stand beside the moves of a first game without tags, as its title. */
#define MAX_TITLE_WORDS 12

struct _CkPdnReader
{
  CkPdnSource source;
  guint n_entries;
  gsize n_skipped_bytes;
  gboolean is_finished;

  GBytes *bytes; /* NULL with a read function */
  gsize n_bytes_given;
};

/* The text up to where an entry would end. It may turn out to be only a title or other prose. */
typedef struct
{
  GArray *tags; /* of CkPdnToken */
  char *first_name;
  guint n_rare_tags;
  gboolean has_fen;
  guint restart; /* the tag with which another position would begin, or 0 */

  CkPdnLine line;
  gboolean has_result;
  CkResult result;
  gboolean is_last;
  guint end;
} Stretch;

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

static void
stretch_clear (Stretch *stretch)
{
  g_array_unref (stretch->tags);
  g_free (stretch->first_name);
  ck_pdn_line_clear (&stretch->line);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stretch, stretch_clear)

static gboolean
is_prose (const CkPdnToken *token)
{
  return token->kind != CK_PDN_TOKEN_END && token->kind != CK_PDN_TOKEN_TAG &&
         token->kind != CK_PDN_TOKEN_MOVE && token->kind != CK_PDN_TOKEN_RESULT;
}

/* Remarks after a result are that game's, up to an empty line; or all, if no game follows. */
static void
gather_afterword (CkPdnSource *source, Stretch *stretch)
{
  CkPdnToken token = { .end = stretch->end };
  guint limit = G_MAXUINT;

  do
    {
      guint gap = token.end;
      guint n_breaks = 0;

      ck_pdn_scan (source, gap, G_MAXUINT, &token);

      for (guint at = gap; at < token.start; at++)
        n_breaks += source->text[at] == '\n' ? 1 : 0;

      if (n_breaks > 1 || !is_prose (&token))
        limit = MIN (limit, gap);
    }
  while (is_prose (&token));

  if (token.kind == CK_PDN_TOKEN_END)
    limit = token.start;

  stretch->line.is_in_prose = FALSE;

  while (ck_pdn_scan (source, stretch->end, limit, &token), is_prose (&token))
    {
      ck_pdn_line_add (&stretch->line, &token);
      stretch->end = token.end;
    }
}

/* Gives back the tags from the index on, and whatever lies among them. */
static void
end_before_tag (Stretch *stretch, guint index)
{
  GArray *tokens = stretch->line.tokens;

  stretch->end = g_array_index (stretch->tags, CkPdnToken, index).start;
  g_array_set_size (stretch->tags, index);

  while (tokens->len > 0 &&
         g_array_index (tokens, CkPdnToken, tokens->len - 1).start > stretch->end)
    g_array_set_size (tokens, tokens->len - 1);
}

/* Positions may follow each other with no result between them. A second FEN gives that away, and
 * then the entry has ended: where its first tag came again, or else here. */
static gboolean
gather_tag (CkPdnSource *source, Stretch *stretch, const CkPdnToken *token)
{
  g_autofree char *name = ck_pdn_tag_dup_name (source, token);
  gboolean is_fen = g_ascii_strcasecmp (name, "FEN") == 0;
  guint index = stretch->tags->len;

  g_array_append_vals (stretch->tags, token, 1);
  stretch->line.is_in_prose = FALSE;

  if (index == 0)
    stretch->first_name = g_strdup (name);
  else if (stretch->has_fen && stretch->restart == 0 &&
           (is_fen || g_ascii_strcasecmp (name, stretch->first_name) == 0))
    stretch->restart = index;

  if (is_fen && stretch->has_fen)
    {
      end_before_tag (stretch, stretch->restart);
      return FALSE;
    }

  stretch->has_fen = stretch->has_fen || is_fen;

  if (!ck_pdn_tag_is_common (name, strlen (name)) && ++stretch->n_rare_tags > CK_PDN_MAX_TAGS)
    ck_pdn_source_refuse (source, token->start, _ ("An entry has too many tags"), CK_PDN_MAX_TAGS);

  return TRUE;
}

static void
gather (CkPdnSource *source, Stretch *stretch)
{
  CkPdnToken token;

  while (source->error == NULL)
    {
      ck_pdn_scan (source, stretch->end, G_MAXUINT, &token);
      stretch->is_last = token.kind == CK_PDN_TOKEN_END;

      if (stretch->is_last || (token.kind == CK_PDN_TOKEN_TAG && stretch->line.n_moves > 0))
        return;

      stretch->end = token.end;

      if (token.kind == CK_PDN_TOKEN_RESULT)
        {
          stretch->has_result = TRUE;
          stretch->result = token.result;
          gather_afterword (source, stretch);
          return;
        }

      if (token.kind != CK_PDN_TOKEN_TAG)
        ck_pdn_line_add (&stretch->line, &token);
      else if (!gather_tag (source, stretch, &token))
        return;
    }
}

/* The tag's result counts before the one that ends the moves. */
static void
settle_result (CkPdnEntry *entry, CkResult at_end)
{
  const char *tag = ck_pdn_entry_get_known_tag (entry, "Result");
  CkResult result = tag != NULL ? ck_pdn_result_from_string (tag) : CK_RESULT_NONE;

  /* In other variants the first figure is White's. */
  if (entry->status == CK_PDN_OTHER_VARIANT)
    return;

  if (result == CK_RESULT_NONE && at_end != CK_RESULT_NONE && tag != NULL)
    ck_pdn_entry_add_tag (entry, "ResultText", tag);

  if (result != CK_RESULT_NONE || at_end != CK_RESULT_NONE)
    ck_pdn_entry_set_result (entry, result != CK_RESULT_NONE ? result : at_end);
}

static CkPdnEntry *
build_entry (CkPdnSource *source, const Stretch *stretch)
{
  const CkPdnToken *first_move = ck_pdn_line_find_move (&stretch->line);
  guint moves_start = first_move != NULL ? first_move->start : 0;
  const CkPdnToken *tags = (const CkPdnToken *) (gpointer) stretch->tags->data;
  guint n_tags = stretch->tags->len;
  CkPdnEntry *entry = ck_pdn_entry_new (NULL);
  CkPosition start;
  guint fault_tag;

  g_array_set_size (entry->tags, n_tags);
  for (guint i = 0; i < n_tags; i++)
    ck_pdn_tag_read (source, &tags[i], &g_array_index (entry->tags, CkPdnTag, i));

  entry->line = ck_pdn_source_get_line (source, n_tags > 0 ? tags[0].start : moves_start);
  entry->status = ck_pdn_find_start (entry->tags, first_move != NULL ? &first_move->path : NULL,
                                     &start, &entry->cause, &fault_tag);

  if (entry->status == CK_PDN_OK)
    {
      ck_pdn_entry_set_start (entry, &start);
      ck_pdn_build_tree (source, &stretch->line, entry);
    }
  else
    entry->cause_line =
        ck_pdn_source_get_line (source, fault_tag < n_tags ? tags[fault_tag].start : moves_start);

  settle_result (entry, stretch->result);

  return entry;
}

/* Other text has things that look like a move or a tag too: “pages 11-15”, [remote "origin"]. */
static gboolean
is_convincing (const CkPdnReader *reader, const Stretch *stretch, const CkPdnEntry *entry)
{
  const CkPdnLine *line = &stretch->line;
  guint n_plies = entry->game != NULL ? ck_game_get_length (entry->game) : 0;

  for (guint i = 0; i < stretch->tags->len; i++)
    {
      const char *name = g_array_index (entry->tags, CkPdnTag, i).name;

      if (reader->n_entries > 0 || stretch->has_result || line->n_words == 0 ||
          ck_pdn_tag_is_common (name, strlen (name)))
        return TRUE;
    }

  if (line->n_moves > line->n_words || (n_plies > 0 && reader->n_entries > 0))
    return TRUE;

  return n_plies > 1 && line->n_words <= MAX_TITLE_WORDS + 2 * n_plies;
}

/* Returns NULL for a stretch that is no entry. */
static CkPdnEntry *
read_stretch (CkPdnReader *reader)
{
  CkPdnSource *source = &reader->source;
  g_auto (Stretch) stretch = { .tags = g_array_new (FALSE, FALSE, sizeof (CkPdnToken)) };
  g_autoptr (CkPdnEntry) entry = NULL;

  ck_pdn_line_init (&stretch.line);
  gather (source, &stretch);
  reader->is_finished = stretch.is_last;

  if (source->error == NULL && (stretch.tags->len > 0 || stretch.line.n_moves > 0))
    entry = build_entry (source, &stretch);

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

  if (source->error == NULL && entry != NULL && is_convincing (reader, &stretch, entry))
    return g_steal_pointer (&entry);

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

  if (reader->source.error != NULL)
    g_propagate_error (error, g_steal_pointer (&reader->source.error));
  else if (reader->n_entries == 0)
    g_set_error_literal (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN,
                         _ ("This is not PDN: it holds no game and no position"));

  return NULL;
}
