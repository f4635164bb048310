/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The ways in for games and positions. Each opens a subpage over the widget. */

void ck_import_choose_file (GtkWidget *from);
void ck_import_paste (GtkWidget *from);
void ck_import_accept_drops (GtkWidget *target);

G_END_DECLS
