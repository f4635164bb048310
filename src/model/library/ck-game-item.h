/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "formats/pdn/ck-pdn-entry.h"
#include "game/ck-odds.h"
#include "game/ck-played-game.h"

G_BEGIN_DECLS

#define CK_TYPE_GAME_ITEM (ck_game_item_get_type ())

/* What lists, searches and statistics need of a game, worked out once. Text is plain. */
typedef struct
{
  guint number;              /* its place in the history or in its file, from 1 */
  gint64 time_sec;           /* since 1970; G_MININT64 if unknown */
  char *date;                /* as an opened game gives it, or NULL */
  char *players[CK_N_SIDES]; /* NULL if unknown */
  char *event;               /* or NULL */
  const char *opening;       /* or NULL */

  CkVariant variant;
  CkResult result;
  guint n_plies;
  gboolean is_from_set_position;
  CkOdds odds; /* of no men, unless that position is a side's start without some */
  gboolean has_position;
  CkPosition position; /* the last */
  CkSide bottom;       /* to see it from: the person's side, or else the one that moves first */

  /* Of a past game. An opened one is between two people. */
  CkPlayer seats[CK_N_SIDES];
  gboolean is_named[CK_N_SIDES]; /* whether the player is a name that somebody gave */
  gboolean is_assisted;
  CkReason reason;
  guint rematch;
  guint n_captures[CK_N_SIDES]; /* pieces taken, and men crowned, by people */
  guint n_crownings[CK_N_SIDES];
  const char
      *heir; /* who has claimed a game that has no name, or NULL; for the main thread alone */

  char *fault; /* what is wrong with an opened game, or NULL */
  guint fault_line;
  gboolean is_other_variant;
  char *warning; /* what was put right in it, or NULL */
} CkGameSummary;

/* Of a past game, as ck_document_get_person (), or else its heir. */
const char *ck_game_summary_get_person (const CkGameSummary *summary, CkSide side);
/* Whether it was won or drawn. */
gboolean ck_game_summary_has_result (const CkGameSummary *summary);

/* A bit for each CkVariant. */
typedef guint CkVariantSet;

static inline CkVariantSet
ck_variant_set (CkVariant variant)
{
  return 1U << variant;
}

typedef struct _CkPastGame CkPastGame;

/* A past game, or an entry of an opened collection. Only its notes and heir change, so threads may
 * share the rest of it. */
G_DECLARE_FINAL_TYPE (CkGameItem, ck_game_item, CK, GAME_ITEM, GObject)

/* Of a played game. The text is its JSON as it was stored, or NULL for a new one. */
CkGameItem *ck_game_item_new_past (const CkDocument *document, GBytes *text, guint number);
/* The same past game at another place. */
CkGameItem *ck_game_item_dup_past (CkGameItem *self, guint number);
CkGameItem *ck_game_item_new_for_entry (CkPdnEntry *entry);
/* An entry that is in no file. The document must not change afterwards. */
CkGameItem *ck_game_item_new_for_document (CkDocument *document);

const CkGameSummary *ck_game_item_get_summary (CkGameItem *self);
/* An interned name, or NULL. */
void ck_game_item_set_heir (CkGameItem *self, const char *heir);
/* NULL if the player is unknown or, in a past game, gave no name. */
const char *ck_game_item_get_name (CkGameItem *self, CkSide side);
/* Whether it is a past game that was abandoned. */
gboolean ck_game_item_can_resume (CkGameItem *self);
/* Both are NULL for an opened game. */
const char *ck_game_item_get_id (CkGameItem *self);
CkPastGame *ck_game_item_get_past (CkGameItem *self);
/* What ck_library_set_notes () last got for it, or NULL. For the main thread alone. */
char *ck_game_item_dup_notes (CkGameItem *self);

/* A new document, which the caller may change. A past game comes without its notes. */
CkDocument *ck_game_item_dup_document (CkGameItem *self);
/* The item itself or, for a past game with notes, an entry that has them. For the main thread. */
CkGameItem *ck_game_item_dup_annotated (CkGameItem *self);
CkPdnEntry *ck_game_item_dup_entry (CkGameItem *self);
/* Returns FALSE, and appends nothing, for a faulty entry. */
gboolean ck_game_item_append_pdn (CkGameItem *self, GString *text);

G_END_DECLS
