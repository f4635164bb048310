/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* After a layout GTK makes up a motion event from the pointer's present state. On X11 that state
 * can be ahead of the queued events, and a button that is already up cancels the click or drag
 * whose release was about to arrive. This keeps such events from the gestures of every window and
 * popover while a button is down. */
void ck_click_guard_install (void);

G_END_DECLS
