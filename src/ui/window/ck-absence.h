/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ck-play.h"

G_BEGIN_DECLS

/* Tells the game that its player is away whenever the page is hidden, under a dialog, or in a
 * window that is out of sight. */
void ck_absence_watch (GtkWindow *window, GtkWidget *page, CkPlay *play);

G_END_DECLS
