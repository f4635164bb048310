/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-engine.h"

G_BEGIN_DECLS

/* Finds puzzles in games that the engine plays against itself. Its searches are bounded by nodes
 * and depth, so the same seed and engine give the same puzzles. */
typedef struct _CkMiner CkMiner;

/* It keeps up to per_grade puzzles of each grade, and a few plain ones of each theme besides. It
 * verifies each move with that many nodes. */
CkMiner *ck_miner_new (CkEndings *endings, guint32 seed, guint per_grade, guint64 nodes);
void ck_miner_free (CkMiner *miner);

/* Keeps the position if it is a puzzle, new, and of a grade that has room. */
gboolean ck_miner_verify (CkMiner *miner, const CkPosition *position);
void ck_miner_play_game (CkMiner *miner);
/* Tries a few men that are put down at random, since games seldom come to a plain puzzle. */
void ck_miner_deal (CkMiner *miner);
guint ck_miner_count (CkMiner *miner, int grade);
gboolean ck_miner_is_full (CkMiner *miner);

/* The puzzles so far, the easiest first. */
char *ck_miner_to_pdn (CkMiner *miner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkMiner, ck_miner_free)

G_END_DECLS
