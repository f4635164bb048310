/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-start.h"

G_BEGIN_DECLS

/* Some of a line's tokens. */
typedef struct
{
  const CkPdnToken *tokens;
  guint length;
} CkPdnRun;

typedef struct
{
  CkMove move;
  guint token; /* the index of the token that begins it */
} CkPdnPly;

/* What the moves among some tokens come to. */
typedef struct
{
  CkPdnStart start;
  CkPdnStatus status;  /* ok, illegal or ambiguous */
  GArray *plies;       /* of CkPdnPly: as far as they are legal and certain */
  guint n_good_tokens; /* those that come before any doubt */

  /* Unless the status is ok: */
  guint fault_token;
  guint fault_ply;
  CkPosition fault_position;
  gboolean is_fault_a_sentence; /* it is ambiguous whether that move belongs to the game */
} CkPdnReplay;

/* Plays them from the first start that fits, or else from the one that goes furthest. Moves in
 * sentences are played or passed over, whichever fits; if both do, it is ambiguous. */
void ck_pdn_replay (const CkPdnStarts *starts, CkPdnRun run, CkPdnReplay *replay);
void ck_pdn_replay_clear (CkPdnReplay *replay);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnReplay, ck_pdn_replay_clear)

G_END_DECLS
