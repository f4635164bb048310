/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"

G_BEGIN_DECLS

typedef enum
{
  CK_OPPONENT_FILTER_ANY,
  CK_OPPONENT_FILTER_LEVEL, /* plus a CkLevel */
  CK_OPPONENT_FILTER_PERSON = CK_OPPONENT_FILTER_LEVEL + CK_N_LEVELS,
} CkOpponentFilter;

/* The side of the player who is asked for, or else of the person in a past game. */
typedef enum
{
  CK_COLOUR_FILTER_ANY,
  CK_COLOUR_FILTER_DARK,
  CK_COLOUR_FILTER_LIGHT,
} CkColourFilter;

typedef enum
{
  CK_RESULT_FILTER_ANY,
  CK_RESULT_FILTER_WON, /* by that player, or else against the computer */
  CK_RESULT_FILTER_LOST,
  CK_RESULT_FILTER_DRAWN,
  CK_RESULT_FILTER_DARK_WON,
  CK_RESULT_FILTER_LIGHT_WON,
  CK_RESULT_FILTER_UNFINISHED,
  CK_RESULT_FILTER_FAULTY,
} CkResultFilter;

typedef enum
{
  CK_ORDER_NUMBER,
  CK_ORDER_NEWEST,
  CK_ORDER_OLDEST,
  CK_ORDER_LONGEST,
  CK_ORDER_SHORTEST,
  CK_ORDER_OPENING,
  CK_ORDER_PLAYER,
  CK_ORDER_EVENT,
} CkOrder;

/* Which games to show, and in what order. Zero is all of them as they are numbered. */
typedef struct
{
  /* Each word must be part of a player, the event, the opening, the date or the name of a rule set
   * other than English, whatever its case and accents. May be NULL. */
  const char *search;
  /* One of the two names, or NULL: see ck_name_search_new (). */
  const char *player;
  gboolean is_whole_name;
  CkVariantSet variants; /* or 0 for any */
  CkOpponentFilter opponent;
  CkColourFilter colour;
  CkResultFilter result;
  CkOrder order;
} CkQuery;

/* Both arrays are of CkGameItems. Any thread may call it. */
GPtrArray *ck_query_run (const CkQuery *query, GPtrArray *games);
/* The rule sets that are worth asking for. NULL is no games. */
CkVariantSet ck_query_find_variants (GPtrArray *games);

G_END_DECLS
