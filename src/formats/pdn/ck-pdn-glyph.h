/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-source.h"

G_BEGIN_DECLS

/* A glyph is a character taken for the ASCII one that it looks like. Word processors, web pages and
 * other keyboards have many dashes, crosses, blanks and quotation marks. */

/* For characters that look like none. */
#define CK_PDN_OTHER_LETTER '\1'
#define CK_PDN_OTHER_SIGN '\2'

char ck_pdn_glyph_for_character (gunichar c);

/* The character that starts at an offset, or 0 past the end. */
static inline gunichar
ck_pdn_peek_character (CkPdnSource *source, guint at)
{
  guchar first = ck_pdn_source_peek (source, at);

  return first < 0x80 ? first : g_utf8_get_char (source->text + at);
}

/* Returns the glyph at an offset and moves past it; 0 at the end. */
static inline char
ck_pdn_read_glyph (CkPdnSource *source, guint *at)
{
  gunichar c = ck_pdn_peek_character (source, *at);

  if (G_LIKELY (c < 0x80))
    {
      *at += c != '\0' ? 1 : 0;
      return (char) c;
    }

  *at += g_utf8_skip[(guchar) source->text[*at]];

  return ck_pdn_glyph_for_character (c);
}

static inline char
ck_pdn_peek_glyph (CkPdnSource *source, guint at)
{
  return ck_pdn_read_glyph (source, &at);
}

static inline gboolean
ck_pdn_is_one_of (char glyph, const char *glyphs)
{
  while (*glyphs != '\0' && *glyphs != glyph)
    glyphs++;

  return *glyphs != '\0';
}

static inline guint
ck_pdn_skip_any (CkPdnSource *source, guint at, const char *characters)
{
  while (ck_pdn_is_one_of (ck_pdn_source_peek (source, at), characters))
    at++;

  return at;
}

static inline guint
ck_pdn_skip_spaces (CkPdnSource *source, guint at)
{
  for (guint next = at; ck_pdn_read_glyph (source, &next) == ' ';)
    at = next;

  return at;
}

/* Line breaks too. */
static inline guint
ck_pdn_skip_blanks (CkPdnSource *source, guint at)
{
  for (at = ck_pdn_skip_spaces (source, at); ck_pdn_source_peek (source, at) == '\n';)
    at = ck_pdn_skip_spaces (source, at + 1);

  return at;
}

G_END_DECLS
