/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ck-table.h"
#include "model/play/ck-thinker.h"

G_BEGIN_DECLS

#define CK_TYPE_ANALYSIS (ck_analysis_get_type ())

#define CK_ANALYSIS_LINES 3

/* A table on which either side's pieces can be moved, and the best lines from where it stands. The
 * search deepens for a few seconds and then rests.
 *
 * Signal "moved": the ply or the moves differ.
 * Signal "lines-changed": so do the lines, or the search has come to rest. */
G_DECLARE_FINAL_TYPE (CkAnalysis, ck_analysis, CK, ANALYSIS, GObject)

/* It starts at the end of a copy of the game. A request replaces the deepening by one search. */
CkAnalysis *ck_analysis_new (CkThinker *thinker, const CkGame *game, const CkRequest *request);

/* It searches only while it runs, which at first it does not. */
void ck_analysis_set_running (CkAnalysis *self, gboolean running);
gboolean ck_analysis_is_thinking (CkAnalysis *self);

CkTable *ck_analysis_get_table (CkAnalysis *self);
/* It keeps the moves that were taken back until another one is played. */
const CkGame *ck_analysis_get_game (CkAnalysis *self);
/* The moves up to the ply. */
const CkGame *ck_analysis_get_shown (CkAnalysis *self);
guint ck_analysis_get_ply (CkAnalysis *self);
void ck_analysis_go_to (CkAnalysis *self, guint ply);

/* The best first. NULL past the last that is known. */
const CkLine *ck_analysis_get_line (CkAnalysis *self, int index);
/* Plays the first move of that line, if there is one. */
void ck_analysis_play_line (CkAnalysis *self, int index);

G_END_DECLS
