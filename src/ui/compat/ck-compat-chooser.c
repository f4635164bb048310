/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/ck-compat.h"

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_get_initial_name (GTK_FILE_DIALOG (dialog)) != NULL
                    ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
                    : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (error == NULL || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_task_return_pointer (task, file, g_object_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters",
                                                   filters, "initial-name", save_name, NULL);

  if (save_name != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_chosen, task);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, task);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, GTask *task)
{
  GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_task_return_pointer (task, file, g_object_unref);
  g_object_unref (task);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *parent,
              const char *title,
              GListModel *filters,
              const char *save_name,
              GTask *task)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent,
      save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  if (save_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ck_compat_choose_file_async (GtkWindow *parent,
                             const char *title,
                             GListModel *filters,
                             const char *save_name,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  show_chooser (parent, title, filters, save_name, g_task_new (NULL, NULL, callback, user_data));
}

GFile *
ck_compat_choose_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
