/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ck-review.h"
#include "model/play/ck-line-player.h"

G_BEGIN_DECLS

#define CK_TYPE_WALKTHROUGH (ck_walkthrough_get_type ())

/* What the table shows of the move that is being looked at. */
typedef enum
{
  CK_SCENE_GAME,     /* the position after it */
  CK_SCENE_WHY,      /* the line that shows its fault, played out */
  CK_SCENE_BETTER,   /* the position before it, with the better move as an arrow */
  CK_SCENE_TRYING,   /* the position before it, for the player to move */
  CK_SCENE_CHECKING, /* their move, which is being judged */
  CK_SCENE_TRIED,    /* their move, and its punishment if it has one */
} CkScene;

/* A walk through a reviewed game, with its detours.
 *
 * Signal "changed": the ply, the scene or what is known of the move differs. */
G_DECLARE_FINAL_TYPE (CkWalkthrough, ck_walkthrough, CK, WALKTHROUGH, GObject)

CkWalkthrough *ck_walkthrough_new (CkReview *review);

CkTable *ck_walkthrough_get_table (CkWalkthrough *self);
CkLinePlayer *ck_walkthrough_get_player (CkWalkthrough *self);
CkScene ck_walkthrough_get_scene (CkWalkthrough *self);
/* The moves that lead to the table's position, detours included. */
const CkGame *ck_walkthrough_get_shown (CkWalkthrough *self);

/* The move that is being looked at is the one that led to this ply. */
guint ck_walkthrough_get_ply (CkWalkthrough *self);
/* Ends any detour. */
void ck_walkthrough_go_to (CkWalkthrough *self, guint ply);

/* Of the game's move, or NULL. */
const CkJudgement *ck_walkthrough_get_judgement (CkWalkthrough *self);
/* Of the player's own move, in CK_SCENE_TRIED and when it is shown why that failed; or NULL. */
const CkJudgement *ck_walkthrough_get_attempt (CkWalkthrough *self);

/* See ck_review_get_slide (). */
gboolean ck_walkthrough_is_at_slide (CkWalkthrough *self);
/* Whether the game's move is an inaccuracy or worse. The three detours do nothing otherwise. */
gboolean ck_walkthrough_is_at_fault (CkWalkthrough *self);
void ck_walkthrough_show_why (CkWalkthrough *self);
void ck_walkthrough_show_better (CkWalkthrough *self);
void ck_walkthrough_try_again (CkWalkthrough *self);

G_END_DECLS
