/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-position.h"

G_BEGIN_DECLS

#define CK_ENDINGS_MAX_PIECES 4

/* The solved endings, mapped read-only: any number of threads may share them. */
typedef struct _CkEndings CkEndings;

typedef enum
{
  CK_SOLVED_LOSS = -1,
  CK_SOLVED_DRAW = 0,
  CK_SOLVED_WIN = 1,
} CkSolvedResult;

/* For the side to move, with best play and no draw rule. */
typedef struct
{
  CkSolvedResult result;
  int plies; /* to the end of the game; 0 for a draw */
} CkSolved;

/* Reads the disk, and checks the tables for damage. A NULL path is the file that
 * CHECKERS_ENDINGS names or, without that variable, the installed one. */
CkEndings *ck_endings_open (const char *path, GError **error);
CkEndings *ck_endings_ref (CkEndings *endings);
void ck_endings_unref (CkEndings *endings);

/* FALSE for a position that the tables do not hold: one that is not English, has too many pieces,
 * or in which only the side to move has any. */
gboolean ck_endings_probe (const CkEndings *endings, const CkPosition *position, CkSolved *solved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkEndings, ck_endings_unref)

G_END_DECLS
