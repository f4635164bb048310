/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

typedef struct
{
  CkMove move;
  guint token; /* the index of the token that begins it */
} CkPdnPly;

/* What the moves among some tokens come to. */
typedef struct
{
  CkPdnStatus status;  /* ok, illegal or ambiguous */
  GArray *plies;       /* of CkPdnPly: as far as they are legal and certain */
  guint n_good_tokens; /* those that come before any doubt */

  /* Unless the status is ok: */
  guint fault_token;
  guint fault_ply;
  CkPosition fault_position;
} CkPdnReplay;

void ck_pdn_replay (const CkPosition *start, const GArray *tokens, CkPdnReplay *replay);
void ck_pdn_replay_clear (CkPdnReplay *replay);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnReplay, ck_pdn_replay_clear)

G_END_DECLS
