/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-fen.h"
#include "formats/pdn/ck-pdn-stretch.h"
#include "formats/pdn/ck-pdn-variant.h"

G_BEGIN_DECLS

typedef struct
{
  CkPosition position;
  CkPdnNumbering numbering; /* of the moves that follow */
} CkPdnStart;

/* A file may leave open who moves first, and at which end Dark stands. The moves decide; the
 * likeliest comes first. */
typedef struct
{
  CkPdnStart items[2 * CK_N_SIDES];
  guint length;
  CkSide first_mover; /* in the writer's game, and so the side whose score comes first */
} CkPdnStarts;

/* What an entry says before any move is played. Its tokens are NULL where it has none. */
typedef struct
{
  const CkPdnStretch *stretch;

  CkPdnTagging tagging;
  CkPdnVariant tagged; /* if it is tagged as known */
  char *foreign_cause; /* if it is tagged as foreign */
  const CkPdnToken *variant_token;
  gboolean has_numbered_players; /* PlayStrategy's P1 and P2 */

  const CkPdnToken *fen_token;
  CkPdnFen fen;
  const CkPdnToken *first_move;

  /* Of the FEN and the first move: */
  gboolean is_algebraic;
  gboolean is_inverted;
  guint highest_number;
} CkPdnHead;

/* The tags are the CkTags of the stretch. */
void ck_pdn_head_init (CkPdnHead *head,
                       const CkPdnSource *source,
                       const CkPdnStretch *stretch,
                       const GArray *tags);
void ck_pdn_head_clear (CkPdnHead *head);

/* Where the entry may start under some rules. It fails if the FEN is no position of theirs. */
gboolean
ck_pdn_find_starts (const CkPdnHead *head, CkVariant variant, CkPdnStarts *starts, GError **error);

/* The same for a setup command in mid-game, from the position that it replaces. */
gboolean ck_pdn_find_setup_starts (const CkPdnSource *source,
                                   const CkPdnToken *setup,
                                   const CkPdnStart *before,
                                   CkPdnStarts *starts,
                                   GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnHead, ck_pdn_head_clear)

G_END_DECLS
