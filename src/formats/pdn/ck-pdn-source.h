/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-decoder.h"
#include "formats/pdn/ck-pdn-reader.h"

G_BEGIN_DECLS

/* A line that makes the text before it read as if the file ended there. To other programs it is a
 * comment, and no comment that we write can hold it. */
#define CK_PDN_SECTION_BREAK "\n% {End of section}"

/* A window on the input that holds the whole of the current entry, as UTF-8 whose only control
 * character is "\n". Offsets count from the start of the entry. */
typedef struct
{
  const char *text;
  guint length;
  guint line;    /* of offset 0 */
  guint place;   /* of offset 0 in the whole text */
  GError *error; /* why the text ended early, or NULL; if cleared, it recurs at that place */
  CkPdnDecoder decoder;
  gboolean is_classic; /* see CK_PDN_SCOPE_CLASSIC */

  /*< private >*/
  CkPdnReadFunc read;
  gpointer user_data;
  GByteArray *raw;
  GString *decoded;
  GError *error_ahead;
  guint64 n_bytes_read;
  gboolean is_exhausted;
  guint n_hidden; /* decoded, but past what is or may be a section break */
  gboolean is_at_break;
} CkPdnSource;

void ck_pdn_source_init (CkPdnSource *source, CkPdnReadFunc read, gpointer user_data);
void ck_pdn_source_clear (CkPdnSource *source);

/* Reads until the window holds that offset; FALSE if the input ends first. */
gboolean ck_pdn_source_reach (CkPdnSource *source, guint offset);
/* Forgets what lies before the offset, which becomes 0. */
void ck_pdn_source_drop (CkPdnSource *source, guint offset);
/* At the end of a section, goes on to the next. FALSE if there is none. */
gboolean ck_pdn_source_cross_break (CkPdnSource *source);
guint ck_pdn_source_count_breaks (const CkPdnSource *source, guint start, guint end);
guint ck_pdn_source_get_line (const CkPdnSource *source, guint offset);
/* Ends the reading, because what stands at the offset is past a limit. */
void ck_pdn_source_refuse (CkPdnSource *source, guint offset, const char *cause, gsize limit);

/* The byte at an offset, or 0 past the end. It may move the text. */
static inline char
ck_pdn_source_peek (CkPdnSource *source, guint offset)
{
  if (G_LIKELY (offset < source->length) || ck_pdn_source_reach (source, offset))
    return source->text[offset];

  return '\0';
}

/* The length of a word if it stands at that offset, or else 0. */
static inline guint
ck_pdn_source_match (CkPdnSource *source, guint offset, const char *word)
{
  guint length = 0;

  for (; word[length] != '\0'; length++)
    if (ck_pdn_source_peek (source, offset + length) != word[length])
      return 0;

  return length;
}

static inline guint
ck_pdn_source_skip_spaces (CkPdnSource *source, guint offset)
{
  while (ck_pdn_source_peek (source, offset) == ' ')
    offset++;

  return offset;
}

G_END_DECLS
