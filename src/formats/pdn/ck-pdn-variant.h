/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-numbering.h"

G_BEGIN_DECLS

/* The value of the Variant tag that tells Casual from English, whose GameType it has. */
#define CK_PDN_CASUAL "Casual"

/* GameTypes that are not played, but that are known also without a tag. */
#define CK_PDN_CZECH 29
#define CK_PDN_FRISIAN 40

/* A rule set, and how an entry says that it writes the games of it. */
typedef struct
{
  CkVariant variant;
  CkPdnNumbering numbering;
  CkSide first_mover;
  gboolean is_spelled_out; /* by the long form of a GameType */
} CkPdnVariant;

typedef enum
{
  CK_PDN_TAGGED_AS_NOTHING,
  CK_PDN_TAGGED_AS_KNOWN,
  CK_PDN_TAGGED_AS_FOREIGN,
} CkPdnTagging;

/* As the standard has it. */
CkPdnVariant ck_pdn_variant_get_usual (CkVariant variant);
const char *ck_pdn_variant_get_game_type (CkVariant variant);
char ck_pdn_variant_get_capture_separator (CkVariant variant);

/* Translated; NULL if it is not known. */
const char *ck_pdn_game_type_get_foreign_name (guint64 game_type);

/* Reads the values of the GameType and Variant tags, of which either may be NULL. The cause is a
 * sentence that names a foreign kind of draughts. */
CkPdnTagging
ck_pdn_variant_parse (const char *game_type, const char *name, CkPdnVariant *variant, char **cause);
/* The same for the one tag that counts where every kind but English is foreign. */
CkPdnTagging ck_pdn_variant_parse_classic (const char *value, CkPdnVariant *variant, char **cause);

G_END_DECLS
