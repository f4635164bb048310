/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns the bytes of a file into UTF-8 whose only control character is "\n". */
typedef struct
{
  gboolean has_used_windows_1252;

  /*< private >*/
  char *encoding;   /* as the user named it, or NULL */
  GIConv converter; /* NULL for UTF-8 */
  gboolean has_started;
  gboolean is_after_return;
} CkPdnDecoder;

/* Call it before the first bytes, if at all. */
gboolean ck_pdn_decoder_set_encoding (CkPdnDecoder *decoder, const char *encoding, GError **error);
void ck_pdn_decoder_clear (CkPdnDecoder *decoder);

/* Moves what it can of the bytes to the end of the text, also before an error. */
gboolean ck_pdn_decoder_decode (CkPdnDecoder *decoder,
                                GByteArray *bytes,
                                gboolean are_last,
                                GString *text,
                                GError **error);

G_END_DECLS
