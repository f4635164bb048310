/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdatomic.h>

G_BEGIN_DECLS

#define CK_N_BUSY_MARKS 4096

/* What the threads of a search tell each other, beside the transposition table. A mark that is
 * lost or mistaken only changes the order of some moves. All zero is a start. */
typedef struct
{
  _Atomic guint32 busy[CK_N_BUSY_MARKS]; /* the positions that some thread is searching */
  _Atomic guint64 n_nodes;               /* of all the threads, roughly */
} CkTeamwork;

/* Both take NULL for a thread that is alone. */

static inline gboolean
ck_teamwork_is_busy (CkTeamwork *self, guint64 key)
{
  return self != NULL && atomic_load_explicit (&self->busy[key % CK_N_BUSY_MARKS],
                                               memory_order_relaxed) == key >> 32;
}

static inline void
ck_teamwork_set_busy (CkTeamwork *self, guint64 key, gboolean is_busy)
{
  if (self != NULL)
    atomic_store_explicit (&self->busy[key % CK_N_BUSY_MARKS], is_busy ? key >> 32 : 0,
                           memory_order_relaxed);
}

G_END_DECLS
