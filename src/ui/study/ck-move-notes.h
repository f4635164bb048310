/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

#define CK_TYPE_MOVE_NOTES (ck_move_notes_get_type ())

/* What there is to say at a study's place: the move, the opening, comments, variations to step
 * into, and how the game ended. */
G_DECLARE_FINAL_TYPE (CkMoveNotes, ck_move_notes, CK, MOVE_NOTES, GtkWidget)

/* Call it once. The entry is the study's. The ending is shown at the last move, and may be NULL. */
void ck_move_notes_follow (CkMoveNotes *self,
                           CkStudy *study,
                           const CkPdnEntry *entry,
                           const char *ending);

G_END_DECLS
