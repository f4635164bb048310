/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-move.h"

G_BEGIN_DECLS

/* Twelve men have no more steps. */
#define CK_BOOK_MAX_MOVES 24
/* Greater leads are stored as this one. */
#define CK_BOOK_MAX_SCORE 255

/* An opening book, read in place: any number of threads may share one. */
typedef struct _CkBook CkBook;

typedef struct
{
  CkMove move;
  int score;       /* for the side that plays it */
  guint64 support; /* the nodes of search that the score rests on; stored rounded down */
} CkBookMove;

typedef struct
{
  CkPosition position;
  int length;
  CkBookMove moves[CK_BOOK_MAX_MOVES]; /* the best first */
} CkBookEntry;

/* Only English positions without kings. So no move of a book can repeat a position or count
 * towards a draw, and its scores hold whatever was played before. */
gboolean ck_book_can_hold (const CkPosition *position);

/* The one that is built into the program. */
const CkBook *ck_book_get_default (void);

/* Bytes that are not a whole book make an empty one. */
CkBook *ck_book_new (GBytes *bytes);
void ck_book_free (CkBook *self);

guint ck_book_count_positions (const CkBook *self);
/* FALSE if the position is not in the book, or its entry is damaged. The moves are legal. */
gboolean ck_book_look_up (const CkBook *self, const CkPosition *position, CkBookEntry *entry);

/* Makes a book's bytes from an array of CkBookEntry, which it sorts. */
GBytes *ck_book_write (GArray *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkBook, ck_book_free)

G_END_DECLS
