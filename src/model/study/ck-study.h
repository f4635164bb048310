/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-entry.h"
#include "model/play/ck-table.h"

G_BEGIN_DECLS

#define CK_TYPE_STUDY (ck_study_get_type ())

/* A place in a recorded game or one of its variations, shown on a table.
 *
 * Property "autoplay": whether it steps on by itself. Any other step, or the end, turns it off.
 * Signal "moved": the place is another. */
G_DECLARE_FINAL_TYPE (CkStudy, ck_study, CK, STUDY, GObject)

/* The entry must have a game. */
CkStudy *ck_study_new (CkPdnEntry *entry, CkTable *table);

/* The last move that was played, or the root. */
const CkNode *ck_study_get_node (CkStudy *self);
/* The moves that lead here, and those that follow to the end of this line. */
const CkGame *ck_study_get_line (CkStudy *self);
const CkNode *ck_study_get_line_end (CkStudy *self);

void ck_study_go_to (CkStudy *self, const CkNode *node);
/* Along the line; a ply past its end is its end. */
void ck_study_go_to_ply (CkStudy *self, guint ply);

/* The move that the innermost variation around this place replaces; NULL on the main line. */
const CkNode *ck_study_get_branch (CkStudy *self);

gboolean ck_study_get_autoplay (CkStudy *self);
/* At the end of a line it starts again from the first position. */
void ck_study_set_autoplay (CkStudy *self, gboolean autoplay);
/* The pause after a move; a comment makes it longer. Tests set it to 0. */
void ck_study_set_pause_msec (CkStudy *self, guint pause_msec);

/* The move's mark. The glyphs $1 to $7 become the usual signs; the others say nothing to a reader.
 */
void ck_study_append_mark (const CkNode *node, GString *text);
/* The first few moves from a node on, with their numbers: "3… 22-18! 4. 15x22". */
char *ck_study_describe_line (const CkNode *node, guint max_plies);

G_END_DECLS
