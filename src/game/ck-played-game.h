/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-document.h"

G_BEGIN_DECLS

/* What can be asked of a document that is played in the app, or once was. */

typedef enum
{
  CK_MODE_COMPUTER,
  CK_MODE_TWO_PLAYERS,
} CkMode;

/* The level and the person's colour count only against the computer. */
void ck_players_set (CkPlayer players[CK_N_SIDES], CkMode mode, CkLevel level, CkSide colour);
CkMode ck_players_get_mode (const CkPlayer players[CK_N_SIDES]);
/* The computer's. */
CkLevel ck_players_get_level (const CkPlayer players[CK_N_SIDES]);
/* The computer's place on the scale of ratings. */
int ck_players_get_rating (const CkPlayer players[CK_N_SIDES]);
/* The person's; of two people, Dark. */
CkSide ck_players_get_colour (const CkPlayer players[CK_N_SIDES]);

/* A game between two people that starts now, with a new id. It has the start and the moves of the
 * one that is given, if any. */
CkDocument *ck_document_new_played (const CkGame *game);

void ck_document_set_id (CkDocument *self, const char *id);
/* Sets the outcome and the time of the ending. CK_RESULT_NONE reopens the game. */
void ck_document_set_outcome (CkDocument *self, CkOutcome outcome);

/* Gives both sides the whole of their time. */
void ck_document_set_time_control (CkDocument *self, CkTimeControl time_control);
/* "" takes the name away. */
void ck_document_set_name (CkDocument *self, CkSide side, const char *name);

/* Who plays that side: a name, "" for someone who gave none, or NULL for the computer. */
const char *ck_document_get_person (const CkDocument *self, CkSide side);
gboolean ck_document_has_clock (const CkDocument *self);
/* The same, unless it has gone on after a fall. */
gboolean ck_document_is_on_the_clock (const CkDocument *self);
gboolean ck_document_is_person (const CkDocument *self, CkSide side);
/* Whether a person has chosen any of the moves. */
gboolean ck_document_has_begun (const CkDocument *self);
/* Whether it was won or drawn. */
gboolean ck_document_has_result (const CkDocument *self);
/* Whether it was resigned, or drawn by agreement. */
gboolean ck_document_ended_by_choice (const CkDocument *self);

/* By their ids. Either may be NULL, which is no game. */
gboolean ck_document_is_same_game (const CkDocument *a, const CkDocument *b);
/* Whether it begins with the whole of the other's main line. */
gboolean ck_document_has_moves_of (const CkDocument *self, const CkDocument *other);
/* Whether nothing of the other is missing from it: no move, and no result. */
gboolean ck_document_continues (const CkDocument *self, const CkDocument *other);
/* Of two endings of one game, whether it is the one to keep. */
gboolean ck_document_supersedes (const CkDocument *self, const CkDocument *other);

G_END_DECLS
