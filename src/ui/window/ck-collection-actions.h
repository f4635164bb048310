/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/ck-window.h"

G_BEGIN_DECLS

/* Adds these actions to a window that has its bookcase:
 *   win.show-collection     the open collection's list
 *   win.show-recent         the list of recent files
 *   win.open-recent         opens a URI
 *   win.reopen-collection   reads the open collection again, in that encoding unless it is ""
 *   win.read-collection-as  the same, with that rule set, or a guess for "", where games name none
 *   win.choose-encoding, win.choose-rule-set   ask for those two
 *   win.new-collection      asks for a name, and creates the file */
void ck_collection_actions_add (CkWindow *window);

/* A single game goes straight to the study board, and a failure to a banner. */
void ck_collection_actions_open_file (CkWindow *window, GFile *file);
void ck_collection_actions_open_text (CkWindow *window, const char *text);

G_END_DECLS
