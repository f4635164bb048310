/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A toast shows plain text over whatever holds the widget, in place of the last one, and is
 * announced. */
void ck_toast_show_text (GtkWidget *from, const char *text);
/* One with a button. The toast is not the caller's. */
AdwToast *ck_toast_offer (GtkWidget *from, const char *text, const char *button_label);

/* For a request that failed, with its cause: a banner, which stays until one succeeds. */
void ck_show_problem (GtkWidget *from, const char *text);

G_END_DECLS
