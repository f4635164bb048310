/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the positions of an arena that one side wins, in the order of their waits: the plies up to
 * and with the exit, or to the end of the game, when the winner hurries and the loser delays. It
 * works on whole rows of positions at once. */

#pragma once

#include "engine/endings/ck-arena.h"

G_BEGIN_DECLS

typedef struct _CkSweep CkSweep;

/* The arena must outlive it. Its men may be moved between sweeps. */
CkSweep *ck_sweep_new (const CkArena *arena);
void ck_sweep_free (CkSweep *self);

/* Starts with a wait of 0. The winner needs an exit of at least the goal's worth. The drawn
 * positions, which must outlive the sweep, are won by no one. */
void
ck_sweep_start (CkSweep *self, CkSide winner, CkWorth goal, const CkPosition *drawn, int n_drawn);
/* Goes on to a wait of one ply more. Returns FALSE once no longer wait can add anything. */
gboolean ck_sweep_advance (CkSweep *self);

/* What the winner wins within the wait so far, with a side to move. */
const CkBitMatrix *ck_sweep_get_decided (const CkSweep *self, CkSide turn);
gboolean ck_sweep_has_decided (const CkSweep *self, const CkPosition *position);
/* The longest wait among those. */
guint ck_sweep_get_longest_wait (const CkSweep *self, CkSide turn);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkSweep, ck_sweep_free)

G_END_DECLS
