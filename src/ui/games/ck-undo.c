/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-undo.h"

#include <glib/gi18n.h>

#include "ui/common/ck-toast.h"

#define PILE_KEY "ck-undo"

typedef struct
{
  CkUndoFunc undo;
  gpointer data;
  GDestroyNotify free_data;
  AdwToast *toast; /* weak */
} Deletion;

static void
deletion_free (gpointer data)
{
  Deletion *deletion = data;

  g_clear_weak_pointer (&deletion->toast);
  deletion->free_data (deletion->data);
  g_free (deletion);
}

static GPtrArray *
get_pile (GObject *model)
{
  if (g_object_get_data (model, PILE_KEY) == NULL)
    g_object_set_data_full (model, PILE_KEY, g_ptr_array_new_with_free_func (deletion_free),
                            (GDestroyNotify) g_ptr_array_unref);

  return g_object_get_data (model, PILE_KEY);
}

/* A toast's button works for a moment after it was dismissed, and must not undo another deletion.
 */
static void
on_button_clicked (AdwToast *toast, GtkWidget *overlay)
{
  GObject *model = g_object_get_data (G_OBJECT (toast), "model");
  GPtrArray *pile = get_pile (model);

  if (pile->len > 0 && ((Deletion *) g_ptr_array_index (pile, pile->len - 1))->toast == toast)
    ck_undo_latest (model, overlay);
}

void
ck_undo_offer (gpointer model,
               GtkWidget *from,
               const char *text,
               CkUndoFunc undo,
               gpointer data,
               GDestroyNotify free_data)
{
  AdwToast *toast = ck_toast_offer (from, text, _ ("_Undo"));
  Deletion *deletion = g_new (Deletion, 1);

  *deletion = (Deletion){ undo, data, free_data };
  g_set_weak_pointer (&deletion->toast, toast);
  g_ptr_array_add (get_pile (model), deletion);

  g_object_set_data_full (G_OBJECT (toast), "model", g_object_ref (model), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_button_clicked),
                           gtk_widget_get_ancestor (from, ADW_TYPE_TOAST_OVERLAY),
                           G_CONNECT_DEFAULT);
}

void
ck_undo_latest (gpointer model, GtkWidget *from)
{
  GPtrArray *pile = get_pile (model);
  Deletion *deletion;

  if (pile->len == 0)
    return;

  deletion = g_ptr_array_steal_index (pile, pile->len - 1);
  deletion->undo (model, deletion->data, from);

  if (deletion->toast != NULL)
    adw_toast_dismiss (deletion->toast);

  deletion_free (deletion);
}
