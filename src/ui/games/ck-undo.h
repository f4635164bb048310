/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Deletions from a model, which can be undone one by one for as long as it lives. */

typedef void (*CkUndoFunc) (gpointer model, gpointer data, GtkWidget *from);

/* Shows a toast with the button Undo. Takes the data. */
void ck_undo_offer (gpointer model,
                    GtkWidget *from,
                    const char *text,
                    CkUndoFunc undo,
                    gpointer data,
                    GDestroyNotify free_data);
void ck_undo_latest (gpointer model, GtkWidget *from);

G_END_DECLS
