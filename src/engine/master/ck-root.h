/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/master/ck-search.h"

G_BEGIN_DECLS

typedef struct
{
  CkLine line;          /* its first move is the candidate; the rest holds only for the best ones */
  int favour;           /* added to the score when candidates are compared */
  gboolean is_deferred; /* until the others are done, since another thread was searching it */
} CkCandidate;

/* The moves that a search chooses from. Deepening brings the best n_lines to the front. */
typedef struct
{
  int n_lines;
  int length;
  CkCandidate candidates[CK_MAX_MOVES];
} CkRoot;

/* Takes every legal move. */
void ck_root_init (CkRoot *self, const CkPosition *position, int n_lines);
/* Searches every candidate to one depth. */
void ck_root_search (CkRoot *self, CkSearch *search, int depth);
/* Searches ever deeper, to the request's limits. Only cancellation cuts the first depth short. */
void ck_root_deepen (CkRoot *self, CkSearch *search, const CkRequest *request);

G_END_DECLS
