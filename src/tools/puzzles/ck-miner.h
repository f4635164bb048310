/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-engine.h"
#include "tools/puzzles/ck-stock.h"

G_BEGIN_DECLS

/* Finds the puzzles that a stock wants. Its searches are bounded by nodes and depth, so the same
 * seed and engine give the same puzzles. */
typedef struct _CkMiner CkMiner;

/* The stock and the endings must outlive it. It verifies each move with that many nodes. */
CkMiner *ck_miner_new (CkStock *stock, CkEndings *endings, guint32 seed, guint64 nodes);
void ck_miner_free (CkMiner *miner);

/* Tries the slips in a game that the engine plays against itself. */
void ck_miner_play_game (CkMiner *miner);
/* Tries a random position, for the rarities that games seldom come to. */
void ck_miner_deal (CkMiner *miner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkMiner, ck_miner_free)

G_END_DECLS
