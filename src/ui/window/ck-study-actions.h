/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/ck-window.h"

G_BEGIN_DECLS

/* The window's ways to study a game:
 *
 *   study-game (s)        a past game, or the one in play, by its id
 *   review-game (s)       the same, with its review
 *   study-position (ss)   the name of a rule set, and a FEN
 *   study-text (s)        a game as PDN, or a position as FEN */
void ck_study_actions_add (CkWindow *window);

/* A handler for the drafts' first "loaded": it offers the one that was on the board last time. */
void ck_study_actions_offer_recovered (CkWindow *window, CkDrafts *drafts);

G_END_DECLS
