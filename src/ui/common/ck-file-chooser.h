/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*CkFileChosenFunc) (GFile *file, gpointer user_data);

/* The callback gets the chosen file. It is not called if the user cancels. user_data is freed
 * either way; free_data may be NULL. With a name to suggest, the file is one to save. */
void ck_choose_file (GtkWidget *from,
                     const char *title,
                     GtkFileFilter *filter,
                     const char *save_name,
                     CkFileChosenFunc callback,
                     gpointer user_data,
                     GDestroyNotify free_data);

G_END_DECLS
