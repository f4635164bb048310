/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_WINDOW (ck_window_get_type ())

G_DECLARE_FINAL_TYPE (CkWindow, ck_window, CK, WINDOW, AdwApplicationWindow)

GtkWidget *ck_window_new (GtkApplication *application);

void ck_window_open_file (CkWindow *self, GFile *file);
void ck_window_show_problem (CkWindow *self, const char *message);
/* A problem that holds at present, or NULL once it is over. */
void ck_window_show_condition (CkWindow *self, const char *message);

G_END_DECLS
