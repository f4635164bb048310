/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns the bytes of a file into UTF-8 whose only control character is "\n". */
typedef struct
{
  gsize n_windows_1252; /* characters that were taken for that */

  /*< private >*/
  char *encoding;       /* as the user named it, or NULL */
  GIConv converter;     /* NULL for UTF-8 */
  const char *detected; /* the kind of UTF-16 or UTF-32, or NULL */
  gsize n_utf8;         /* characters beyond ASCII */
  gsize n_returns;
  gsize n_feeds;
  gboolean has_started;
  gboolean is_after_return;
} CkPdnDecoder;

/* Call it before the first bytes, if at all. */
gboolean ck_pdn_decoder_set_encoding (CkPdnDecoder *decoder, const char *encoding, GError **error);
void ck_pdn_decoder_clear (CkPdnDecoder *decoder);

/* Settles the encoding by the first bytes. Decoding does so by itself, once it has enough. */
gboolean
ck_pdn_decoder_start (CkPdnDecoder *decoder, const guint8 *bytes, gsize length, GError **error);

/* Moves what it can of the bytes to the end of the text, also before an error. */
gboolean ck_pdn_decoder_decode (CkPdnDecoder *decoder,
                                GByteArray *bytes,
                                gboolean are_last,
                                GString *text,
                                GError **error);

/* How to write more text in the manner of what has been decoded. The first is an iconv name. */
const char *ck_pdn_decoder_get_encoding (const CkPdnDecoder *decoder);
const char *ck_pdn_decoder_get_line_end (const CkPdnDecoder *decoder);

G_END_DECLS
