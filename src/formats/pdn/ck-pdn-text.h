/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-decoder.h"

G_BEGIN_DECLS

/* A whole file both as bytes and as the text that the reader sees, and the way back from the one to
 * the other. */
typedef struct
{
  GBytes *bytes;
  GString *text;

  /*< private >*/
  char *encoding; /* as the user named it, or NULL */
  CkPdnDecoder decoder;
} CkPdnText;

/* Clear it also if this fails. */
gboolean ck_pdn_text_init (CkPdnText *self, GBytes *bytes, const char *encoding, GError **error);
void ck_pdn_text_clear (CkPdnText *self);

/* The length of the text without the zeros and Ctrl+Zs with which old systems pad a file. */
guint ck_pdn_text_get_end (const CkPdnText *self);
/* Turns ascending offsets in the text into offsets in the bytes. */
void ck_pdn_text_locate (const CkPdnText *self, gsize *offsets, guint n_offsets);
/* Gives the text the file's encoding and line ends. The error names a character that does not fit.
 */
GBytes *ck_pdn_text_encode (const CkPdnText *self, const char *text, GError **error);

G_END_DECLS
