/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-numbering.h"

G_BEGIN_DECLS

/* What the value of a GameType or Variant tag says of a game of English draughts. */
typedef struct
{
  CkPdnNumbering numbering;
  CkSide first_mover;
} CkPdnVariant;

/* Returns FALSE, with the cause as a sentence, for another kind of draughts. */
gboolean ck_pdn_variant_parse (const char *value, CkPdnVariant *variant, char **cause);

G_END_DECLS
