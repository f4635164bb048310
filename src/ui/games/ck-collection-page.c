/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-collection-page.h"

#include <glib/gi18n.h>

#include "ui/common/ck-focus.h"
#include "ui/common/ck-properties.h"
#include "ui/games/ck-browser-view.h"
#include "ui/games/ck-collection-edits.h"
#include "ui/games/ck-encoding-chooser.h"
#include "ui/games/ck-reading-bar.h"
#include "ui/games/ck-rule-set-chooser.h"
#include "ui/games/ck-undo.h"

struct _CkCollectionPage
{
  CkSubpage parent_instance;

  CkBookcase *bookcase;

  GtkStack *stack;
  GtkStack *games_stack;
  AdwBin *bin;
  GtkBox *bars;
  CkReadingBar *encoding_bar;
  CkReadingBar *rule_set_bar;
};

G_DEFINE_FINAL_TYPE (CkCollectionPage, ck_collection_page, CK_TYPE_SUBPAGE)

enum
{
  PROP_BOOKCASE = 1,
};

static void
update_bars (CkCollectionPage *self)
{
  CkCollection *collection = ck_bookcase_get_collection (self->bookcase);
  g_autofree char *encoding =
      collection != NULL ? ck_collection_describe_encoding (collection) : NULL;
  g_autofree char *rule_set =
      collection != NULL ? ck_collection_describe_rule_set (collection) : NULL;

  ck_reading_bar_set_text (self->encoding_bar, encoding);
  ck_reading_bar_set_text (self->rule_set_bar, rule_set);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.rule-set",
                                 collection != NULL &&
                                     ck_collection_get_guesses (collection).possible != 0);
}

/* GTK 4.8 warns at the end of a binding whose target is its own template, as the title's would be.
 */
static void
on_bookcase_changed (CkCollectionPage *self)
{
  CkCollection *opening = ck_bookcase_get_opening (self->bookcase);
  CkCollection *shown = opening != NULL ? opening : ck_bookcase_get_collection (self->bookcase);
  gboolean has_file = opening == NULL && shown != NULL && ck_collection_get_file (shown) != NULL;

  if (shown != NULL)
    ck_subpage_set_title (CK_SUBPAGE (self), ck_collection_get_title (shown));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.reload", has_file);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.trash", has_file);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.undo", has_file);
  update_bars (self);
}

static gboolean
is_ready (CkCollectionPage *self, CkCollection *opening, CkCollection *collection)
{
  return opening == NULL && collection != NULL;
}

static char *
get_stage (CkCollectionPage *self, CkCollection *opening, CkCollection *collection)
{
  return g_strdup (is_ready (self, opening, collection) ? "ready" : "reading");
}

static char *
get_filling (CkCollectionPage *self, guint n_games)
{
  return g_strdup (n_games > 0 ? "games" : "empty");
}

static void
on_delete (CkCollectionPage *self, GPtrArray *items)
{
  ck_delete_games_from_collection (GTK_WIDGET (self), ck_bookcase_get_collection (self->bookcase),
                                   items);
}

static GtkWidget *
create_view (CkCollectionPage *self, CkCollection *collection)
{
  CkBrowserView *view;

  if (collection == NULL)
    return NULL;

  view = ck_browser_view_new (ck_bookcase_get_browser (self->bookcase), self->bookcase, collection);
  g_signal_connect_object (view, "delete", G_CALLBACK (on_delete), self, G_CONNECT_SWAPPED);

  return g_object_ref_sink (GTK_WIDGET (view));
}

/* What had the focus has just been hidden. */
static void
on_content_changed (CkCollectionPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
export_games (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  GtkWidget *view = adw_bin_get_child (CK_COLLECTION_PAGE (widget)->bin);

  if (view != NULL && gtk_widget_get_mapped (view))
    ck_browser_view_export (CK_BROWSER_VIEW (view));
}

static void
reload (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.reopen-collection", "s", "");
}

static void
choose_rule_set (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.choose-rule-set", NULL);
}

static void
trash (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkBookcase *bookcase = CK_COLLECTION_PAGE (widget)->bookcase;

  ck_trash_collection (widget, bookcase,
                       ck_collection_get_file (ck_bookcase_get_collection (bookcase)));
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_undo_latest (ck_bookcase_get_collection (CK_COLLECTION_PAGE (widget)->bookcase), widget);
}

static gboolean
ck_collection_page_grab_focus (GtkWidget *widget)
{
  CkCollectionPage *self = CK_COLLECTION_PAGE (widget);
  GtkWidget *child = gtk_stack_get_visible_child (self->stack);

  if (gtk_widget_is_ancestor (GTK_WIDGET (self->games_stack), child))
    child = gtk_stack_get_visible_child (self->games_stack);
  if (child == GTK_WIDGET (self->bin))
    child = adw_bin_get_child (self->bin);

  return child != NULL &&
         (gtk_widget_grab_focus (child) || gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD));
}

static void
ck_collection_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BOOKCASE)
    g_value_set_object (value, CK_COLLECTION_PAGE (object)->bookcase);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_collection_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BOOKCASE)
    CK_COLLECTION_PAGE (object)->bookcase = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_collection_page_constructed (GObject *object)
{
  CkCollectionPage *self = CK_COLLECTION_PAGE (object);

  G_OBJECT_CLASS (ck_collection_page_parent_class)->constructed (object);

  g_signal_connect_object (self->bookcase, "notify", G_CALLBACK (on_bookcase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bookcase, "reordered", G_CALLBACK (update_bars), self,
                           G_CONNECT_SWAPPED);
  on_bookcase_changed (self);
}

static void
ck_collection_page_finalize (GObject *object)
{
  g_clear_object (&CK_COLLECTION_PAGE (object)->bookcase);

  G_OBJECT_CLASS (ck_collection_page_parent_class)->finalize (object);
}

static void
ck_collection_page_class_init (CkCollectionPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_collection_page_get_property;
  object_class->set_property = ck_collection_page_set_property;
  object_class->constructed = ck_collection_page_constructed;
  object_class->finalize = ck_collection_page_finalize;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_collection_page_grab_focus;

  g_object_class_install_property (object_class, PROP_BOOKCASE,
                                   g_param_spec_object ("bookcase", NULL, NULL, CK_TYPE_BOOKCASE,
                                                        CK_PARAM_GIVEN | G_PARAM_READABLE));

  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_games);
  gtk_widget_class_install_action (widget_class, "collection.reload", NULL, reload);
  gtk_widget_class_install_action (widget_class, "collection.rule-set", NULL, choose_rule_set);
  gtk_widget_class_install_action (widget_class, "collection.trash", NULL, trash);
  gtk_widget_class_install_action (widget_class, "collection.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "collection.undo",
                                       NULL);

  g_type_ensure (CK_TYPE_COLLECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, games_stack);
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, bin);
  gtk_widget_class_bind_template_child (widget_class, CkCollectionPage, bars);
  gtk_widget_class_bind_template_callback (widget_class, create_view);
  gtk_widget_class_bind_template_callback (widget_class, get_filling);
  gtk_widget_class_bind_template_callback (widget_class, get_stage);
  gtk_widget_class_bind_template_callback (widget_class, is_ready);
  gtk_widget_class_bind_template_callback (widget_class, on_content_changed);
}

static CkReadingBar *
add_bar (CkCollectionPage *self, const char *button_label, const char *action)
{
  GtkWidget *bar = ck_reading_bar_new (button_label, action);

  gtk_box_append (self->bars, bar);

  return CK_READING_BAR (bar);
}

static void
ck_collection_page_init (CkCollectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->encoding_bar = add_bar (self, _ ("_Encoding…"), "win.choose-encoding");
  self->rule_set_bar = add_bar (self, _ ("R_ule Set…"), "win.choose-rule-set");
}
