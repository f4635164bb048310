/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-file-chooser.h"

#include <glib/gi18n.h>

#include "ui/common/ck-banner.h"
#include "ui/compat/ck-compat.h"

typedef struct
{
  CkFileChosenFunc callback;
  gpointer user_data;
  GDestroyNotify free_data;
} Choice;

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Choice *choice = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = ck_compat_choose_file_finish (result, &error);

  if (file != NULL)
    {
      ck_banner_clear (CK_PROBLEM_FAILURE);
      choice->callback (file, choice->user_data);
    }
  else if (error != NULL)
    {
      /* Translators: %s is the cause. */
      g_autofree char *message =
          g_strdup_printf (_ ("Could not choose a file: %s"), error->message);

      ck_banner_add (CK_PROBLEM_FAILURE, message);
    }

  if (choice->free_data != NULL)
    choice->free_data (choice->user_data);
}

void
ck_choose_file (GtkWidget *from,
                const char *title,
                GtkFileFilter *filter,
                const char *save_name,
                CkFileChosenFunc callback,
                gpointer user_data,
                GDestroyNotify free_data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();
  Choice choice = { callback, user_data, free_data };

  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  g_list_store_append (filters, filter);
  g_list_store_append (filters, everything);

  ck_compat_choose_file_async (GTK_WINDOW (gtk_widget_get_root (from)), title,
                               G_LIST_MODEL (filters), save_name, on_chosen,
                               g_memdup2 (&choice, sizeof choice));
}
