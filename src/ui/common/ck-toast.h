/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A toast whose title is plain text. It shows one line, so keep it short. */
AdwToast *ck_toast_new (const char *text);
/* Takes the toast, shows it over whatever holds the widget, and announces it. */
void ck_toast_show (GtkWidget *from, AdwToast *toast);
void ck_toast_show_text (GtkWidget *from, const char *text);

/* For a failure with its cause: a banner that wraps, and stays until it is dismissed. */
void ck_show_problem (GtkWidget *from, const char *text);

G_END_DECLS
