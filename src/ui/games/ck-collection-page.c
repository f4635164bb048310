/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-collection-page.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-reader.h"
#include "model/collection/ck-collection.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-toast.h"
#include "ui/games/ck-browser-view.h"
#include "ui/games/ck-encoding-bar.h"
#include "ui/study/ck-viewer-page.h"

/* A quicker load shows no progress. */
#define PATIENCE_MSEC 200

struct _CkCollectionPage
{
  CkSubpage parent_instance;

  GtkWidget *navigation; /* weak */
  GFile *file;           /* these two are NULL for text */
  char *file_name;
  char *encoding; /* that the user chose, or NULL */
  GCancellable *cancellable;
  guint patience_id;
  GPtrArray *games;

  GtkBox *box;
  AdwBin *bin;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE (CkCollectionPage, ck_collection_page, CK_TYPE_SUBPAGE)

static void open_file (GtkWidget *from, GFile *file, const char *encoding);

static gboolean
has_window (CkCollectionPage *self)
{
  return self->navigation != NULL && gtk_widget_get_root (self->navigation) != NULL;
}

static void
push (gpointer user_data)
{
  CkCollectionPage *self = user_data;

  self->patience_id = 0;

  if (has_window (self) && gtk_widget_get_parent (GTK_WIDGET (self)) == NULL)
    ck_navigation_push (self->navigation, CK_SUBPAGE (self));
}

static void
show_failure (CkCollectionPage *self, const GError *error, gboolean has_games)
{
  g_autofree char *message = NULL;

  if (has_games)
    /* Translators: %s is the cause. */
    message = g_strdup_printf (_ ("Not all of the games could be read. %s"), error->message);
  else if (self->file_name != NULL)
    /* Translators: the name of a file, then the cause. */
    message = g_strdup_printf (_ ("Could not open “%1$s”. %2$s"), self->file_name, error->message);
  else
    /* Translators: %s is the cause. */
    message = g_strdup_printf (_ ("Could not open the text. %s"), error->message);

  ck_show_problem (self->navigation, message);
}

/* Another page may have been opened over this one meanwhile. */
static gboolean
is_covered (CkCollectionPage *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self)) != NULL &&
         ck_navigation_get_subpage (CK_NAVIGATION (self->navigation)) != GTK_WIDGET (self);
}

static void
show_games (CkCollectionPage *self, CkCollection *collection)
{
  CkBrowserView *view = ck_browser_view_new (FALSE);

  self->games = g_ptr_array_ref (ck_collection_get_games (collection));
  ck_browser_view_set_games (view, self->games, ck_collection_count_faulty (collection));
  adw_bin_set_child (self->bin, GTK_WIDGET (view));
  push (self);

  if (!is_covered (self))
    gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
on_encoding_chosen (GtkWidget *bar, const char *encoding, GFile *file)
{
  GtkWidget *navigation = gtk_widget_get_ancestor (bar, CK_TYPE_NAVIGATION);

  if (navigation == NULL)
    return;

  /* Another file may have been opened over this one meanwhile. */
  if (gtk_widget_get_ancestor (bar, CK_TYPE_SUBPAGE) ==
      ck_navigation_get_subpage (CK_NAVIGATION (navigation)))
    ck_navigation_pop (navigation);

  open_file (navigation, file, encoding);
}

static void
release_file (gpointer file, GClosure *closure)
{
  g_object_unref (file);
}

static GtkWidget *
create_encoding_bar (CkCollectionPage *self)
{
  GtkWidget *bar = ck_encoding_bar_new (self->encoding);

  g_signal_connect_data (bar, "chosen", G_CALLBACK (on_encoding_chosen), g_object_ref (self->file),
                         release_file, G_CONNECT_DEFAULT);

  return bar;
}

/* The viewer needs a position, and only it and this page have room for a bar. */
static gboolean
needs_list (CkCollectionPage *self, GPtrArray *games, gboolean has_bar)
{
  return games->len > 1 || is_covered (self) ||
         (has_bar && !ck_game_item_get_summary (g_ptr_array_index (games, 0))->has_position);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (CkCollectionPage) self = user_data;
  g_autoptr (GError) error = NULL;
  CkCollection *collection = CK_COLLECTION (source);
  GPtrArray *games = ck_collection_get_games (collection);
  gboolean has_bar = self->file != NULL && games->len > 0 &&
                     (self->encoding != NULL || ck_collection_has_guessed_encoding (collection));

  ck_collection_load_finish (collection, result, &error);
  g_clear_handle_id (&self->patience_id, g_source_remove);

  if (g_cancellable_is_cancelled (self->cancellable) || !has_window (self))
    return;

  if (error != NULL)
    show_failure (self, error, games->len > 0);

  if (needs_list (self, games, has_bar))
    {
      if (has_bar)
        gtk_box_prepend (self->box, create_encoding_bar (self));
      show_games (self, collection);
      return;
    }

  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    ck_navigation_pop (self->navigation);

  if (games->len == 1)
    ck_game_item_present (self->navigation, g_ptr_array_index (games, 0));
  else if (self->encoding != NULL && error != NULL && error->domain == CK_PDN_ERROR)
    open_file (self->navigation, self->file, NULL); /* so that another can be chosen */

  if (has_bar)
    ck_viewer_page_add_bar (
        CK_VIEWER_PAGE (ck_navigation_get_subpage (CK_NAVIGATION (self->navigation))),
        create_encoding_bar (self));
}

static void
export_games (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  GtkWidget *content = adw_bin_get_child (CK_COLLECTION_PAGE (widget)->bin);

  if (CK_IS_BROWSER_VIEW (content))
    ck_browser_view_export (CK_BROWSER_VIEW (content));
}

static void
ck_collection_page_closed (CkSubpage *page)
{
  g_cancellable_cancel (CK_COLLECTION_PAGE (page)->cancellable);
}

static void
release_in_thread (GTask *task, gpointer source, gpointer games, GCancellable *cancellable)
{
  g_ptr_array_unref (games);
  g_task_return_boolean (task, TRUE);
}

/* Freeing an archive takes longer than a frame. */
static void
release (GPtrArray *games)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, games, NULL);
  g_task_run_in_thread (task, release_in_thread);
}

static void
ck_collection_page_finalize (GObject *object)
{
  CkCollectionPage *self = CK_COLLECTION_PAGE (object);

  g_clear_weak_pointer (&self->navigation);
  g_clear_object (&self->file);
  g_clear_pointer (&self->file_name, g_free);
  g_clear_pointer (&self->encoding, g_free);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->games, release);

  G_OBJECT_CLASS (ck_collection_page_parent_class)->finalize (object);
}

static void
ck_collection_page_class_init (CkCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_collection_page_finalize;
  CK_SUBPAGE_CLASS (klass)->closed = ck_collection_page_closed;

  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_games);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, box);
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, bin);
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, progress_bar);
}

static void
ck_collection_page_init (CkCollectionPage *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes the new page. */
static void
load (CkCollectionPage *self, GtkWidget *from, CkCollection *collection)
{
  g_object_ref_sink (self);
  g_set_weak_pointer (&self->navigation, gtk_widget_get_ancestor (from, CK_TYPE_NAVIGATION));
  ck_subpage_set_title (CK_SUBPAGE (self),
                        self->file_name != NULL ? self->file_name : _ ("Pasted Games"));
  g_object_bind_property (collection, "progress", self->progress_bar, "fraction",
                          G_BINDING_DEFAULT);

  self->patience_id = g_timeout_add_once (PATIENCE_MSEC, push, self);
  ck_collection_load_async (collection, self->cancellable, on_loaded, self);
}

static void
open_file (GtkWidget *from, GFile *file, const char *encoding)
{
  g_autoptr (CkCollection) collection = ck_collection_new_for_file (file, encoding);
  g_autofree char *base_name = g_file_get_basename (file);
  CkCollectionPage *self = g_object_new (CK_TYPE_COLLECTION_PAGE, NULL);

  self->file = g_object_ref (file);
  self->file_name = g_filename_display_name (base_name != NULL ? base_name : "");
  self->encoding = g_strdup (encoding);
  load (self, from, collection);
}

void
ck_collection_page_open_file (GtkWidget *from, GFile *file)
{
  open_file (from, file, NULL);
}

void
ck_collection_page_open_text (GtkWidget *from, const char *text)
{
  g_autoptr (CkCollection) collection = ck_collection_new_for_text (text);

  load (g_object_new (CK_TYPE_COLLECTION_PAGE, NULL), from, collection);
}
