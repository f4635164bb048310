/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "rules/ck-game.h"
#include "rules/ck-level.h"

G_BEGIN_DECLS

#define CK_TYPE_RECORD (ck_record_get_type ())

typedef enum
{
  CK_MODE_COMPUTER,
  CK_MODE_TWO_PLAYERS,
} CkMode;

/* A game as it is kept: the moves, and who played them when. */
typedef struct
{
  char *id;
  GDateTime *started;
  GDateTime *finished; /* NULL until the game ends */

  CkMode mode;
  CkLevel level; /* against the computer */
  CkSide colour; /* the person's, against the computer */

  CkGame *game;
  guint preset; /* the opening plies that nobody chose */
  gboolean assisted;
  CkOutcome outcome;

  char *unknown_members; /* of a later version, as JSON text with a comma before each; or NULL */
} CkRecord;

GType ck_record_get_type (void);

/* A game that starts now, with a new id. A NULL start is the usual opening position. */
CkRecord *ck_record_new (const CkPosition *start);
CkRecord *ck_record_copy (const CkRecord *record);
void ck_record_free (CkRecord *record);

/* Sets the outcome and the time of the ending. CK_RESULT_NONE reopens the game. */
void ck_record_set_outcome (CkRecord *record, CkOutcome outcome);

gboolean ck_record_is_person (const CkRecord *record, CkSide side);
/* Whether a person has chosen any of the moves. */
gboolean ck_record_has_begun (const CkRecord *record);
/* Whether it was won or drawn. */
gboolean ck_record_has_result (const CkRecord *record);
/* Whether it was resigned, or drawn by agreement. */
gboolean ck_record_ended_by_choice (const CkRecord *record);

/* Whether it begins with the whole of the other's game. */
gboolean ck_record_has_moves_of (const CkRecord *record, const CkRecord *other);
/* Whether nothing of the other is missing from it: no move, and no result. */
gboolean ck_record_continues (const CkRecord *record, const CkRecord *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkRecord, ck_record_free)

G_END_DECLS
