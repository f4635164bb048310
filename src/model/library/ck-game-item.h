/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"
#include "model/ck-record.h"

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

  CkResult result;
  guint n_plies;
  gboolean is_from_set_position;
  gboolean has_position;
  CkPosition position; /* the last */
  CkSide bottom;       /* to see it from: the person's side, or else the one that moves first */

  guint n_captures; /* pieces taken, and men crowned, by people in a past game */
  guint n_crownings;

  char *fault; /* what is wrong with an opened game, or NULL */
  guint fault_line;
  gboolean is_other_variant;
  char *warning; /* what was put right in it, or NULL */
} CkGameSummary;

/* A past game, or an entry of an opened collection. It never changes, so threads may share it. */
G_DECLARE_FINAL_TYPE (CkGameItem, ck_game_item, CK, GAME_ITEM, GObject)

/* Takes the record. The text is its JSON as it was stored, or NULL for a new one. */
CkGameItem *ck_game_item_new_for_record (CkRecord *record, GBytes *text, guint number);
CkGameItem *ck_game_item_new_for_entry (CkPdnEntry *entry);

const CkGameSummary *ck_game_item_get_summary (CkGameItem *self);
/* Both are NULL for an opened game. */
const CkRecord *ck_game_item_get_record (CkGameItem *self);
GBytes *ck_game_item_get_json (CkGameItem *self);

CkPdnEntry *ck_game_item_dup_entry (CkGameItem *self);
/* Returns FALSE, and appends nothing, for a faulty entry. */
gboolean ck_game_item_append_pdn (CkGameItem *self, GString *text);

G_END_DECLS
