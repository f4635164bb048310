/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-compat.h"

#include <glib/gi18n.h>

#include "ui/common/ck-banner.h"

typedef struct
{
  gboolean saves;
  CkFileChosenFunc callback;
  gpointer user_data;
  GDestroyNotify free_data;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL)
    {
      ck_banner_clear (CK_PROBLEM_FAILURE);
      choice->callback (file, choice->user_data);
    }

  if (choice->free_data != NULL)
    choice->free_data (choice->user_data);

  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  Choice *choice = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file =
      choice->saves ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
                    : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (error != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    {
      /* Translators: %s is the cause. */
      g_autofree char *message =
          g_strdup_printf (_ ("Could not choose a file: %s"), error->message);

      ck_banner_add (CK_PROBLEM_FAILURE, message);
    }

  finish_choice (choice, file);
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters",
                                                   filters, "initial-name", save_name, NULL);

  if (choice->saves)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_chosen, choice);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, choice);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_choice (choice, file);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              Choice *choice)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, choice->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  if (choice->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ck_compat_choose_file (GtkWidget *from,
                       const char *title,
                       GtkFileFilter *filter,
                       const char *save_name,
                       CkFileChosenFunc callback,
                       gpointer user_data,
                       GDestroyNotify free_data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();
  Choice choice = { save_name != NULL, callback, user_data, free_data };

  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  g_list_store_append (filters, filter);
  g_list_store_append (filters, everything);

  show_chooser (GTK_WINDOW (gtk_widget_get_root (from)), title, G_LIST_MODEL (filters), save_name,
                g_memdup2 (&choice, sizeof choice));
}
