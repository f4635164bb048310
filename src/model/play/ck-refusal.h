/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Why a pick moved nothing. */
typedef enum
{
  CK_REFUSAL_NONE,
  CK_REFUSAL_NOT_NOW,
  CK_REFUSAL_NO_PIECE,
  CK_REFUSAL_OTHER_SIDE,
  CK_REFUSAL_BLOCKED,
  CK_REFUSAL_MUST_CAPTURE,
  CK_REFUSAL_MUST_JUMP_ON,
  CK_REFUSAL_SEVERAL_ROUTES,
  CK_REFUSAL_NOT_DIAGONAL,
  CK_REFUSAL_OCCUPIED,
  CK_REFUSAL_BACKWARD_STEP,
  CK_REFUSAL_BACKWARD_CAPTURE,
  CK_REFUSAL_MAN_TOO_FAR,
  CK_REFUSAL_KING_TOO_FAR,
  CK_REFUSAL_JUMPS_OWN_PIECE,
  CK_REFUSAL_ENDS_AT_CROWNING,
  CK_N_REFUSALS
} CkRefusal;

/* Why no legal move starts on that square. */
CkRefusal ck_refusal_for_piece (const CkPosition *position, int square);
/* Why no legal move takes the piece on from to that square, which is CK_NO_SQUARE for a light one.
 * In the middle of a multiple jump, the position is the one after the jumps so far. */
CkRefusal ck_refusal_for_move (const CkPosition *position, int from, int to, gboolean is_mid_jump);

/* The rule, in the user's language. NULL for CK_REFUSAL_NONE. */
const char *ck_refusal_describe (CkRefusal refusal);

G_END_DECLS
