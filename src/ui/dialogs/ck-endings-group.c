/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ck-endings-group.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-dialog.h"
#include "ui/common/ck-text.h"

struct _CkEndingsGroup
{
  AdwPreferencesGroup parent_instance;

  GtkLabel *status;
  GtkProgressBar *bar;
  GtkLabel *failure;
  GtkWidget *solve_button;
  GtkWidget *remove_button;

  CkEndingStore *store;
  CkStoreState state; /* the one that is shown */
};

G_DEFINE_FINAL_TYPE (CkEndingsGroup, ck_endings_group, ADW_TYPE_PREFERENCES_GROUP)

static char *
describe (CkEndingsGroup *self)
{
  gsize bytes = ck_ending_store_get_size (self->store);
  g_autofree char *size = g_format_size (bytes);

  if (self->state == CK_STORE_SOLVING)
    return ck_words_for_solving (ck_ending_store_get_progress (self->store));
  if (self->state == CK_STORE_SOLVED)
    /* Translators: %s is a size, such as 50 MB */
    return g_strdup_printf (_ ("Solved and in use, %s on disk"), size);
  if (bytes > 0)
    /* Translators: %s is a size, such as 50 MB */
    return g_strdup_printf (_ ("Partly solved, %s on disk"), size);

  return g_strdup (_ ("Not solved"));
}

/* A button that goes hands the focus to the other. */
static void
show_buttons (CkEndingsGroup *self)
{
  gboolean is_solving = self->state == CK_STORE_SOLVING;
  gboolean has_tables = ck_ending_store_get_size (self->store) > 0;
  gboolean can_solve = self->state != CK_STORE_SOLVED;
  gboolean can_remove = has_tables && !is_solving;
  GtkWidget *going = can_solve ? self->remove_button : self->solve_button;
  GtkWidget *staying = can_solve ? self->solve_button : self->remove_button;

  gtk_button_set_label (GTK_BUTTON (self->solve_button), is_solving   ? _ ("S_top")
                                                         : has_tables ? _ ("_Resume")
                                                                      : _ ("S_olve"));
  gtk_widget_set_visible (staying, TRUE);

  if (!(can_solve && can_remove) && gtk_widget_is_focus (going))
    gtk_widget_grab_focus (staying);

  gtk_widget_set_visible (going, can_solve && can_remove);
}

static void
update (CkEndingsGroup *self)
{
  CkStoreState old_state = self->state;
  g_autofree char *status = NULL;

  self->state = ck_ending_store_get_state (self->store);
  status = describe (self);

  gtk_widget_set_visible (GTK_WIDGET (self), self->state != CK_STORE_NO_OFFER);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), self->state == CK_STORE_SOLVING);
  gtk_progress_bar_set_fraction (self->bar, ck_ending_store_get_progress (self->store).fraction);
  ck_label_set_text_or_hide (self->failure, ck_ending_store_get_failure (self->store));
  show_buttons (self);

  if (old_state != self->state && old_state != CK_STORE_NO_OFFER)
    ck_announce (GTK_WIDGET (self), status);
}

static void
on_solve_clicked (CkEndingsGroup *self)
{
  ck_ending_store_set_requested (self->store, self->state != CK_STORE_SOLVING);
}

static void
on_remove_clicked (CkEndingsGroup *self)
{
  ck_ending_store_remove (self->store);
}

/* The store works on after the dialog has gone. */
static void
ck_endings_group_dispose (GObject *object)
{
  CkEndingsGroup *self = CK_ENDINGS_GROUP (object);

  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (self->store, self);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (ck_endings_group_parent_class)->dispose (object);
}

static void
ck_endings_group_class_init (CkEndingsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_endings_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/ck-endings-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CkEndingsGroup, status);
  gtk_widget_class_bind_template_child (widget_class, CkEndingsGroup, bar);
  gtk_widget_class_bind_template_child (widget_class, CkEndingsGroup, failure);
  gtk_widget_class_bind_template_child (widget_class, CkEndingsGroup, solve_button);
  gtk_widget_class_bind_template_child (widget_class, CkEndingsGroup, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_solve_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
ck_endings_group_init (CkEndingsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesGroup *
ck_endings_group_new (CkEndingStore *store)
{
  CkEndingsGroup *self = g_object_new (CK_TYPE_ENDINGS_GROUP, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_swapped (store, "changed", G_CALLBACK (update), self);
  ck_ending_store_open (store);
  update (self);

  return ADW_PREFERENCES_GROUP (self);
}

void
ck_endings_group_present (GtkWidget *window, CkEndingStore *store)
{
  AdwPreferencesGroup *group;
  GtkWidget *page;

  if (window == NULL)
    return;

  group = ck_endings_group_new (store);
  adw_preferences_group_set_title (group, "");
  page = adw_preferences_page_new ();
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  ck_dialog_present (window, page, _ ("Exact Endings"), 440, 320);
}
