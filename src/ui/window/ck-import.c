/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/ck-import.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-fen.h"
#include "rules/ck-fen.h"
#include "ui/common/ck-banner.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-file-chooser.h"
#include "ui/common/ck-toast.h"
#include "ui/setup/ck-setup-page.h"
#include "ui/window/ck-collection-actions.h"

/* A FEN that moves or more positions follow is a matter for the PDN reader. */
static gboolean
is_one_position (const char *text)
{
  const GRegexCompileFlags flags = G_REGEX_CASELESS | G_REGEX_RAW;

  return g_regex_match_simple ("\\A\\s*+[BW]\\s*+:", text, flags, 0) &&
         !g_regex_match_simple ("\\d\\.?\\s++(\\d++[-x.]|[a-h]\\d?[-x:]?[a-h]\\d|[BW]:)", text,
                                flags, 0);
}

static void
open_text (GtkWidget *from, const char *text)
{
  CkWindow *window = CK_WINDOW (gtk_widget_get_root (from));
  CkPlay *play = ck_session_get_play (ck_window_get_session (window));
  CkVariant in_play = ck_document_get_variant (ck_play_get_document (play));
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  CkPosition position;

  if (!is_one_position (text))
    {
      ck_collection_actions_open_text (window, text);
      return;
    }

  if (ck_fen_parse (ck_pdn_fen_guess_variant (text, in_play), text, &position, &error))
    {
      ck_setup_page_open (from, &position);
      return;
    }

  message = g_strdup_printf (_ ("That position cannot be read: %s"), error->message);
  ck_show_problem (from, message);
}

/* A file manager offers files, an editor text. */
static void
open_value (GtkWidget *from, const GValue *value)
{
  ck_banner_clear (CK_PROBLEM_FAILURE);

  if (G_VALUE_HOLDS_STRING (value))
    {
      open_text (from, g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
      return;
    }

  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    ck_collection_actions_open_file (CK_WINDOW (gtk_widget_get_root (from)), file->data);
}

static void
on_file_chosen (GFile *file, gpointer from)
{
  if (gtk_widget_get_root (from) != NULL)
    ck_collection_actions_open_file (CK_WINDOW (gtk_widget_get_root (from)), file);
}

void
ck_import_choose_file (GtkWidget *from)
{
  g_autoptr (GtkFileFilter) filter = ck_pdn_filter_new ();

  ck_choose_file (from, _ ("Open Games"), filter, NULL, on_file_chosen, g_object_ref (from),
                  g_object_unref);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) from = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL)
    ck_toast_show_text (from, _ ("No game or position to paste"));
  else if (gtk_widget_get_root (from) != NULL)
    open_value (from, value);
}

void
ck_import_paste (GtkWidget *from)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (from);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (from));
}

static gboolean
on_drop (GtkWidget *target, const GValue *value)
{
  open_value (target, value);

  return TRUE;
}

void
ck_import_accept_drops (GtkWidget *target)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drops = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (drops, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drops, "drop", G_CALLBACK (on_drop), target);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (drops));
}
